import type { Entry, Participant } from '../../logbook/entry.ts';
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

/** Sets a mission's entries aside. They stay in the export. */
export async function correctMission(
  db: Queries,
  crewId: string,
  game: string,
  mission: number,
): Promise<void> {
  await db.attempt.updateMany({ where: { crewId, game, mission, ...finished }, data: { corrected: true } });
}

export const isBetweenAttempts = async (db: Queries, crewId: string): Promise<boolean> =>
  (await db.attempt.count({ where: { crewId, outcome: null, corrected: false } })) === 0;
