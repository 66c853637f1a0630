import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { turnsScreen } from '../src/discord/screens/account/turns.ts';
import { tablesOf } from '../src/runtime/directory.ts';
import { engagementsOf } from '../src/tables/views.ts';

export const turns: Command = {
  data: new SlashCommandBuilder()
    .setName('turns')
    .setDescription('List the tables that wait for you, in every server'),

  async execute({ interaction: { user }, tables, reply }) {
    const own = await tablesOf(tables.context().db, user.id);
    return reply.privately(turnsScreen(engagementsOf(own, user.id)));
  },
};
