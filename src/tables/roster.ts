import type { Campaign } from '../rules/index.ts';
import { saveAttempt } from '../store/attempts.ts';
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
import { correctMission, hasAttemptUnderWay } from '../store/logbook.ts';
import { newId } from './context.ts';
import { crewName, foundCrew, nameKey, requireMember } from './crews.ts';
import { checkMission } from './opening.ts';
import { refuse } from './refusal.ts';
import type { Crew, Person } from './table.ts';
import type { Tables } from './tables.ts';

export const MAX_ATTEMPTS_BY_HAND = 999;

/** Who is asking, where, and about which crew: the one they name, or else the one they last played with. */
export interface Enquiry {
  readonly guildId: string;
  readonly person: Person;
  readonly crew: string | null;
}

export async function lookUpCrew(db: Queries, { guildId, person, crew }: Enquiry): Promise<Crew | null> {
  if (crew !== null) return crewNamed(db, guildId, nameKey(crewName(crew)));
  return (await crewsOf(db, guildId, [person.id]))[0] ?? null;
}

export async function requireCrew(db: Queries, enquiry: Enquiry): Promise<Crew> {
  const crew = await lookUpCrew(db, enquiry);
  if (crew) return crew;
  if (enquiry.crew === null) refuse('You are in no crew here yet. Start one with /play, or name another’s.');
  return refuse('This server has no crew called {quoted}. /logbook show lists them.', crewName(enquiry.crew));
}

export async function crewNamesLike(db: Queries, guildId: string, typed: string): Promise<string[]> {
  const wanted = nameKey(typed.trim().replace(/\s+/g, ' '));
  return (await crewNamesIn(db, guildId))
    .filter((crew) => crew.nameKey.includes(wanted))
    .map(({ name }) => name);
}

/** A game with real cards. No attempts at all strikes the mission out. */
export interface Result {
  readonly game: Campaign;
  readonly mission: number;
  readonly attempts: number;
  readonly won: boolean;
  readonly distress: boolean;
}

/** Enters a mission's result in place of whatever the logbook had. A crew that does not exist yet is founded. */
export async function recordResult(tables: Tables, enquiry: Enquiry, result: Result): Promise<Crew> {
  const { guildId, person } = enquiry;
  const { game, mission, attempts: count, won, distress } = result;
  checkMission(game, mission);
  if (count < 0 || count > MAX_ATTEMPTS_BY_HAND) {
    refuse(`Give 1 to ${MAX_ATTEMPTS_BY_HAND} attempts, or 0 to strike the mission out.`);
  }
  const context = tables.context();
  const name = enquiry.crew === null ? null : crewName(enquiry.crew);
  const crew = (await lookUpCrew(context.db, enquiry)) ?? (await foundCrew(guildId, name, [person], context));
  requireMember(crew, [person]);
  const playedAt = new Date(context.now);
  await tables.setup.database.transaction(async (db) => {
    await saveCrew(db, crew, { guildId, nameKey: nameKey(crew.name), playedAt });
    await correctMission(db, crew.id, game, mission);
    if (count === 0) return;
    const entry = {
      id: newId(),
      crewId: crew.id,
      game,
      mission,
      count,
      distress,
      playedAt,
      marks: 'by-hand',
    };
    const players = crew.members.map(({ id, name }) => ({ userId: id, name }));
    await saveAttempt(db, { ...entry, outcome: won ? 'won' : 'lost' }, players);
  });
  return crew;
}

export async function rename(db: Queries, enquiry: Enquiry, typed: string): Promise<string> {
  const crew = await requireCrew(db, enquiry);
  requireMember(crew, [enquiry.person]);
  const name = crewName(typed);
  await renameCrew(db, crew.id, name, nameKey(name)).catch((error: unknown) => {
    if (isUniqueViolation(error))
      refuse('The name {quoted} is taken: each crew in a server needs its own.', name);
    throw error;
  });
  return name;
}

/** Deletes a crew and its logbook. */
export async function disband(tables: Tables, crewId: string, person: Person): Promise<Crew> {
  return tables.setup.database.transaction(async (db) => {
    const crew = (await findCrew(db, crewId)) ?? refuse('That crew is already gone.');
    requireMember(crew, [person]);
    if (await hasAttemptUnderWay(db, crewId))
      refuse('{quoted} is in mid-attempt. Close its table first.', crew.name);
    await deleteCrew(db, crewId);
    return crew;
  });
}
