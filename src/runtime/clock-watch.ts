import { CLOCK_SLACK, type Clock, MINUTE } from '../clock.ts';
import type { Store } from '../store/store.ts';
import { LEASE } from './lease.ts';

/** The time is noted this often, so that a step while the bot is down is noticed too. */
const NOTE_EVERY = MINUTE;
/** A table is left alone if the step is less than a thirtieth of its wait, so that a small step costs little. */
const REACH = 30;

/** Notices when the clock has been put back, and mends the rows. A table mends its own state at its next commit. */
export class ClockWatch {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #tokenLife: number;
  #latest: number | undefined;
  #notedAt = -Infinity;

  constructor(store: Store, clock: Clock, tokenLife: number) {
    this.#store = store;
    this.#clock = clock;
    this.#tokenLife = tokenLife;
  }

  /** How far the clock has gone back since the last look, or 0. */
  async look(): Promise<number> {
    this.#latest ??= (await this.#store.lastRunningAt())?.getTime() ?? 0;
    const now = this.#clock.now();
    const step = this.#latest - now > CLOCK_SLACK ? this.#latest - now : 0;
    if (step > 0) await this.#mend(now, step);
    this.#latest = now;
    if (step > 0 || now - this.#notedAt >= NOTE_EVERY) {
      this.#notedAt = now;
      // A database that takes no writes is reported by the moves that it refuses.
      await this.#store.noteRunning(new Date(now)).catch(() => {});
    }
    return step;
  }

  async #mend(now: number, step: number): Promise<void> {
    const after = (ms: number) => new Date(now + ms);
    await this.#store.commit([
      ['pullTimesBack', { now: after(0), lease: after(LEASE), token: after(this.#tokenLife) }],
      // Those in live play come first.
      ['hastenTables', after(0), after(step + 2 * NOTE_EVERY), after(-1)],
      ['hastenTables', after(0), after(step * REACH), after(0)],
    ]);
  }
}
