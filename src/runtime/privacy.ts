import { DAY } from '../clock.ts';
import { readProfile } from '../players/profile.ts';
import { Refusal } from '../refusal.ts';
import type { Queries } from '../store/database/index.ts';
import { Unreadable } from '../store/format/index.ts';
import {
  cancelDeparture,
  departures,
  forgetPerson,
  forgetServer,
  noteDeparture,
  rowsAbout,
  serversKept,
  tablesNaming,
} from '../store/privacy.ts';
import type { Context } from '../tables/context.ts';
import { regrouped } from '../tables/lobby/start.ts';
import { holdersWithout } from '../tables/play/holders.ts';
import { vacate } from '../tables/seating.ts';
import { findSeat, isPlayer, playerAt, type Table } from '../tables/table.ts';
import { recounted } from '../tables/votes/votes.ts';
import { tablesOf } from './directory.ts';
import type { Tables } from './tables.ts';

export const KEPT_AFTER_REMOVAL = 30 * DAY;
const ANONYMOUS = 'A former player';

/** All that is kept about a person. It holds no cards. */
export async function dataAbout(db: Queries, userId: string): Promise<object> {
  const { player, crews, attempts } = await rowsAbout(db, userId);
  const tables = (await tablesOf(db, userId)).map((table) => {
    const { name, pressedAt = 0 } = playerAt(table, userId) ?? {};
    return {
      server: table.guildId,
      channel: table.channelId,
      game: table.game,
      name,
      lastPress: new Date(pressedAt),
    };
  });
  const { dmChannelId, dmsClosedAt, profile } = player ?? {};
  return {
    userId,
    settings: profile ? readProfile(profile) : null,
    dmChannelId,
    dmsClosedAt,
    crews,
    tables,
    attempts,
  };
}

async function unseated(table: Table, userId: string, context: Context): Promise<Table> {
  const seat = findSeat(table, userId);
  return seat < 0 || table.closed
    ? table
    : regrouped(recounted(vacate(table, seat, context), context), context);
}

function unnamed(table: Table, userId: string): Table {
  const { attempt, lobby, sitters } = table;
  const others = <Row extends { id: string }>(people: readonly Row[]) =>
    people.filter(({ id }) => id !== userId);
  return {
    ...table,
    // A closed table keeps its last players, for its last board.
    sitters: sitters.map((sitter) =>
      isPlayer(sitter) && sitter.id === userId ? { kind: 'open', name: ANONYMOUS } : sitter,
    ),
    lobby: { ...lobby, crew: lobby.crew && { ...lobby.crew, members: others(lobby.crew.members) } },
    attempt: attempt && {
      ...attempt,
      crew: { ...attempt.crew, members: others(attempt.crew.members) },
      holders: holdersWithout(attempt, userId),
    },
  };
}

/** They leave every table and crew. Logbooks keep each entry, without their name. */
export async function forget(tables: Tables, userId: string): Promise<void> {
  for (const id of await tablesNaming(tables.context().db, userId)) {
    await tables
      .change(id, async (table, context) => unnamed(await unseated(table, userId, context), userId))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal || error instanceof Unreadable)) throw error;
      });
  }
  await tables.setup.database.transaction((db) => forgetPerson(db, userId, ANONYMOUS));
}

export const serverLeft = ({ db, now }: Context, guildId: string): Promise<void> =>
  noteDeparture(db, guildId, new Date(now));
export const serverJoined = ({ db }: Context, guildId: string): Promise<void> => cancelDeparture(db, guildId);

/**
 * Deletes the data of servers that removed the bot long enough ago, and notes those that did so while it was down.
 * `hasBot` is `null` for a server on another process's shard.
 */
export async function sweepServers(
  tables: Tables,
  hasBot: (guildId: string) => boolean | null,
): Promise<void> {
  const context = tables.context();
  const left = new Map(
    (await departures(context.db)).map(({ guildId, leftAt }) => [guildId, leftAt.getTime()]),
  );
  for (const guildId of new Set([...(await serversKept(context.db)), ...left.keys()])) {
    const leftAt = left.get(guildId);
    const isThere = hasBot(guildId);
    if (isThere && leftAt !== undefined) await serverJoined(context, guildId);
    if (isThere !== false) continue;
    if (leftAt === undefined) await serverLeft(context, guildId);
    else if (context.now - leftAt >= KEPT_AFTER_REMOVAL)
      await tables.setup.database.transaction((db) => forgetServer(db, guildId));
  }
}
