import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { playDaily } from '../src/discord/inbound/play/alone.ts';
import { named } from './wording.ts';

export const daily: Command = {
  data: named(new SlashCommandBuilder(), 'daily', 'command-daily'),
  execute: playDaily,
};
