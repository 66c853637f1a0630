import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/command.ts';
import { articlesAbout, missionArticle, taskArticle } from '../src/discord/screens/rulebook.ts';
import { refuse } from '../src/tables/refusal.ts';
import { gameOption } from './options.ts';

const campaignOf = (game: string | null) => (game === 'deep-sea' ? game : 'planet-nine');

export const rules: Command = {
  data: new SlashCommandBuilder()
    .setName('rules')
    .setDescription('Look up a rule, a mission or a task')
    .addStringOption((option) =>
      option
        .setName('topic')
        .setDescription('A rule, a mission or a task: start typing')
        .setAutocomplete(true),
    )
    .addIntegerOption((option) => option.setName('mission').setDescription('A mission, by its number'))
    .addIntegerOption((option) => option.setName('task').setDescription('A Deep Sea task, by its number'))
    .addStringOption(
      gameOption('Whose missions and words (default: Planet Nine)', ['planet-nine', 'deep-sea']),
    ),

  execute({ interaction: { options }, reply }) {
    const game = campaignOf(options.getString('game'));
    const [mission, task] = [options.getInteger('mission'), options.getInteger('task')];
    const topic = options.getString('topic') ?? 'basics';
    const article =
      (mission !== null && missionArticle(game, mission)) ||
      (task !== null && taskArticle(task)) ||
      articlesAbout(topic, game)[0] ||
      refuse(
        'I have nothing on “{quoted}”. Pick from the list, or try “radio”, “mission 12” or “task 45”.',
        topic,
      );
    return reply.privately(article.screen());
  },

  suggest: ({ options }) => articlesAbout(options.getFocused(), campaignOf(options.getString('game'))),
};
