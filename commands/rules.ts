import { SlashCommandBuilder } from '@discordjs/builders';
import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import type { Command } from '../src/discord/inbound/command.ts';
import type { Services } from '../src/discord/inbound/context.ts';
import { keyOf, missionPage, pageScreen, taskPage, wordsOf } from '../src/discord/screens/help/pages.ts';
import { findPages } from '../src/discord/screens/help/search.ts';
import { MENU_LENGTH } from '../src/discord/screens/parts.ts';
import { refuse } from '../src/refusal.ts';
import type { Game } from '../src/rules/index.ts';
import { tablesOf } from '../src/runtime/lookup.ts';
import { clip } from '../src/text/names.ts';
import { gameIn, gameOption } from './options.ts';
import { named } from './wording.ts';

const USUAL_GAME = 'planet-nine';
const PAGES_OFFERED = 2;
const QUOTE_LENGTH = 100;

type Invocation = ChatInputCommandInteraction | AutocompleteInteraction;

/** That of this channel's table, or else the one game that the asker is playing. */
async function gameAtTable({ channelId, user }: Invocation, { tables }: Services): Promise<Game | undefined> {
  const { store } = tables;
  const id = await store.tableIdIn(channelId);
  if (id) return (await tables.find(id))?.game;
  const [game, another] = new Set((await tablesOf(store, user.id)).map((table) => table.game));
  return another ? undefined : game;
}

/** The rules can be read even while no table can. */
const gameFor = async (interaction: Invocation, services: Services): Promise<Game> =>
  gameIn(interaction) ?? (await gameAtTable(interaction, services).catch(() => null)) ?? USUAL_GAME;

export const rules: Command = {
  data: named(new SlashCommandBuilder(), 'rules', 'command-rules')
    .addStringOption((option) => named(option, 'topic', 'command-rules.topic').setAutocomplete(true))
    .addIntegerOption((option) => named(option, 'mission', 'command-rules.mission'))
    .addIntegerOption((option) => named(option, 'task', 'command-rules.task'))
    .addStringOption(gameOption('command-rules.game')),

  async execute(context) {
    const { interaction, reply, style } = context;
    const { options } = interaction;
    const game = await gameFor(interaction, context);
    const [mission, task] = [options.getInteger('mission'), options.getInteger('task')];
    const topic = options.getString('topic') ?? '';
    const numbered =
      (mission !== null && missionPage(game === 'academy' ? 'deep-sea' : game, mission)) ||
      (task !== null && taskPage(task));
    const [best, ...others] = numbered ? [numbered] : findPages(topic, game, style);
    if (!best) refuse('no-such-topic', { name: clip(topic, QUOTE_LENGTH) });
    return reply.privately(pageScreen(best, others.slice(0, PAGES_OFFERED), style));
  },

  async suggest(interaction, services) {
    const { style } = services;
    return findPages(interaction.options.getFocused(), await gameFor(interaction, services), style)
      .slice(0, MENU_LENGTH)
      .map((page) => ({ name: wordsOf(page, style).suggestion, value: keyOf(page) }));
  },
};
