import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { askTable } from '../src/discord/inbound/play/table-request.ts';
import { seatsOfPerson, turnsOf } from '../src/discord/inbound/tables/seats.ts';
import { turnsScreen } from '../src/discord/screens/account/turns.ts';
import { refuse } from '../src/refusal.ts';
import { privateTablesOf } from '../src/runtime/alone.ts';
import { named } from './wording.ts';

export const hand: Command = {
  data: named(new SlashCommandBuilder(), 'hand', 'command-hand'),

  async execute(context) {
    const { interaction, tables, reply, style } = context;
    const own = await seatsOfPerson(tables.store, interaction.user.id);
    const look = (tableId: string) => askTable(context, { tableId, board: null, intent: { type: 'look' } });
    if (own.length === 0) {
      const [latest = refuse('no-tables')] = await privateTablesOf(tables, interaction.user.id);
      return look(latest.id);
    }
    const seat =
      own.length === 1 ? own[0] : own.find(({ venue }) => venue.channelId === interaction.channelId);
    if (!seat) return reply.privately(turnsScreen(await turnsOf(own, interaction.user.id), style));
    return look(seat.table.id);
  },
};
