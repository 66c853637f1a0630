import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { askTable } from '../src/discord/inbound/table-request.ts';
import { turnsScreen } from '../src/discord/screens/account/turns.ts';
import { refuse } from '../src/refusal.ts';
import { tablesOf } from '../src/runtime/directory.ts';
import { engagementsOf } from '../src/tables/views.ts';
import { named } from './wording.ts';

export const hand: Command = {
  data: named(new SlashCommandBuilder(), 'hand', 'command-hand'),

  async execute(call) {
    const { interaction, tables, reply, style } = call;
    const own = await tablesOf(tables.context().db, interaction.user.id);
    if (own.length === 0) refuse('no-tables');
    const table =
      own.length === 1 ? own[0] : own.find(({ channelId }) => channelId === interaction.channelId);
    if (!table) return reply.privately(turnsScreen(engagementsOf(own, interaction.user.id), style));
    return askTable(call, { tableId: table.id, board: null, intent: { type: 'look' } });
  },
};
