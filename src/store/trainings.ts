import type { Queries } from './database/index.ts';

export interface TrainingRow {
  readonly id: string;
  readonly crewId: string;
  readonly players: number;
  readonly state: string;
  readonly tableId: string;
  readonly score: number | null;
  readonly finishedAt: Date | null;
}

export const unfinishedTraining = (
  db: Queries,
  crewId: string,
  players: number,
): Promise<TrainingRow | null> => db.training.findFirst({ where: { crewId, players, score: null } });

/** Those under way first, then the latest. */
export const trainingsOf = (db: Queries, crewId: string): Promise<TrainingRow[]> =>
  db.training.findMany({ where: { crewId }, orderBy: { finishedAt: { sort: 'desc', nulls: 'first' } } });

export async function saveTraining(db: Queries, row: TrainingRow): Promise<void> {
  await db.training.upsert({ where: { id: row.id }, create: row, update: row, select: { id: true } });
}

/** Who sat where in a training's latest round. */
export async function lastSeating(
  db: Queries,
  crewId: string,
  trainingId: string,
): Promise<{ userId: string | null; name: string }[]> {
  const round = await db.attempt.findFirst({
    where: { crewId, game: 'academy', trainingId },
    select: { participants: { select: { userId: true, name: true }, orderBy: { seat: 'asc' } } },
    orderBy: { playedAt: 'desc' },
  });
  return round?.participants ?? [];
}

/** The lowest score with this many players: a training for five is far longer than one for two. */
export async function bestScore(
  db: Queries,
  players: number,
  of: { id: string } | { guildId: string },
): Promise<number | null> {
  const { _min } = await db.training.aggregate({ where: { players, crew: of }, _min: { score: true } });
  return _min.score;
}
