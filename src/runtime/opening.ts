import type { Change } from '../store/calls.ts';
import { Unreadable } from '../store/format/index.ts';
import type { Opening } from '../tables/lobby/opening.ts';
import { checkReplaceable, newTable } from '../tables/lobby/opening.ts';
import { close } from '../tables/seating.ts';
import type { Table } from '../tables/table.ts';
import { openingFacts } from './facts.ts';
import type { Tables } from './tables.ts';
/** Where a new table is to be shown. */
export interface Site {
  /** The open table that is there now. */
  readonly replaces: string | null;
  /** Hears the new table's id before anything is committed, and gives what is to be saved with it. */
  claim(tableId: string): readonly Change[];
}

async function makeRoom(tables: Tables, id: string, opening: Opening): Promise<void> {
  try {
    await tables.change(id, (table, context) => {
      checkReplaceable(table, opening, context.now);
      return close(table, context);
    });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    await tables.store.commit([['abandonTable', id]]);
  }
}

export async function open(tables: Tables, opening: Opening, { replaces, claim }: Site): Promise<Table> {
  const table = newTable(opening, await openingFacts(tables.store, opening, replaces), tables.context());
  if (replaces) await makeRoom(tables, replaces, opening);
  return tables.insert(table, claim(table.id));
}
