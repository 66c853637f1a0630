import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { DISTRESS, NOTICES, settingsScreen } from '../src/discord/screens/account/settings.ts';
import { type Profile, quietHoursFrom, timeZoneNamed, timeZonesLike } from '../src/players/profile.ts';
import { changeProfile } from '../src/runtime/settings.ts';
import { given } from './options.ts';

const choices = (names: Record<string, string>) =>
  Object.entries(names).map(([value, name]) => ({ name, value }));

export const settings: Command = {
  data: new SlashCommandBuilder()
    .setName('settings')
    .setDescription('See or change your notices, quiet hours and standing answers')
    .addStringOption((option) =>
      option
        .setName('notices')
        .setDescription('How to tell you that it is your turn')
        .addChoices(choices(NOTICES)),
    )
    .addStringOption((option) =>
      option.setName('quiet-hours').setDescription('When to send you nothing, such as 22-7, or off'),
    )
    .addStringOption((option) =>
      option.setName('time-zone').setDescription('For your quiet hours').setAutocomplete(true),
    )
    .addStringOption((option) =>
      option
        .setName('distress')
        .setDescription('Your standing answer to a distress signal')
        .addChoices(choices(DISTRESS)),
    )
    .addBooleanOption((option) =>
      option.setName('always-ready').setDescription('Answer the check before trick 1 for you'),
    )
    .addBooleanOption((option) =>
      option.setName('select-then-play').setDescription('Play a card with two taps, against slips'),
    ),

  async execute({ interaction: { options, user }, tables, reply }) {
    const zone = options.getString('time-zone');
    const quiet = options.getString('quiet-hours');
    const change = given({
      notices: options.getString('notices') as Profile['notices'] | null,
      distress: options.getString('distress') as Profile['distress'] | null,
      timeZone: zone === null ? null : timeZoneNamed(zone),
      alwaysReady: options.getBoolean('always-ready'),
      selectThenPlay: options.getBoolean('select-then-play'),
    });
    const profile = await changeProfile(
      tables,
      user.id,
      quiet === null ? change : { ...change, quiet: quietHoursFrom(quiet) },
    );
    return reply.privately(settingsScreen(profile));
  },

  suggest: ({ options }) => timeZonesLike(options.getFocused()).map((zone) => ({ name: zone, value: zone })),
};
