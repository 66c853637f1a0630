import type { Queries } from './database/index.ts';

export interface ScreenRow {
  readonly tableId: string;
  readonly key: string;
  readonly edition: string;
  readonly channelId: string;
  readonly messageId: string;
  readonly token: string | null;
  readonly expiresAt: Date | null;
  readonly shown: string | null;
}

export const screensOf = (db: Queries, tableId: string): Promise<ScreenRow[]> =>
  db.screen.findMany({ where: { tableId } });

export async function saveScreen(db: Queries, row: ScreenRow): Promise<void> {
  const { tableId, key } = row;
  await db.screen.upsert({
    where: { tableId_key: { tableId, key } },
    create: row,
    update: row,
    select: { key: true },
  });
}

/** Notes what a screen shows, unless another process has since given it a newer token. */
export async function noteScreen(db: Queries, row: ScreenRow): Promise<void> {
  const { tableId, key, expiresAt } = row;
  const notNewer = expiresAt
    ? [{ expiresAt: null }, { expiresAt: { lte: expiresAt } }]
    : [{ expiresAt: null }];
  await db.screen.updateMany({ where: { tableId, key, OR: notNewer }, data: row });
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
  const row = await db.table.findUnique({
    where: {
      channelId,
      screens: { some: { messageId, key: { startsWith: 'board:' }, NOT: { key: { endsWith: messageId } } } },
    },
    select: { id: true },
  });
  return row?.id ?? null;
}
