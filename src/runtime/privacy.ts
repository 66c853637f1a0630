import { DAY } from '../clock.ts';
import { isPersonal } from '../players/person.ts';
import { readProfile } from '../players/profile.ts';
import { Refusal } from '../refusal.ts';
import { readTableOrNull, Unreadable } from '../store/format/index.ts';
import type { Store } from '../store/store.ts';
import { dateOf } from '../tables/alone/daily.ts';
import { forgetting } from '../tables/forget.ts';
import { playerAt } from '../tables/table.ts';
import { tablesOf } from './lookup.ts';
import type { Tables } from './tables.ts';

export const KEPT_AFTER_REMOVAL = 30 * DAY;

const serverOf = (scope: string): string | null => (isPersonal(scope) ? null : scope);

/** The tables that have invited this person, or offer them a seat. */
async function invitationsOf(store: Store, userId: string): Promise<object[]> {
  const rows = await Promise.all((await store.tablesNaming(userId)).map((id) => store.findTable(id)));
  return rows.flatMap((row) => {
    const table = row && readTableOrNull(row.state);
    const person =
      table &&
      [...table.invited, ...table.offers.flatMap(({ to }) => to ?? [])].find(({ id }) => id === userId);
    return person ? { server: table.scope, name: person.name } : [];
  });
}

/** All that is kept about a person. It holds no cards. */
export async function dataAbout(store: Store, userId: string): Promise<object> {
  const { player, crews, amendments, announcements, drafts, attempts } = await store.rowsAbout(userId);
  const own = await tablesOf(store, userId);
  const channels = await store.channelsOf(own.map(({ id }) => id));
  const tables = own.map((table) => {
    const { name, pressedAt = 0, isCovered, hasStalled } = playerAt(table, userId) ?? {};
    return {
      server: serverOf(table.scope),
      channel: channels.get(table.id),
      game: table.game,
      name,
      lastPress: new Date(pressedAt),
      isHost: table.hostId === userId,
      isCovered,
      hasStalled,
    };
  });
  const { dmChannelId, dmsClosedAt, profile } = player ?? {};
  return {
    userId,
    settings: profile ? readProfile(profile) : null,
    dmChannelId,
    dmsClosedAt,
    crews: crews.map(({ name, playedAt, crew }) => ({
      name,
      playedAt,
      crew: { name: crew.name, guildId: serverOf(crew.scope) },
    })),
    tables,
    invitations: await invitationsOf(store, userId),
    attempts,
    dailyDeals: (await store.dailyTriesOf(userId)).map(({ day, streak, marks }) => ({
      date: dateOf(day),
      streak,
      marks,
    })),
    changesToCrews: amendments.map(({ crew, madeAt, detail, authorId }) => ({
      crew: crew.name,
      madeAt,
      isYours: authorId === userId,
      ...JSON.parse(detail),
    })),
    announcements: announcements.map(({ toldAt, amendment: { crew, madeAt, detail } }) => ({
      crew: crew.name,
      madeAt,
      toldAt,
      ...JSON.parse(detail),
    })),
    unconfirmedResults: drafts.map(({ madeAt, body }) => ({ madeAt, ...JSON.parse(body) })),
  };
}

/** They leave every table and crew. Logbooks keep each entry, without their name. */
export async function forget(tables: Tables, userId: string): Promise<void> {
  // First, or a lobby would read them back in with its crew.
  await tables.store.commit([['leaveEveryCrew', userId]]);
  for (const id of await tables.store.tablesNaming(userId)) {
    await tables
      .change(id, (table, context) => forgetting(table, userId, context))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal || error instanceof Unreadable)) throw error;
      });
  }
  await tables.store.commit([
    ['forgetPerson', userId],
    ['noteEmptyCrews', new Date(tables.context().now)],
  ]);
}

/**
 * Deletes the data of servers that removed the bot long enough ago, and notes those that did so while it was down.
 * `hasBot` is `null` for a server on another process's shard.
 */
export async function sweepServers(
  tables: Tables,
  hasBot: (guildId: string) => boolean | null,
): Promise<void> {
  const { store } = tables;
  const { now } = tables.context();
  const left = new Map((await store.departures()).map(({ guildId, leftAt }) => [guildId, leftAt.getTime()]));
  for (const guildId of new Set([...(await store.serversKept()), ...left.keys()])) {
    const leftAt = left.get(guildId);
    const isThere = hasBot(guildId);
    if (isThere && leftAt !== undefined) await store.cancelDeparture(guildId);
    if (isThere !== false) continue;
    if (leftAt === undefined) await store.noteDeparture(guildId, new Date(now));
    else if (now - leftAt >= KEPT_AFTER_REMOVAL) await store.commit([['forgetServer', guildId]]);
  }
}
