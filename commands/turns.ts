import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/command.ts';
import { turns as turnsScreen } from '../src/discord/screens/turns.ts';
import { tablesOf } from '../src/tables/directory.ts';

export const turns: Command = {
  data: new SlashCommandBuilder()
    .setName('turns')
    .setDescription('List the tables that wait for you, in every server'),

  async execute({ interaction: { user }, tables, reply }) {
    return reply.privately(turnsScreen(await tablesOf(tables.context().db, user.id), user.id));
  },
};
