import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { HOUR, MINUTE } from '../clock.ts';
import { pacer, type Rest } from './batches.ts';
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

  get isIdle(): boolean {
    return this.#queue.size + this.#queue.pending === 0;
  }

  /** What was cut short when the bot stopped does not wait for the first sweep. */
  start(): void {
    this.#timers = [
      setTimeout(() => this.sweep(), SWEEPS.first),
      setInterval(() => this.sweep(), SWEEPS.every),
    ];
    void this.#run((rest) => this.#finishErasures(rest).then(() => this.#deleteEnded(rest)));
  }

  /** For when a logbook has just been discarded. Whatever is waiting its turn will see to that too. */
  wake(): void {
    if (this.#queue.size === 0) void this.#run((rest) => this.#deleteEnded(rest));
  }

  sweep(): Promise<void> {
    return this.#run(async (rest) => {
      await this.#finishErasures(rest);
      await this.#requireTrueClock();
      await sweepCrews(this.#tables, rest);
      await deleteDepartedServers(this.#tables, this.#witness.hasBot, rest);
      await noteDepartures(this.#tables, this.#witness.hasBot, rest);
    });
  }

  /** Ends after the batch that is under way. */
  async stop(): Promise<void> {
    this.#timers.forEach(clearTimeout);
    this.#stopping.abort();
    await this.#queue.onIdle();
  }

  async #finishErasures(rest: Rest): Promise<void> {
    for (const userId of await this.#tables.store.erasures()) await forget(this.#tables, userId, rest);
  }

  async #deleteEnded(rest: Rest): Promise<void> {
    await this.#requireTrueClock();
    await deleteEndedCrews(this.#tables, rest);
    await deleteDepartedServers(this.#tables, this.#witness.hasBot, rest);
  }

  /** A clock that has leapt ahead may be put right, but what it had deleted would stay so. */
  async #requireTrueClock(): Promise<void> {
    if (await this.#witness.isClockAhead()) throw new Error('The clock is ahead of Discord’s.');
  }

  async #run(work: (rest: Rest) => Promise<void>): Promise<void> {
    const { signal } = this.#stopping;
    await this.#queue
      .add(async () => signal.aborted || work(pacer(signal)))
      .catch((err: unknown) => signal.aborted || this.#log.warn({ err }, 'Old data could not be deleted'));
  }
}
