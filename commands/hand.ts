import { SlashCommandBuilder } from '@discordjs/builders';
import { askTable } from '../src/discord/at-table.ts';
import type { Command } from '../src/discord/command.ts';
import { turnsScreen } from '../src/discord/screens/turns.ts';
import { tablesOf } from '../src/tables/directory.ts';
import { refuse } from '../src/tables/refusal.ts';
import { engagementsOf } from '../src/tables/views.ts';

export const hand: Command = {
  data: new SlashCommandBuilder().setName('hand').setDescription('Show your hand, to you alone'),

  async execute(call) {
    const { interaction, tables, reply } = call;
    const own = await tablesOf(tables.context().db, interaction.user.id);
    if (own.length === 0)
      refuse('You have no seat at any table. Use /play to open one, or press Join on a lobby.');
    const table =
      own.length === 1 ? own[0] : own.find(({ channelId }) => channelId === interaction.channelId);
    if (!table) return reply.privately(turnsScreen(engagementsOf(own, interaction.user.id)));
    return askTable(call, { tableId: table.id, board: null, intent: { type: 'look' } });
  },
};
