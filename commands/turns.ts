import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { seatsOfPerson, turnsOf } from '../src/discord/inbound/tables/seats.ts';
import { turnsScreen } from '../src/discord/screens/account/turns.ts';
import { named } from './wording.ts';

export const turns: Command = {
  data: named(new SlashCommandBuilder(), 'turns', 'command-turns'),

  async execute({ interaction: { user }, tables, reply, style }) {
    const own = await seatsOfPerson(tables.store, user.id);
    return reply.privately(turnsScreen(await turnsOf(own, user.id), style));
  },
};
