import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { turnsScreen } from '../src/discord/screens/account/turns.ts';
import { tablesOf } from '../src/runtime/directory.ts';
import { engagementsOf } from '../src/tables/views.ts';
import { named } from './wording.ts';

export const turns: Command = {
  data: named(new SlashCommandBuilder(), 'turns', 'command-turns'),

  async execute({ interaction: { user }, tables, reply, style }) {
    const own = await tablesOf(tables.context().db, user.id);
    return reply.privately(turnsScreen(engagementsOf(own, user.id), style));
  },
};
