import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { welcomeScreen } from '../src/discord/screens/help/welcome.ts';
import { writerFor } from '../src/discord/screens/writer.ts';
import { named } from './wording.ts';

export const help: Command = {
  data: named(new SlashCommandBuilder(), 'help', 'command-help'),
  execute: ({ reply, style }) => reply.privately(welcomeScreen(writerFor(style))),
};
