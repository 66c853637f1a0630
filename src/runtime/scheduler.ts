import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { MINUTE, SECOND } from '../clock.ts';
import { Refusal } from '../refusal.ts';
import type { Queries } from '../store/database/index.ts';
import { Unreadable } from '../store/format/index.ts';
import { dueTables, recallTables, shelveTable } from '../store/tables.ts';
import { type Commit, LEASE, type Tables } from './tables.ts';
import { earliest, nextChore, nextDelivery, type Thinkers, type TimedAction } from './timed-actions.ts';

const TICK_MS = 200;
const CLAIMS_PER_TICK = 25;
/** A table in live play keeps its lease from move to move, which spares two writes for each. */
const LINGER = 8 * SECOND;
/** A chore that keeps failing is tried ever more rarely. */
const CHORE_RETRY = { first: 5 * SECOND, longest: 10 * MINUTE };

/** Keeps one table's messages up to date, for as long as this process holds the table. */
export interface Delivery {
  deliver(commit: Commit): void;
  /** Reads the screens' rows again, for what other processes have written, and starts on whatever that calls for. */
  review(): Promise<void>;
  isIdle(): boolean;
  /** Writes down what each screen shows. */
  report(db: Queries): Promise<void>;
  dismiss(): void;
}

interface Duty {
  readonly courier: Delivery;
  commit: Commit;
  changedAt: number;
  chore: TimedAction | null;
  /** How often in a row the chore has failed, and when it may run again. */
  snag: { failures: number; until: number } | null;
  deliveryAt: number | null;
  busy: { chore: boolean; lease: boolean };
}

export interface WatchSetup {
  readonly tables: Tables;
  readonly thinkers: Thinkers;
  readonly log: Logger;
  courierFor(commit: Commit): Delivery;
}

/** Attends to the tables that this process has a lease on, and takes on those that fall due. */
export class Scheduler {
  readonly #setup: WatchSetup;
  readonly #duties = new Map<string, Duty>();
  #timer: NodeJS.Timeout | undefined;
  #claiming: Promise<void> | null = null;
  #stopped = false;

  constructor(setup: WatchSetup) {
    this.#setup = setup;
    setup.tables.onCommit = (commit) => this.#committed(commit);
  }

  get size(): number {
    return this.#duties.size;
  }

