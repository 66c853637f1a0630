import type { State } from '../rules/index.ts';
import { type FinishedAttempt, findFinishedAttempt } from '../store/attempts.ts';
import type { Queries } from '../store/database/index.ts';
import { readState } from '../store/format/index.ts';
import { attemptId } from '../tables/table.ts';

export interface PastAttempt extends Omit<FinishedAttempt, 'state'> {
  readonly id: string;
  readonly state: State;
}

/** An attempt as it ended, for as long as its crew's logbook is kept; `null` while it is under way. */
export async function finishedAttempt(
  db: Queries,
  tableId: string,
  board: number,
): Promise<PastAttempt | null> {
  const id = attemptId(tableId, board);
  const row = await findFinishedAttempt(db, id);
  return row && { ...row, id, state: readState(row.state) };
}
