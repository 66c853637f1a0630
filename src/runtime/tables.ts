import { LRUCache } from 'lru-cache';
import { type Clock, SECOND } from '../clock.ts';
import type { Limits } from '../limits.ts';
import { Refusal, refuse } from '../refusal.ts';
import type { Random } from '../rules/index.ts';
import { type Database, isUniqueViolation, type Queries } from '../store/database/index.ts';
import { readTable, stored, Unreadable } from '../store/format/index.ts';
import {
  abandonTable,
  deleteTable,
  findTable,
  findTableIn,
  insertTable,
  type Schedule,
  type TableRow,
  updateTable,
} from '../store/tables.ts';
import type { Context } from '../tables/context.ts';
import { type Actor, decide, type Intent } from '../tables/intents.ts';
import { checkReplaceable, newTable, type Opening } from '../tables/lobby/opening.ts';
import { finaleOf } from '../tables/play/finale.ts';
import { close } from '../tables/seating.ts';
import { type Table, withAttempt } from '../tables/table.ts';
import { withWaits } from '../tables/waits/waits.ts';
import { hasJustEnded, logged, writeLedger } from './changes.ts';

export const LEASE = 15 * SECOND;
const MAX_TRIES = 12;

export interface Commit {
  readonly table: Table;
  readonly version: number;
  /** Until when this process attends to the table; `null` if another does. */
  readonly leaseUntil: number | null;
  /** Who had the lease before. A holder that let go in good order leaves nobody's name. */
  readonly heldBy: 'nobody' | 'us' | 'another';
}

/** A table as it was stored, and the rest of its row. */
interface Loaded extends Schedule, Pick<TableRow, 'id' | 'version'> {
  readonly table: Table;
}

export interface TablesSetup {
  readonly database: Database;
  readonly clock: Clock;
  readonly random: Random;
  readonly limits: Limits;
  /** This process's name on leases. It is the same after a restart. */
  readonly owner: string;
}

export type Work = (table: Table, context: Context) => Table | Promise<Table>;

/** The one way that a table changes: load, decide, commit, and on a conflict all three again. */
export class Tables {
  readonly setup: TablesSetup;
  onCommit: (commit: Commit) => void = () => {};
  /** Changes to one table queue up here, so that only another process can conflict with them. */
  readonly #queues = new Map<string, Promise<unknown>>();

  /** What this process last committed at the tables that it holds, which spares a move its read. */
  readonly #held = new LRUCache<string, Loaded>({ max: 2000 });

  constructor(setup: TablesSetup) {
    this.setup = setup;
  }

  context(): Context {
    const { database, clock, random, limits } = this.setup;
    return { db: database.prisma, now: clock.now(), random, limits };
  }

  async find(id: string): Promise<Table | null> {
    const row = await findTable(this.setup.database.prisma, id);
    return row && readTable(row.state);
  }

  /** `announce` hears the new table's id before anything is committed. */
  async open(opening: Opening, announce: (id: string) => void): Promise<Table> {
    const context = this.context();
    const table = await newTable(opening, context);
    await this.#makeRoom(opening, context);
    announce(table.id);
    const { id, guildId, channelId } = table;
    try {
      await this.setup.database.transaction(async (db) => {
        await insertTable(db, {
          id,
          guildId,
          channelId,
          state: stored(table),
          version: 1,
          ...this.#lease(context.now),
        });
        await writeLedger(db, { before: null, after: table, now: context.now, interactionId: null });
      });
    } catch (error) {
      if (isUniqueViolation(error)) refuse('channel-just-taken');
      throw error;
    }
    this.onCommit({ table, version: 1, leaseUntil: context.now + LEASE, heldBy: 'nobody' });
    return table;
  }

  act(
    id: string,
    actor: Actor,
    intent: Intent,
    from: { board: number | null; interactionId: string },
  ): Promise<Table> {
    return this.change(
      id,
      (table, context) => decide(table, actor, intent, from.board, context),
      from.interactionId,
    );
  }

