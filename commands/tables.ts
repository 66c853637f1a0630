import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { tableList } from '../src/discord/inbound/tables/list.ts';
import { named } from './wording.ts';

export const tables: Command = {
  data: named(new SlashCommandBuilder(), 'tables', 'command-tables'),

  execute: async (context) => context.reply.privately(await tableList(context, 0)),
};
