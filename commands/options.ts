import type { SlashCommandStringOption } from '@discordjs/builders';
import type { ChatInputCommandInteraction } from 'discord.js';
import type { Command } from '../src/discord/command.ts';
import { GAME_NAMES, GAMES, type Game } from '../src/rules/index.ts';
import { crewNamesLike } from '../src/tables/roster.ts';

export const gameOption =
  (description: string, games: readonly Game[] = GAMES) =>
  (option: SlashCommandStringOption) =>
    option
      .setName('game')
      .setDescription(description)
      .addChoices(games.map((value) => ({ name: GAME_NAMES[value], value })));

export const gameIn = ({ options }: ChatInputCommandInteraction): Game | null =>
  GAMES.find((game) => game === options.getString('game')) ?? null;

export const crewOption = (description: string) => (option: SlashCommandStringOption) =>
  option.setName('crew').setDescription(description).setAutocomplete(true);

export const suggestCrews: Command['suggest'] = async ({ guildId, options }, { tables }) => {
  const names = guildId ? await crewNamesLike(tables.context().db, guildId, options.getFocused()) : [];
  return names.map((name) => ({ name, value: name }));
};

/** Leaves out the options that were not given. */
export const given = <Values extends object>(values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null && value !== undefined)) as {
    [Key in keyof Values]?: NonNullable<Values[Key]>;
  };
