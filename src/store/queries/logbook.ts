import type { Entry, Participant } from '../../logbook/entry.ts';
import type { Game } from '../../rules/index.ts';
import type { CrewFacts } from '../../tables/facts.ts';
import type { Queries } from '../database/index.ts';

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
  return rows.map(({ marks, ...row }) => ({ ...row, tags: marks.split(',').filter(Boolean) }));
}

/** Who played each of these entries, or each of a crew's. An `include` would name thousands of them in its query. */
export async function playersByEntry(
  db: Queries,
  attempt: { crewId: string } | { id: { in: string[] } },
): Promise<Map<string, Participant[]>> {
  const seats = await db.participant.findMany({ where: { attempt }, orderBy: { seat: 'asc' } });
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

/** Whether the crew has an attempt that was not entered by hand. */
export async function hasPlayed(db: Queries, crewId: string): Promise<boolean> {
  return (
    (await db.attempt.findFirst({ where: { crewId, marks: { not: BY_HAND } }, select: { id: true } })) !==
    null
  );
}

export const isBetweenAttempts = async (db: Queries, crewId: string): Promise<boolean> =>
  (await db.attempt.count({ where: { crewId, outcome: null, corrected: false } })) === 0;
