import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { PRIVACY } from '../src/discord/screens/account/privacy.ts';

export const privacy: Command = {
  data: new SlashCommandBuilder()
    .setName('privacy')
    .setDescription('See, export or delete what the bot keeps about you'),
  execute: ({ reply }) => reply.privately(PRIVACY),
};
