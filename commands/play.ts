import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { showAnnouncements } from '../src/discord/inbound/crews.ts';
import { playSolo } from '../src/discord/inbound/play/alone.ts';
import { openTable } from '../src/discord/inbound/tables/opening.ts';
import { crewOption, gameIn, gameOption, isSolo, suggestCrewOrMission } from './options.ts';
import { named } from './wording.ts';

export const play: Command = {
  data: named(new SlashCommandBuilder(), 'play', 'command-play')
    .addStringOption(gameOption('command-play.game'))
    .addIntegerOption((option) => named(option, 'mission', 'command-play.mission').setAutocomplete(true))
    .addStringOption(crewOption('command-play.crew'))
    .addIntegerOption((option) => named(option, 'difficulty', 'command-play.difficulty'))
    .addBooleanOption((option) => named(option, 'solo', 'command-play.solo')),

  async execute(context) {
    const { options } = context.interaction;
    await (isSolo(context.interaction) ? playSolo : openTable)(context, {
      game: gameIn(context.interaction),
      mission: options.getInteger('mission'),
      difficulty: options.getInteger('difficulty'),
      crew: options.getString('crew'),
    });
    await showAnnouncements(context);
  },

  suggest: (interaction, services) => suggestCrewOrMission(interaction, services, true),
};
