import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { HOUR, MINUTE } from '../clock.ts';
import { deleteEndedCrews, sweepCrews } from './crews/expiry.ts';
import { deleteDepartedServers, forget, type HasBot, noteDepartures } from './privacy.ts';
import type { Tables } from './tables.ts';

/** The first waits until the start is well over. */
const SWEEPS = { first: 5 * MINUTE, every: 6 * HOUR };

/** What only Discord can tell. */
export interface Witness {
  readonly hasBot: HasBot;
  isClockAhead(): Promise<boolean>;
}

/** Deletes what is no longer to be kept, in the background. All that it has to do is in the store, so it can stop anywhere. */
export class Sweeper {
  readonly #tables: Tables;
  readonly #witness: Witness;
  readonly #log: Logger;
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #stopping = new AbortController();
  #timers: NodeJS.Timeout[] = [];

  constructor(tables: Tables, witness: Witness, log: Logger) {
    this.#tables = tables;
    this.#witness = witness;
    this.#log = log;
  }

  /** What was cut short when the bot stopped does not wait for the first sweep. */
  start(): void {
    this.#timers = [
      setTimeout(() => this.sweep(), SWEEPS.first),
      setInterval(() => this.sweep(), SWEEPS.every),
    ];
    void this.#run((signal) => this.#finishErasures(signal).then(() => this.#deleteEnded(signal)));
  }

  /** For when a logbook has just been discarded. Whatever is waiting its turn will see to that too. */
  wake(): void {
    if (this.#queue.size === 0) void this.#run((signal) => this.#deleteEnded(signal));
  }

  sweep(): Promise<void> {
    return this.#run(async (signal) => {
      await this.#finishErasures(signal);
      await this.#requireTrueClock();
      await sweepCrews(this.#tables, signal);
      await deleteDepartedServers(this.#tables, this.#witness.hasBot, signal);
      await noteDepartures(this.#tables, this.#witness.hasBot, signal);
    });
  }

  /** Ends after the batch that is under way. */
  async stop(): Promise<void> {
    this.#timers.forEach(clearTimeout);
    this.#stopping.abort();
    await this.#queue.onIdle();
  }

  async #finishErasures(signal: AbortSignal): Promise<void> {
    for (const userId of await this.#tables.store.erasures()) await forget(this.#tables, userId, signal);
  }

  async #deleteEnded(signal: AbortSignal): Promise<void> {
    await this.#requireTrueClock();
    await deleteEndedCrews(this.#tables, signal);
    await deleteDepartedServers(this.#tables, this.#witness.hasBot, signal);
  }

  /** A clock that has leapt ahead may be put right, but what it had deleted would stay so. */
  async #requireTrueClock(): Promise<void> {
    if (await this.#witness.isClockAhead()) throw new Error('The clock is ahead of Discord’s.');
  }

  async #run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this.#stopping;
    await this.#queue
      .add(async () => signal.aborted || work(signal))
      .catch((err: unknown) => signal.aborted || this.#log.warn({ err }, 'Old data could not be deleted'));
  }
}
