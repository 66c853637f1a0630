import type { Queries } from '../database/index.ts';

export interface ScreenRow {
  readonly tableId: string;
  readonly key: string;
  readonly edition: string;
  readonly channelId: string;
  readonly messageId: string;
  readonly token: string | null;
  readonly expiresAt: Date | null;
  readonly isFollowUp: boolean;
  readonly shown: string | null;
}

export const screensOf = (db: Queries, tableId: string): Promise<ScreenRow[]> =>
  db.screen.findMany({ where: { tableId } });

async function upsert(db: Queries, row: ScreenRow, update: Partial<ScreenRow>): Promise<void> {
  const { tableId, key } = row;
  await db.screen.upsert({
    where: { tableId_key: { tableId, key } },
    create: row,
    update,
    select: { key: true },
  });
}

export const saveScreen = (db: Queries, row: ScreenRow): Promise<void> => upsert(db, row, row);

/** Writes over a screen's row, unless that has a later press or a later DM. Says whether it did. */
async function updateIfLatest(db: Queries, row: ScreenRow): Promise<boolean> {
  const { tableId, key, messageId, expiresAt } = row;
  const notPressedSince = [{ expiresAt: null }, ...(expiresAt ? [{ expiresAt: { lte: expiresAt } }] : [])];
  const notLater =
    key.startsWith('dm:') && messageId
      ? [{ messageId: { lt: messageId } }, { messageId, OR: notPressedSince }]
      : notPressedSince;
  const { count } = await db.screen.updateMany({ where: { tableId, key, OR: notLater }, data: row });
  return count === 1;
}

/** Saves a screen unless a later one is stored, in whichever order the writes of several processes land. */
export async function offerScreen(db: Queries, row: ScreenRow): Promise<void> {
  if (await updateIfLatest(db, row)) return;
  await upsert(db, row, { key: row.key });
  await updateIfLatest(db, row);
}

export async function deleteScreen(db: Queries, { tableId, key, messageId }: ScreenRow): Promise<void> {
  await db.screen.deleteMany({ where: { tableId, key, messageId } });
}

/** The table whose board this message is, if any. One that is being removed has its id in its key. */
export async function tableShownBy(
  db: Queries,
  channelId: string,
  messageId: string,
): Promise<string | null> {
  const row = await db.table.findFirst({
    where: {
      closed: false,
      placement: { channelId },
      screens: { some: { messageId, key: { startsWith: 'board:' }, NOT: { key: { endsWith: messageId } } } },
    },
    select: { id: true },
  });
  return row?.id ?? null;
}
