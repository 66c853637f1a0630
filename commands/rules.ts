import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { articlesAbout, missionArticle, taskArticle } from '../src/discord/screens/help/rulebook.ts';
import { CAMPAIGNS } from '../src/logbook/lines.ts';
import { refuse } from '../src/refusal.ts';
import { campaignIn, gameOption } from './options.ts';

const USUAL_GAME = 'planet-nine';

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
    .addStringOption(gameOption('Whose missions and words (default: Planet Nine)', CAMPAIGNS)),

  execute({ interaction, reply }) {
    const { options } = interaction;
    const game = campaignIn(interaction) ?? USUAL_GAME;
    const [mission, task] = [options.getInteger('mission'), options.getInteger('task')];
    const topic = options.getString('topic') ?? 'basics';
    const article =
      (mission !== null && missionArticle(game, mission)) ||
      (task !== null && taskArticle(task)) ||
      articlesAbout(topic, game)[0] ||
      refuse('no-such-topic', { name: topic });
    return reply.privately(article.screen());
  },

  suggest: (interaction) =>
    articlesAbout(interaction.options.getFocused(), campaignIn(interaction) ?? USUAL_GAME),
};
