import { SlashCommandBuilder, type SlashCommandUserOption } from '@discordjs/builders';
import { channelMention, InteractionContextType } from 'discord.js';
import type { Command, CommandContext } from '../src/discord/inbound/command.ts';
import { requireRoomForBoard } from '../src/discord/inbound/opening.ts';
import { actorOf, personIn } from '../src/discord/inbound/people.ts';
import { askTable, type TableRequest } from '../src/discord/inbound/table-request.ts';
import { optionNotes } from '../src/discord/screens/lobby/lobby.ts';
import { remark } from '../src/discord/screens/parts.ts';
import { asText } from '../src/discord/screens/text.ts';
import { refuse } from '../src/refusal.ts';
import { repost, tableIdIn, tablesOf } from '../src/runtime/directory.ts';
import { isMidAttempt, type Table } from '../src/tables/table.ts';
import { given } from './options.ts';

const MAX_REMIND_HOURS = 168;

const player = (description: string) => (option: SlashCommandUserOption) =>
  option.setName('player').setDescription(description).setRequired(true);

const optionsLine = ({ options }: Table): string =>
  `Options: ${optionNotes(options).join(', ') || 'the usual'}.`;
const orVoting = (done: string) => (table: Table) =>
  table.vote ? 'The crew is asked to vote on it, on the board and in their panels.' : done;

const REQUESTS: Record<string, (call: CommandContext) => Pick<TableRequest, 'intent' | 'confirm'>> = {
  join: () => ({ intent: { type: 'join' } }),
  leave: () => ({
    intent: { type: 'leave' },
    confirm: (table) =>
      table.closed
        ? 'You have left, and the table is closed. The crew’s logbook is kept.'
        : `You have left the table.${isMidAttempt(table) ? ' Your seat is open for someone else, or an AI. Until a person takes it, `/table join` gives it back.' : ''}`,
  }),
  'give-up': () => ({ intent: { type: 'give-up' }, confirm: orVoting('The attempt is given up.') }),
  close: () => ({
    intent: { type: 'close' },
    confirm: orVoting('The table is closed. The crew’s logbook is kept.'),
  }),
  'open-seat': ({ interaction }) => ({
    intent: { type: 'open-seat', userId: personIn(interaction, 'player').id },
    confirm: orVoting('The seat is free.'),
  }),
  'hand-over': ({ interaction }) => {
    const to = personIn(interaction, 'player');
    if (!interaction.options.getMember('player')) refuse('not-in-server', { name: to.name });
    return { intent: { type: 'hand-over', to }, confirm: () => `**${asText(to.name)}** now has your seat.` };
  },
  options: ({ interaction: { options } }) => {
    const change = given({
      challenge: options.getBoolean('challenge'),
      allTricks: options.getBoolean('all-tricks'),
      allTokens: options.getBoolean('all-tokens'),
      winnable: options.getBoolean('winnable-deals'),
      pictures: options.getBoolean('pictures'),
      remindHours: options.getInteger('remind-hours'),
    });
    return {
      intent: { type: 'options', options: change },
      confirm: (table) =>
        `${optionsLine(table)} Those that change the deal or the rules count from the next attempt.`,
    };
  },
};

/** The caller's tables in the server's other channels. */
async function movable(
  { tables }: Pick<CommandContext, 'tables'>,
  from: { user: { id: string }; guildId: string | null; channelId: string },
) {
  const own = await tablesOf(tables.context().db, from.user.id);
  return own.filter(({ guildId, channelId }) => guildId === from.guildId && channelId !== from.channelId);
}

async function move(call: CommandContext): Promise<void> {
  const { interaction } = call;
  const { channelId, options } = interaction;
  requireRoomForBoard(interaction);
  const chosen = options.getString('table');
  const [table, another] = (await movable(call, interaction)).filter(
    ({ id }) => chosen === null || id === chosen,
  );
  if (!table) refuse('nothing-to-move');
  if (another) refuse('several-tables');
  const intent = {
    type: 'relocate',
    channelId,
    mayAttach: actorOf(interaction).venue?.mayAttach ?? false,
  } as const;
  await askTable(call, {
    tableId: table.id,
    board: null,
    intent,
    confirm: () => `The table has moved to ${channelMention(channelId)}.`,
  });
}

export const table: Command = {
  data: new SlashCommandBuilder()
    .setName('table')
    .setDescription('The table in this channel')
    .setContexts(InteractionContextType.Guild)
    .addSubcommand((sub) =>
      sub.setName('show').setDescription('Bring the board to the bottom of the channel'),
    )
    .addSubcommand((sub) =>
      sub.setName('join').setDescription('Take a free seat, or your own back from an AI'),
    )
    .addSubcommand((sub) => sub.setName('leave').setDescription('Leave your seat'))
    .addSubcommand((sub) => sub.setName('give-up').setDescription('Ask the crew to give up this attempt'))
    .addSubcommand((sub) =>
      sub.setName('close').setDescription('Close the table; in mid-attempt, by vote or with Manage Channels'),
    )
    .addSubcommand((sub) =>
      sub
        .setName('hand-over')
        .setDescription('Give your seat and hand to someone else')
        .addUserOption(player('Who takes over')),
    )
    .addSubcommand((sub) =>
      sub
        .setName('open-seat')
        .setDescription('Ask the crew to open an absent player’s seat')
        .addUserOption(player('Who is absent')),
    )
    .addSubcommand((sub) =>
      sub
        .setName('move')
        .setDescription('Move your table to this channel')
        .addStringOption((option) =>
          option.setName('table').setDescription('Which one, if you sit at several').setAutocomplete(true),
        ),
    )
    .addSubcommand((sub) =>
      sub
        .setName('options')
        .setDescription('Set this table’s options')
        .addBooleanOption((option) =>
          option.setName('challenge').setDescription('Planet Nine for three, without green and Rocket 1'),
        )
        .addBooleanOption((option) =>
          option.setName('all-tricks').setDescription('Let everyone look at all past tricks'),
        )
        .addBooleanOption((option) =>
          option.setName('all-tokens').setDescription('Five sonar tokens in the Academy, not one per player'),
        )
        .addBooleanOption((option) =>
          option.setName('winnable-deals').setDescription('Deal only hands that can be won'),
        )
        .addBooleanOption((option) =>
          option.setName('pictures').setDescription('Draw the board as a picture, or use text only'),
        )
        .addIntegerOption((option) =>
          option
            .setName('remind-hours')
            .setDescription('Hours between reminders (default: 24; 0 is never)')
            .setMinValue(0)
            .setMaxValue(MAX_REMIND_HOURS),
        ),
    ),

  async execute(call) {
    const { interaction, tables, reply } = call;
    const name = interaction.options.getSubcommand();
    if (name === 'move') return move(call);
    const tableId =
      (await tableIdIn(tables.context().db, interaction.channelId)) ?? refuse('channel-has-no-table');
    const request = REQUESTS[name]?.(call);
    if (request) return askTable(call, { tableId, board: null, ...request });
    return reply.privately(
      remark(`The board is on its way down. ${optionsLine(await repost(tables, tableId))}`),
    );
  },

  async suggest(interaction, services) {
    const nameOf = (id: string) =>
      interaction.guild?.channels.cache.get(id)?.name ?? 'an archived thread or a deleted channel';
    return (await movable(services, interaction)).map(({ id, channelId, attempt }) => ({
      name: `${attempt?.crew.name ?? 'Lobby'}, in ${nameOf(channelId)}`,
      value: id,
    }));
  },
};