  async start(): Promise<void> {
    const { db, now } = this.#setup.tables.context();
    await recallTables(db, this.#setup.tables.setup.owner, new Date(now));
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
  }

  /** Gives deliveries a moment to finish. What is left stays due, for whichever process is next. */
  async stop(graceMs: number): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    await this.#claiming;
    const deadline = performance.now() + graceMs;
    while (this.#duties.size > 0 && performance.now() < deadline) {
      for (const duty of [...this.#duties.values()]) {
        const isSettled = duty.courier.isIdle() && !duty.busy.lease && performance.now() < deadline;
        if (isSettled) await this.#release(duty).catch((error) => this.#failed(duty.commit.table.id, error));
      }
      await sleep(10);
    }
    this.#setup.tables.onCommit = () => {};
    for (const duty of [...this.#duties.values()]) this.#drop(duty);
  }

  #committed(commit: Commit): void {
    const { table, version, leaseUntil, heldBy } = commit;
    let held = this.#duties.get(table.id);
    if (held && (leaseUntil === null || heldBy !== 'us')) {
      this.#drop(held);
      held = undefined;
    }
    if (leaseUntil === null) return;
    const { now } = this.#setup.tables.context();
    const isOutdated = held !== undefined && version !== held.commit.version + 1;
    const plans = { commit, changedAt: now, chore: nextChore(table), deliveryAt: nextDelivery(table, now) };
    if (held && held.chore?.at !== plans.chore?.at) held.snag = null;
    const duty = held
      ? Object.assign(held, plans)
      : {
          ...plans,
          snag: null,
          courier: this.#setup.courierFor(commit),
          busy: { chore: false, lease: false },
        };
    this.#duties.set(table.id, duty);
    if (isOutdated) void duty.courier.review();
    duty.courier.deliver(commit);
    void this.#doChore(duty);
  }

  #tick(): void {
    const { now } = this.#setup.tables.context();
    for (const duty of this.#duties.values()) {
      if (!duty.busy.lease) this.#attend(duty, now);
    }
    this.#claiming ??= this.#claim()
      .catch((error) => this.#failed(null, error))
      .finally(() => {
        this.#claiming = null;
      });
  }

  #attend(duty: Duty, now: number): void {
    const { commit, courier, busy } = duty;
    const { id } = commit.table;
    const leaseLeft = (commit.leaseUntil ?? 0) - now;
    const isDeliveryDue = duty.deliveryAt !== null && duty.deliveryAt <= now;
    if (leaseLeft > 0) {
      void this.#doChore(duty);
      if (isDeliveryDue) {
        duty.deliveryAt = nextDelivery(commit.table, now);
        courier.deliver(commit);
      }
    }
    const hasWork = busy.chore || duty.snag !== null || isDeliveryDue;
    const mayRest = courier.isIdle() && !hasWork && now - duty.changedAt >= LINGER;
    if (!mayRest && leaseLeft > LEASE / 3) return;
    busy.lease = true;
    (mayRest ? this.#release(duty) : this.#setup.tables.touch(id))
      .catch((error) => this.#failed(id, error))
      .finally(() => {
        busy.lease = false;
      });
  }

  async #doChore(duty: Duty): Promise<void> {
    const { tables, thinkers, log } = this.#setup;
    const { clock } = tables.setup;
    const { chore, snag, busy, commit } = duty;
    if (!chore || Math.max(chore.at, snag?.until ?? 0) > clock.now() || busy.chore || this.#stopped) return;
    busy.chore = true;
    try {
      await chore.run(tables, thinkers);
      duty.snag = null;
    } catch (err) {
      if (!this.#stopped) log.error({ err, table: commit.table.id }, 'A chore failed');
      const failures = snag?.failures ?? 0;
      const pause = Math.min(CHORE_RETRY.first * 2 ** failures, CHORE_RETRY.longest);
      if (duty.chore?.at === chore.at) duty.snag = { failures: failures + 1, until: clock.now() + pause };
    }
    busy.chore = false;
    if (this.#duties.get(commit.table.id) === duty) void this.#doChore(duty);
  }

  async #release(duty: Duty): Promise<void> {
    const { commit, courier, chore, deliveryAt } = duty;
    await courier.review();
    if (duty.commit !== commit || !courier.isIdle()) return;
    const dueAt = earliest([chore?.at, deliveryAt]);
    const isReleased = await this.#setup.tables.release(commit, dueAt, (db) => courier.report(db));
    if (duty.commit !== commit) return;
    if (isReleased) this.#drop(duty);
    else await this.#setup.tables.touch(commit.table.id);
  }

  async #claim(): Promise<void> {
    const { tables } = this.#setup;
    const { db, now } = tables.context();
    for (const id of await dueTables(db, tables.setup.owner, new Date(now), CLAIMS_PER_TICK)) {
      if (!this.#stopped) await tables.touch(id).catch((error) => this.#failed(id, error));
    }
  }

  #drop(duty: Duty): void {
    const { id } = duty.commit.table;
    duty.courier.dismiss();
    if (this.#duties.get(id) === duty) this.#duties.delete(id);
  }

  async #failed(id: string | null, error: unknown): Promise<void> {
    const duty = id === null ? undefined : this.#duties.get(id);
    const isBeyondHelp = error instanceof Unreadable || error instanceof TypeError;
    if (duty && (isBeyondHelp || error instanceof Refusal)) this.#drop(duty);
    if (error instanceof Refusal) return;
    this.#setup.log.error({ err: error, table: id }, 'A table could not be attended to');
    if (id !== null && isBeyondHelp) await shelveTable(this.#setup.tables.context().db, id).catch(() => {});
  }
}
