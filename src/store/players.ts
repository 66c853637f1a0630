import type { Queries } from './database/index.ts';

export interface Mailbox {
  readonly dmChannelId: string | null;
  readonly dmsClosedAt: Date | null;
}

export async function findProfile(db: Queries, id: string): Promise<string | undefined> {
  return (await db.player.findUnique({ where: { id }, select: { profile: true } }))?.profile;
}

export async function findMailbox(db: Queries, id: string): Promise<Mailbox> {
  const select = { dmChannelId: true, dmsClosedAt: true };
  return (await db.player.findUnique({ where: { id }, select })) ?? { dmChannelId: null, dmsClosedAt: null };
}

export async function savePlayer(
  db: Queries,
  id: string,
  change: Partial<Mailbox & { profile: string }>,
): Promise<void> {
  await db.player.upsert({ where: { id }, create: { id, ...change }, update: change, select: { id: true } });
}
