import type { Entry, Participant, SignedEntry } from '../../logbook/entry.ts';
import type { Game } from '../../rules/index.ts';
import type { CrewFacts } from '../../tables/facts.ts';
import type { Queries } from '../database/index.ts';

const finished = { outcome: { not: null } };
const standing = { ...finished, corrected: false };

/** Oldest first; of every game unless one is given. */
export async function entriesOf(db: Queries, crewId: string, game?: string): Promise<Entry[]> {
  const rows = await db.attempt.findMany({
    where: { crewId, game, ...finished },
    omit: { state: true, crewId: true, scope: true, trainingId: true, correctedBy: true },
    orderBy: [{ playedAt: 'asc' }, { outcome: 'asc' }],
  });
  return rows.map(({ marks, ...row }) => ({ ...row, tags: marks.split(',').filter(Boolean) }));
}

/** Everyone who held a seat in each of a crew's entries. An `include` would name thousands of them in its query. */
export async function playersByEntry(
  db: Queries,
  attempt: { crewId: string; game?: string },
): Promise<Map<string, Participant[]>> {
  const seats = await db.participant.findMany({
    where: { attempt },
    omit: { former: true },
    orderBy: [{ former: 'asc' }, { seat: 'asc' }],
  });
  const players = new Map<string, Participant[]>();
  for (const { attemptId, ...one } of seats)
    players.set(attemptId, [...(players.get(attemptId) ?? []), one as Participant]);
  return players;
}

export async function attemptsByMission(db: Queries, crewId: string): Promise<CrewFacts['attempts']> {
  const rows = await db.attempt.groupBy({
    by: ['game', 'mission'],
    where: { crewId, mission: { not: null }, ...standing },
    _sum: { count: true },
  });
  return rows.map(({ game, mission, _sum }) => ({ game, mission, count: _sum.count ?? 0 }));
}

export async function missionsWon(db: Queries, crewId: string, game: string): Promise<number[]> {
  const rows = await db.attempt.groupBy({
    by: ['mission'],
    where: { crewId, game, outcome: 'won', corrected: false },
  });
  return rows.flatMap(({ mission }) => mission ?? []);
}

/** Which of these games the crew last played. A one-off game is no part of any. */
export async function latestGame(db: Queries, crewId: string, games: readonly Game[]): Promise<Game | null> {
  const row = await db.attempt.findFirst({
    where: { crewId, game: { in: [...games] }, difficulty: null },
    select: { game: true },
    orderBy: { playedAt: 'desc' },
  });
  return games.find((game) => game === row?.game) ?? null;
}

/** Sets these missions' entries aside, in an amendment's name. They stay in the export. */
export async function correctMissions(
  db: Queries,
  campaign: { crewId: string; game: string },
  missions: number[],
  correctedBy: string,
): Promise<void> {
  const where = { ...campaign, mission: { in: missions }, ...standing };
  await db.attempt.updateMany({ where, data: { corrected: true, correctedBy } });
}

/** The id of an entry by hand begins with its amendment's. */
const enteredBy = (crewId: string, amendmentId: string) => ({
  crewId,
  id: { startsWith: `${amendmentId}-` },
});

export async function insertEntries(
  db: Queries,
  crewId: string,
  entries: readonly SignedEntry[],
): Promise<void> {
  await db.attempt.createMany({
    data: entries.map(({ tags, players: _, ...entry }) => ({ ...entry, crewId, marks: tags.join() })),
  });
  await db.participant.createMany({
    data: entries.flatMap(({ id, players }) => players.map((one) => ({ ...one, attemptId: id }))),
  });
}

/** Deletes the entries that an amendment made, and brings back those that it set aside. */
export async function takeBackEntries(db: Queries, crewId: string, amendmentId: string): Promise<void> {
  await db.attempt.deleteMany({ where: enteredBy(crewId, amendmentId) });
  await db.attempt.updateMany({
    where: { crewId, correctedBy: amendmentId },
    data: { corrected: false, correctedBy: null },
  });
}

/** Whether a later amendment has set aside what this one entered. */
export const isEnteredOver = async (db: Queries, crewId: string, amendmentId: string): Promise<boolean> =>
  (await db.attempt.count({ where: { ...enteredBy(crewId, amendmentId), corrected: true } })) > 0;

export const countByHand = (db: Queries, crewId: string): Promise<number> =>
  db.attempt.count({ where: { crewId, marks: { contains: 'by-hand' } } });

export const isBetweenAttempts = async (db: Queries, crewId: string): Promise<boolean> =>
  (await db.attempt.count({ where: { crewId, outcome: null, corrected: false } })) === 0;
