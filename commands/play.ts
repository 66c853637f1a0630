import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import type { Command } from '../src/discord/inbound/command.ts';
import { openTable } from '../src/discord/inbound/opening.ts';
import { crewOption, gameIn, gameOption, suggestCrewOrMission } from './options.ts';

export const play: Command = {
  data: new SlashCommandBuilder()
    .setName('play')
    .setDescription('Open a table for The Crew in this channel')
    .setContexts(InteractionContextType.Guild)
    .addStringOption(gameOption('Which game (default: the one your crew last played)'))
    .addIntegerOption((option) =>
      option
        .setName('mission')
        .setDescription('Any mission (default: your crew’s next)')
        .setAutocomplete(true),
    )
    .addStringOption(crewOption('One of your crews, or a name for a new one'))
    .addIntegerOption((option) =>
      option.setName('difficulty').setDescription('A one-off Deep Sea game, from 1 to 30'),
    ),

  execute(call) {
    const { options } = call.interaction;
    return openTable(call, {
      game: gameIn(call.interaction),
      mission: options.getInteger('mission'),
      difficulty: options.getInteger('difficulty'),
      crew: options.getString('crew'),
    });
  },

  suggest: (interaction, services) => suggestCrewOrMission(interaction, services, true),
};
