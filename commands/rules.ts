import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { articlesAbout, missionArticle, taskArticle } from '../src/discord/screens/help/rulebook.ts';
import { CAMPAIGNS } from '../src/logbook/lines.ts';
import { refuse } from '../src/refusal.ts';
import { campaignIn, gameOption } from './options.ts';
import { named } from './wording.ts';

const USUAL_GAME = 'planet-nine';

export const rules: Command = {
  data: named(new SlashCommandBuilder(), 'rules', 'command-rules')
    .addStringOption((option) => named(option, 'topic', 'command-rules.topic').setAutocomplete(true))
    .addIntegerOption((option) => named(option, 'mission', 'command-rules.mission'))
    .addIntegerOption((option) => named(option, 'task', 'command-rules.task'))
    .addStringOption(gameOption('command-rules.game', CAMPAIGNS)),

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
