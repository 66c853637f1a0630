import type { Crew } from '../crews/crew.ts';
import { foundCrew, requireMember } from '../crews/crew.ts';
import { crewName, nameKey } from '../crews/names.ts';
import { newId } from '../ids.ts';
import { CAMPAIGNS, checkMission, linesOf } from '../logbook/lines.ts';
import { placeAfterEntering } from '../logbook/place.ts';
import type { Person } from '../players/person.ts';
import { refuse } from '../refusal.ts';
import type { Campaign } from '../rules/index.ts';
import type { Change } from '../store/calls.ts';
import type { Store } from '../store/store.ts';
import { placeOf } from './facts.ts';
import type { Tables } from './tables.ts';

const MAX_ATTEMPTS_BY_HAND = 999;

/** Who is asking, where, and about which crew: the one they name, or else the one they last played with. */
export interface CrewQuery {
  readonly scope: string;
  readonly person: Person;
  readonly crew: string | null;
}

export async function lookUpCrew(store: Store, { scope, person, crew }: CrewQuery): Promise<Crew | null> {
  if (crew !== null) return store.crewNamed(scope, crewName(crew));
  return (await store.crewsOf(scope, person.id))[0] ?? null;
}

export async function requireCrew(store: Store, query: CrewQuery): Promise<Crew> {
  const crew = await lookUpCrew(store, query);
  if (crew) return crew;
  if (query.crew === null) refuse('no-crew-yet');
  return refuse('crew-unknown', { name: crewName(query.crew) });
}

/** The names that hold what was typed: the person's own crews and then, unless `ownOnly`, the server's others. */
export async function crewNamesLike(
  store: Store,
  { scope, person, crew: typed }: CrewQuery,
  { ownOnly = false } = {},
): Promise<string[]> {
  const crews = [
    ...(await store.crewsOf(scope, person.id)),
    ...(ownOnly ? [] : await store.crewNamesIn(scope)),
  ];
  const wanted = nameKey(typed ?? '');
  return [...new Set(crews.map(({ name }) => name))].filter((name) => nameKey(name).includes(wanted));
}

/** The campaign that the crew last played. */
export async function campaignOf(store: Store, crew: Crew | null): Promise<Campaign> {
  const latest = crew && (await store.latestGame(crew.id, CAMPAIGNS));
  return CAMPAIGNS.find((game) => game === latest) ?? 'planet-nine';
}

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

/** Enters a mission's result in place of whatever the logbook had. A crew that does not exist yet is founded. */
export async function recordResult(tables: Tables, query: CrewQuery, result: Result): Promise<Recorded> {
  const { scope, person } = query;
  const { mission, attempts: count, won, distress } = result;
  const { store } = tables;
  const context = tables.context();
  // Striking a mission out founds no crew.
  const known = count === 0 ? await requireCrew(store, query) : await lookUpCrew(store, query);
  if (known) requireMember(known, person);
  const game = result.game ?? (await campaignOf(store, known));
  checkMission(game, mission);
  if (count < 0 || count > MAX_ATTEMPTS_BY_HAND) {
    refuse('attempts-out-of-range', { max: MAX_ATTEMPTS_BY_HAND });
  }
  const name = query.crew === null ? null : crewName(query.crew);
  const crew = known ?? foundCrew(name, [person], { ...context, crews: await store.crewNamesIn(scope) });
  const playedAt = new Date(context.now);
  const entry = { id: newId(), crewId: crew.id, game, mission, count, distress, playedAt, marks: 'by-hand' };
  const players = crew.members.map(
    ({ id, name }, seat) => ({ seat, kind: 'player', userId: id, name }) as const,
  );
  const entered: Change[] = [
    ['saveAttempt', { ...entry, outcome: won ? 'won' : 'lost' }],
    ['saveParticipants', entry.id, players],
  ];
  const place = await placeOf(store, crew.id, game);
  const saved = await store.commit([
    known ? ['notePlaying', crew.id, [person], playedAt] : ['insertCrew', crew, scope, playedAt],
    ['correctMission', crew.id, game, mission],
    ...(count > 0 ? entered : []),
  ]);
  if (saved !== 'saved') refuse('crew-name-taken', { name: crew.name });
  const to = placeAfterEntering(game, place, [mission], linesOf(await store.entriesOf(crew.id, game)));
  await store.movePlace({ crewId: crew.id, game }, { to });
  return { crew, game, isNewCrew: !known };
}

export async function rename({ store }: Tables, query: CrewQuery, typed: string): Promise<string> {
  const crew = await requireCrew(store, query);
  requireMember(crew, query.person);
  const name = crewName(typed);
  if ((await store.commit([['renameCrew', crew.id, name]])) !== 'saved') refuse('crew-name-taken', { name });
  return name;
}

/** Deletes a crew and its logbook. */
export async function disband(
  { store, setup: { clock } }: Tables,
  crewId: string,
  person: Person,
): Promise<Crew> {
  const crew = (await store.findCrew(crewId)) ?? refuse('crew-already-gone');
  requireMember(crew, person);
  const result = await store.commit([
    ['isBetweenAttempts', crewId],
    ['disbandCrew', crewId, new Date(clock.now())],
  ]);
  return result === 'saved' ? crew : refuse('crew-in-mid-attempt', { name: crew.name });
}
