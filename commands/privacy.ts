import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { privacyScreen } from '../src/discord/screens/account/privacy.ts';
import { writerFor } from '../src/discord/screens/writer.ts';
import { named } from './wording.ts';

export const privacy: Command = {
  data: named(new SlashCommandBuilder(), 'privacy', 'command-privacy'),
  execute: ({ reply, style }) => reply.privately(privacyScreen(writerFor(style))),
};
