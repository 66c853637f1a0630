import type { Queries } from '../store/database/index.ts';
import { readTable } from '../store/format/index.ts';
import { tableShownBy } from '../store/screens.ts';
import { findTableIn, findTablesOf } from '../store/tables.ts';
import type { Table } from '../tables/table.ts';
import type { Tables } from './tables.ts';

export const tableIdIn = async (db: Queries, channelId: string): Promise<string | null> =>
  (await findTableIn(db, channelId))?.id ?? null;

/** A person's open tables, in every server. One that cannot be read hides no other. */
export async function tablesOf(db: Queries, userId: string): Promise<Table[]> {
  return (await findTablesOf(db, userId)).flatMap(({ state }) => {
    try {
      return [readTable(state)];
    } catch {
      return [];
    }
  });
}

const tryBoardAgain = (table: Table, now: number): Table => ({
  ...table,
  trouble: table.trouble && { ...table.trouble, retryAt: now },
});

/** Has the board posted anew, at the bottom of its channel. */
export const repost = (tables: Tables, id: string): Promise<Table> =>
  tables.change(id, (table, { now }) => tryBoardAgain({ ...table, reposts: table.reposts + 1 }, now));

export async function messageDeleted(tables: Tables, channelId: string, messageId: string): Promise<void> {
  const id = await tableShownBy(tables.context().db, channelId, messageId);
  if (id) await repost(tables, id);
}

/** A channel's permissions or lock may have changed, so a board that was refused is tried again. */
export async function channelChanged(tables: Tables, channelId: string): Promise<void> {
  const row = await findTableIn(tables.context().db, channelId);
  if (row && readTable(row.state).trouble)
    await tables.change(row.id, (table, { now }) => tryBoardAgain(table, now));
}

export async function channelDeleted(tables: Tables, channelId: string): Promise<void> {
  const id = await tableIdIn(tables.context().db, channelId);
  if (id)
    await tables.change(id, (table) => ({ ...table, trouble: { why: 'gone', tries: 1, retryAt: null } }));
}
