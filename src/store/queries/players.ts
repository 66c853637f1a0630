import { readProfile } from '../../players/profile.ts';
import type { Queries } from '../database/index.ts';

export interface DmChannel {
  readonly dmChannelId: string | null;
  readonly dmsClosedAt: Date | null;
}

export async function findProfile(db: Queries, id: string): Promise<string | undefined> {
  return (await db.player.findUnique({ where: { id }, select: { profile: true } }))?.profile;
}

export async function findDmChannel(db: Queries, id: string): Promise<DmChannel> {
  const select = { dmChannelId: true, dmsClosedAt: true };
  return (await db.player.findUnique({ where: { id }, select })) ?? { dmChannelId: null, dmsClosedAt: null };
}

export async function savePlayer(
  db: Queries,
  id: string,
  change: Partial<DmChannel & { profile: string }>,
): Promise<void> {
  await db.player.upsert({ where: { id }, create: { id, ...change }, update: change, select: { id: true } });
}

/** Adds to those that are stored, which another table may have added to meanwhile. */
export async function addHintsSeen(db: Queries, id: string, seen: readonly string[]): Promise<void> {
  const kept = readProfile(await findProfile(db, id));
  await savePlayer(db, id, {
    profile: JSON.stringify({ ...kept, seen: [...new Set([...kept.seen, ...seen])] }),
  });
}

export async function noteLocale(db: Queries, id: string, locale: string): Promise<void> {
  await savePlayer(db, id, {
    profile: JSON.stringify({ ...readProfile(await findProfile(db, id)), locale }),
  });
}
