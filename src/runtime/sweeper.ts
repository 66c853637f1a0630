import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { HOUR, MINUTE } from '../clock.ts';
import { deleteEndedCrews, sweepCrews } from './crews/expiry.ts';
import { deleteDepartedServers, forget, type HasBot, noteDepartures } from './privacy.ts';
import type { Tables } from './tables.ts';

/** The first waits until the start is well over. */
const SWEEPS = { first: 5 * MINUTE, every: 6 * HOUR };

/** Deletes what is no longer to be kept, in the background. All that it has to do is in the store, so it can stop anywhere. */
export class Sweeper {
  readonly #tables: Tables;
  readonly #hasBot: HasBot;
  readonly #log: Logger;
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #stopping = new AbortController();
  #timers: NodeJS.Timeout[] = [];

  constructor(tables: Tables, hasBot: HasBot, log: Logger) {
    this.#tables = tables;
    this.#hasBot = hasBot;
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
      await sweepCrews(this.#tables, signal);
      await deleteDepartedServers(this.#tables, this.#hasBot, signal);
      await noteDepartures(this.#tables, this.#hasBot, signal);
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
    await deleteEndedCrews(this.#tables, signal);
    await deleteDepartedServers(this.#tables, this.#hasBot, signal);
  }

  async #run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this.#stopping;
    await this.#queue
      .add(async () => signal.aborted || work(signal))
      .catch((err: unknown) => signal.aborted || this.#log.warn({ err }, 'Old data could not be deleted'));
  }
}
