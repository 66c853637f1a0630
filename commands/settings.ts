import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { showSettings } from '../src/discord/inbound/settings.ts';
import { DISTRESS, NOTICES } from '../src/discord/screens/account/settings.ts';
import { type Message, message } from '../src/message.ts';
import { timeZonesLike } from '../src/players/time-zones.ts';
import { choice, languageOption, named } from './wording.ts';

const choices = (names: Readonly<Record<string, Message>>) =>
  Object.entries(names).map(([value, name]) => choice(value, name));

export const settings: Command = {
  data: named(new SlashCommandBuilder(), 'settings', 'command-settings')
    .addStringOption((option) =>
      named(option, 'notices', 'command-settings.notices').addChoices(choices(NOTICES)),
    )
    .addStringOption((option) => named(option, 'quiet-hours', 'command-settings.quiet-hours'))
    .addStringOption((option) =>
      named(option, 'time-zone', 'command-settings.time-zone').setAutocomplete(true),
    )
    .addStringOption((option) =>
      named(option, 'distress', 'command-settings.distress').addChoices(choices(DISTRESS)),
    )
    .addBooleanOption((option) => named(option, 'always-ready', 'command-settings.always-ready'))
    .addBooleanOption((option) => named(option, 'select-then-play', 'command-settings.select-then-play'))
    .addStringOption(languageOption('command-settings.language', message('settings-language.automatic'))),

  execute: (context) =>
    showSettings(
      context,
      context.interaction.options.data.map(({ name, value }) => ({ name, value: `${value}` })),
    ),

  suggest: ({ options }) => timeZonesLike(options.getFocused()).map((zone) => ({ name: zone, value: zone })),
};
