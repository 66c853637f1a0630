import type { State } from '../rules/index.ts';
import { readState, readTableOrNull } from '../store/format/index.ts';
import type { FinishedAttempt } from '../store/queries/attempts.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../tables/table.ts';
import { attemptId } from '../tables/table.ts';
/** A person's open tables, in every scope. One that cannot be read hides no other. */
export const tablesOf = async (store: Store, userId: string): Promise<Table[]> =>
  (await store.findTablesOf(userId)).flatMap(({ state }) => readTableOrNull(state) ?? []);

export interface PastAttempt extends Omit<FinishedAttempt, 'state'> {
  readonly id: string;
  readonly state: State;
}

/** An attempt as it ended, for as long as its crew's logbook is kept; `null` while it is under way. */
export async function finishedAttempt(
  store: Store,
  tableId: string,
  board: number,
): Promise<PastAttempt | null> {
  const id = attemptId(tableId, board);
  const row = await store.findFinishedAttempt(id);
  return row && { ...row, id, state: readState(row.state) };
}
