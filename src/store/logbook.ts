import type { Game } from '../rules/index.ts';
import type { Queries } from './database/index.ts';

/** A finished attempt, or a result entered by hand. */
export interface Entry {
  readonly id: string;
  readonly game: string;
  readonly mission: number | null;
  readonly difficulty: number | null;
  readonly outcome: string | null;
  readonly distress: boolean;
  readonly count: number;
  readonly corrected: boolean;
  readonly playedAt: Date;
  readonly marks: readonly string[];
}

const BY_HAND = 'by-hand';
const finished = { outcome: { not: null } };
const standing = { ...finished, corrected: false };

/** Oldest first; of every game unless one is given. */
export async function entriesOf(db: Queries, crewId: string, game?: string): Promise<Entry[]> {
  const rows = await db.attempt.findMany({
    where: { crewId, game, ...finished },
    omit: { state: true, crewId: true, trainingId: true },
    orderBy: [{ playedAt: 'asc' }, { outcome: 'asc' }],
  });
  return rows.map((row) => ({ ...row, marks: row.marks.split(',').filter(Boolean) }));
}

/** Who played each of these entries, or each of a crew's. An `include` would name thousands of them in its query. */
export async function playersByEntry(
  db: Queries,
  attempt: { crewId: string } | { id: { in: string[] } },
): Promise<Map<string, string[]>> {
  const seats = await db.participant.findMany({
    where: { attempt },
    omit: { userId: true },
    orderBy: { seat: 'asc' },
  });
  const players = new Map<string, string[]>();
  for (const { attemptId, name } of seats) players.set(attemptId, [...(players.get(attemptId) ?? []), name]);
  return players;
}

export async function attemptsAt(
  db: Queries,
  crewId: string,
  game: string,
  mission: number | null,
): Promise<number> {
  if (mission === null) return 0;
  const { _sum } = await db.attempt.aggregate({
    where: { crewId, game, mission, ...standing },
    _sum: { count: true },
  });
  return _sum.count ?? 0;
}

/** The mission last played here, or a later one entered by hand since: filling in old pages sets no crew back. */
export async function missionReached(db: Queries, crewId: string, game: string): Promise<number | null> {
  const where = { crewId, game, mission: { not: null }, ...standing };
  const played = await db.attempt.findFirst({
    where: { ...where, marks: { not: BY_HAND } },
    select: { mission: true, playedAt: true },
    orderBy: [{ playedAt: 'desc' }, { mission: 'desc' }],
  });
  const { _max: entered } = await db.attempt.aggregate({
    where: { ...where, marks: BY_HAND, playedAt: { gte: played?.playedAt } },
    _max: { mission: true },
  });
  return Math.max(played?.mission ?? 0, entered.mission ?? 0) || null;
}

export async function missionsWon(db: Queries, crewId: string, game: string): Promise<number[]> {
  const rows = await db.attempt.groupBy({
    by: ['mission'],
    where: { crewId, game, outcome: 'won', corrected: false },
  });
  return rows.flatMap(({ mission }) => mission ?? []);
}

/** Which of these games the crew last played. A one-off game is no part of any. */
export async function latestGame<Among extends Game>(
  db: Queries,
  crewId: string,
  games: readonly Among[],
): Promise<Among | null> {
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

/** Whether the crew has an attempt that was not entered by hand. */
export async function hasPlayed(db: Queries, crewId: string): Promise<boolean> {
  return (
    (await db.attempt.findFirst({ where: { crewId, marks: { not: BY_HAND } }, select: { id: true } })) !==
    null
  );
}

export const hasAttemptUnderWay = async (db: Queries, crewId: string): Promise<boolean> =>
  (await db.attempt.count({ where: { crewId, outcome: null, corrected: false } })) > 0;
