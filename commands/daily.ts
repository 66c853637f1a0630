import { SlashCommandBuilder } from '@discordjs/builders';
import { playDaily } from '../src/discord/inbound/alone.ts';
import type { Command } from '../src/discord/inbound/command.ts';
import { named } from './wording.ts';

export const daily: Command = {
  data: named(new SlashCommandBuilder(), 'daily', 'command-daily'),
  execute: playDaily,
};
