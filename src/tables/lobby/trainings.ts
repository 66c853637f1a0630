import { refuse } from '../../refusal.ts';
import { newTraining, type Training } from '../../rules/index.ts';
import type { Queries } from '../../store/database/index.ts';
import { readTable, readTraining, Unreadable } from '../../store/format/index.ts';
import { findTable } from '../../store/tables.ts';
import { seatingsOf, unfinishedTraining } from '../../store/trainings.ts';
import { type Context, newId } from '../context.ts';
import { type Attempt, type Crew, isPlayer, type Sitter, type Table } from '../table.ts';

const freshTraining = (table: Table, { random }: Context): NonNullable<Attempt['training']> => ({
  id: newId(),
  value: newTraining(table.sitters.length, random),
});

/** A crew has at most one training under way for each number of players. */
export async function trainingOf(table: Table, crew: Crew, { db }: Context): Promise<Training | null> {
  const row = await unfinishedTraining(db, crew.id, table.sitters.length);
  return row && readTraining(row.state);
}

/** Everyone gets back the seat that they last had, and so their own tasks; a replacement gets one that is left. */
function reseated(
  sitters: readonly Sitter[],
  seatings: readonly { seat: number; userId: string | null }[],
): Sitter[] {
  const kept: (Sitter | undefined)[] = sitters.map(() => undefined);
  for (const { seat, userId } of seatings) {
    const sitter = sitters.find((one) => isPlayer(one) && one.id === userId);
    if (!kept.includes(sitter)) kept[seat] ??= sitter;
  }
  const others = sitters.filter((sitter) => !kept.includes(sitter));
  return kept.flatMap((sitter) => sitter ?? others.splice(0, 1));
}

/** The training that this lobby goes on with, and the seating that it needs. */
export async function resumeTraining(
  table: Table,
  crew: Crew,
  context: Context,
): Promise<Pick<Attempt, 'training'> & Pick<Table, 'sitters'>> {
  const { db } = context;
  const row = await unfinishedTraining(db, crew.id, table.sitters.length);
  if (!row) return { training: freshTraining(table, context), sitters: table.sitters };
  return {
    training: { id: row.id, value: readTraining(row.state) },
    sitters: reseated(table.sitters, await seatingsOf(db, crew.id, row.id)),
  };
}

async function isOpenAt(db: Queries, tableId: string, trainingId: string): Promise<boolean> {
  const row = await findTable(db, tableId);
  if (!row?.channelId) return false;
  try {
    return readTable(row.state).attempt?.training?.id === trainingId;
  } catch (error) {
    // Nobody can play on at a damaged table, so it must not keep the training.
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

/** A training is at one table at a time. */
export async function requireTrainingFree(db: Queries, table: Table, crew: Crew): Promise<void> {
  const row = await unfinishedTraining(db, crew.id, table.sitters.length);
  if (row && row.tableId !== table.id && (await isOpenAt(db, row.tableId, row.id))) {
    refuse('training-elsewhere');
  }
}
