import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/command.ts';
import { PRIVACY } from '../src/discord/screens/privacy.ts';

export const privacy: Command = {
  data: new SlashCommandBuilder()
    .setName('privacy')
    .setDescription('See, export or delete what the bot keeps about you'),
  execute: ({ reply }) => reply.privately(PRIVACY),
};
