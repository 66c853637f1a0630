import type { SlashCommandStringOption } from '@discordjs/builders';
import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import type { Suggestion } from '../src/discord/inbound/command.ts';
import type { Services } from '../src/discord/inbound/context.ts';
import { actorOf, serverOf } from '../src/discord/inbound/people.ts';
import { NO_FACES, penFor } from '../src/discord/screens/text.ts';
import { CAMPAIGNS, nextMission } from '../src/logbook/lines.ts';
import { Refusal } from '../src/refusal.ts';
import {
  briefing,
  type Campaign,
  GAME_NAMES,
  GAMES,
  type Game,
  LAST_MISSION,
  planFor,
} from '../src/rules/index.ts';
import { type CrewQuery, campaignOf, crewNamesLike, lookUpCrew } from '../src/runtime/crews.ts';
import type { Context } from '../src/tables/context.ts';

type Invocation = ChatInputCommandInteraction | AutocompleteInteraction;

export const gameOption =
  (description: string, games: readonly Game[] = GAMES) =>
  (option: SlashCommandStringOption) =>
    option
      .setName('game')
      .setDescription(description)
      .addChoices(games.map((value) => ({ name: GAME_NAMES[value], value })));

export const gameIn = ({ options }: Invocation): Game | null =>
  GAMES.find((game) => game === options.getString('game')) ?? null;

export const campaignIn = (interaction: Invocation): Campaign | null =>
  CAMPAIGNS.find((game) => game === gameIn(interaction)) ?? null;

export const crewOption = (description: string) => (option: SlashCommandStringOption) =>
  option.setName('crew').setDescription(description).setAutocomplete(true);

/** Who is asking, and the crew option as far as it is typed. */
export const enquiryOf = (interaction: Invocation): CrewQuery => ({
  guildId: serverOf(interaction),
  person: actorOf(interaction),
  crew: interaction.options.getString('crew'),
});

/** The crew's next mission and those after it, then those before, each with its briefing. */
async function missionsLike(interaction: AutocompleteInteraction, { db }: Context): Promise<Suggestion[]> {
  const chosen = gameIn(interaction);
  if (chosen === 'academy') return [];
  // A name that no crew could have is refused when the command is sent.
  const crew = await lookUpCrew(db, enquiryOf(interaction)).catch((error: unknown) => {
    if (error instanceof Refusal) return null;
    throw error;
  });
  const game = chosen ?? (await campaignOf(db, crew));
  const next = crew ? await nextMission(db, crew.id, game) : 1;
  const typed = `${interaction.options.getFocused()}`.trim();
  const all = Array.from({ length: LAST_MISSION[game] }, (_, index) => index + 1);
  const missions = typed
    ? all.filter((mission) => `${mission}`.startsWith(typed))
    : [...all.slice(next - 1), ...all.slice(0, next - 1)];
  const { label } = penFor(game, [], NO_FACES);
  return missions.map((mission) => {
    const needs = label(briefing(planFor({ game, mission, players: 4 })));
    return { name: `${mission}${mission === next ? ' (next)' : ''} · ${needs}`, value: mission };
  });
}

/** For the crew and mission options. Where only a member may go on, only their own crews are offered. */
export async function suggestCrewOrMission(
  interaction: AutocompleteInteraction,
  { tables }: Services,
  ownOnly: boolean,
): Promise<Suggestion[]> {
  const context = tables.context();
  if (interaction.options.getFocused(true).name === 'mission') return missionsLike(interaction, context);
  const names = await crewNamesLike(context.db, enquiryOf(interaction), { ownOnly });
  return names.map((name) => ({ name, value: name }));
}

/** Leaves out the options that were not given. */
export const given = <Values extends object>(values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null && value !== undefined)) as {
    [Key in keyof Values]?: NonNullable<Values[Key]>;
  };