  change(id: string, work: Work, interactionId: string | null = null): Promise<Table> {
    return this.#inTurn(id, async () => {
      for (let tries = 1; tries <= MAX_TRIES; tries++) {
        const held = this.#held.get(id);
        this.#held.delete(id);
        const commit = await this.#try(held ?? (await this.#load(id)), work, interactionId).catch((error) => {
          // Another process may have moved since, so only the stored table can refuse.
          if (held && error instanceof Refusal) return null;
          // A clash of crew names or channels is a conflict like any other: deciding again will see it.
          if (!isUniqueViolation(error)) throw error;
          return tries < 3 ? null : refuse('already-done');
        });
        if (!commit) continue;
        this.onCommit(commit);
        return commit.table;
      }
      return refuse('table-busy');
    });
  }

  /** Takes or renews the lease, or else tells its holder to look again. */
  touch(id: string): Promise<Table> {
    return this.change(id, (table) => table);
  }

  /** Lets go of a table until it is next due, and has `report` write, unless it has changed. A closed table is deleted. */
  release(
    { table, version }: Commit,
    dueAt: number | null,
    report: (db: Queries) => Promise<void>,
  ): Promise<boolean> {
    const row = { id: table.id, version };
    this.#held.delete(table.id);
    const rest = { dueAt: dueAt === null ? null : new Date(dueAt), leaseOwner: null, leaseUntil: null };
    return this.setup.database.transaction(async (db) => {
      if (table.closed && dueAt === null) return deleteTable(db, row);
      const isReleased = await updateTable(db, row, rest);
      if (isReleased) await report(db);
      return isReleased;
    });
  }

  async #makeRoom(opening: Opening, { db }: Context): Promise<void> {
    const old = await findTableIn(db, opening.channelId);
    if (!old) return;
    try {
      await this.change(old.id, (table, context) => {
        checkReplaceable(table, opening, context.now);
        return close(table, context);
      });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      await this.setup.database.transaction((tx) => abandonTable(tx, old.id));
    }
  }

  async #load(id: string): Promise<Loaded> {
    const { state, ...row } = (await findTable(this.setup.database.prisma, id)) ?? refuse('table-closed');
    return { ...row, table: readTable(state) };
  }

  async #try(row: Loaded, work: Work, interactionId: string | null): Promise<Commit | null> {
    const { database, owner } = this.setup;
    const context = this.context();
    const { now } = context;
    const before = row.table;
    let after = withWaits(await work(before, context), now);
    if (hasJustEnded(before, after))
      after = withAttempt(after, { finale: await finaleOf(after, context.db) });

    const table = logged(after);
    const schedule = this.#scheduleAfter(row, now);
    const change = { state: stored(table), channelId: table.closed ? null : table.channelId, ...schedule };
    const isSaved = await database.transaction(async (db) => {
      if (!(await updateTable(db, row, change))) return false;
      await writeLedger(db, { before, after, now, interactionId });
      return true;
    });
    if (!isSaved) return null;
    const heldBy = row.leaseOwner === null ? 'nobody' : row.leaseOwner === owner ? 'us' : 'another';
    const [version, isOurs] = [row.version + 1, schedule.leaseOwner === owner];
    if (isOurs) this.#held.set(row.id, { id: row.id, version, table, ...schedule });
    return { table, version, leaseUntil: isOurs ? now + LEASE : null, heldBy };
  }

  /** What is owed is committed with the move: if its holder dies, the table falls due as the lease runs out. */
  #lease(now: number): Schedule {
    const until = new Date(now + LEASE);
    return { dueAt: until, leaseOwner: this.setup.owner, leaseUntil: until };
  }

  #scheduleAfter({ leaseOwner, leaseUntil }: Schedule, now: number): Schedule {
    const isAnothers = leaseOwner !== this.setup.owner && leaseUntil !== null && leaseUntil.getTime() > now;
    return isAnothers ? { dueAt: new Date(now), leaseOwner, leaseUntil } : this.#lease(now);
  }

  #inTurn<T>(id: string, job: () => Promise<T>): Promise<T> {
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(job);
    const leave = (): boolean => this.#queues.get(id) === last && this.#queues.delete(id);
    const last: Promise<unknown> = result.then(leave, leave);
    this.#queues.set(id, last);
    return result;
  }
}
