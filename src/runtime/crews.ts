import { crewName, nameKey } from '../crews/names.ts';
import { CAMPAIGNS } from '../logbook/lines.ts';
import { refuse } from '../refusal.ts';
import type { Campaign } from '../rules/index.ts';
import { saveAttempt, saveParticipants } from '../store/attempts.ts';
import {
  crewNamed,
  crewNamesIn,
  crewsOf,
  deleteCrew,
  findCrew,
  renameCrew,
  saveCrew,
} from '../store/crews.ts';
import { isUniqueViolation, type Queries } from '../store/database/index.ts';
import { correctMission, hasAttemptUnderWay, latestGame } from '../store/logbook.ts';
import { newId } from '../tables/context.ts';
import { foundCrew, requireMember } from '../tables/lobby/crew.ts';
import { checkMission } from '../tables/lobby/opening.ts';
import type { Crew, Person } from '../tables/table.ts';
import type { Tables } from './tables.ts';

const MAX_ATTEMPTS_BY_HAND = 999;

/** Who is asking, where, and about which crew: the one they name, or else the one they last played with. */
export interface CrewQuery {
  readonly guildId: string;
  readonly person: Person;
  readonly crew: string | null;
}

export async function lookUpCrew(db: Queries, { guildId, person, crew }: CrewQuery): Promise<Crew | null> {
  if (crew !== null) return crewNamed(db, guildId, nameKey(crewName(crew)));
  return (await crewsOf(db, guildId, [person.id]))[0] ?? null;
}

export async function requireCrew(db: Queries, enquiry: CrewQuery): Promise<Crew> {
  const crew = await lookUpCrew(db, enquiry);
  if (crew) return crew;
  if (enquiry.crew === null) refuse('no-crew-yet');
  return refuse('crew-unknown', { name: crewName(enquiry.crew) });
}

/** The names that hold what was typed: the person's own crews and then, unless `ownOnly`, the server's others. */
export async function crewNamesLike(
  db: Queries,
  { guildId, person, crew: typed }: CrewQuery,
  { ownOnly = false } = {},
): Promise<string[]> {
  const crews = [
    ...(await crewsOf(db, guildId, [person.id])),
    ...(ownOnly ? [] : await crewNamesIn(db, guildId)),
  ];
  const wanted = nameKey(typed ?? '');
  return [...new Set(crews.map(({ name }) => name))].filter((name) => nameKey(name).includes(wanted));
}

/** The campaign that the crew last played. */
export const campaignOf = async (db: Queries, crew: Crew | null): Promise<Campaign> =>
  (crew && (await latestGame(db, crew.id, CAMPAIGNS))) ?? 'planet-nine';

/** A game with real cards. No attempts at all strikes the mission out. */
export interface Result {
  readonly game: Campaign | null;
  readonly mission: number;
  readonly attempts: number;
  readonly won: boolean;
  readonly distress: boolean;
}

export interface Recorded {
  readonly crew: Crew;
  readonly game: Campaign;
  readonly isNewCrew: boolean;
}

const refuseIfTaken = (name: string) => (error: unknown) => {
  if (isUniqueViolation(error)) refuse('crew-name-taken', { name });
  throw error;
};

/** Enters a mission's result in place of whatever the logbook had. A crew that does not exist yet is founded. */
export async function recordResult(tables: Tables, enquiry: CrewQuery, result: Result): Promise<Recorded> {
  const { guildId, person } = enquiry;
  const { mission, attempts: count, won, distress } = result;
  const context = tables.context();
  // Striking a mission out founds no crew.
  const known = count === 0 ? await requireCrew(context.db, enquiry) : await lookUpCrew(context.db, enquiry);
  if (known) requireMember(known, [person]);
  const game = result.game ?? (await campaignOf(context.db, known));
  checkMission(game, mission);
  if (count < 0 || count > MAX_ATTEMPTS_BY_HAND) {
    refuse('attempts-out-of-range', { max: MAX_ATTEMPTS_BY_HAND });
  }
  const name = enquiry.crew === null ? null : crewName(enquiry.crew);
  const crew = known ?? (await foundCrew(guildId, name, [person], context));
  const playedAt = new Date(context.now);
  const entry = { id: newId(), crewId: crew.id, game, mission, count, distress, playedAt, marks: 'by-hand' };
  const players = crew.members.map(({ id, name }, seat) => ({ seat, userId: id, name }));
  await tables.setup.database
    .transaction(async (db) => {
      await saveCrew(db, crew, { guildId, nameKey: nameKey(crew.name), playedAt });
      await correctMission(db, crew.id, game, mission);
      if (count === 0) return;
      await saveAttempt(db, { ...entry, outcome: won ? 'won' : 'lost' });
      await saveParticipants(db, entry.id, players);
    })
    .catch(refuseIfTaken(crew.name));
  return { crew, game, isNewCrew: !known };
}

export async function rename(db: Queries, enquiry: CrewQuery, typed: string): Promise<string> {
  const crew = await requireCrew(db, enquiry);
  requireMember(crew, [enquiry.person]);
  const name = crewName(typed);
  await renameCrew(db, crew.id, name, nameKey(name)).catch(refuseIfTaken(name));
  return name;
}

/** Deletes a crew and its logbook. */
export async function disband(tables: Tables, crewId: string, person: Person): Promise<Crew> {
  return tables.setup.database.transaction(async (db) => {
    const crew = (await findCrew(db, crewId)) ?? refuse('crew-already-gone');
    requireMember(crew, [person]);
    if (await hasAttemptUnderWay(db, crewId)) refuse('crew-in-mid-attempt', { name: crew.name });
    await deleteCrew(db, crewId);
    return crew;
  });
}
