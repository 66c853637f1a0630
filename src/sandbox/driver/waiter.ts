import type { World } from '../world.ts';

/** For conditions that no message announces, such as a row in the bot's database. */
const POLL_MS = 100;
const ANYWHERE = '';

export type Truthy<T> = Exclude<Awaited<T>, false | 0 | '' | null | undefined>;

export interface Wait {
  readonly timeoutMs: number;
  readonly what: () => string;
  /** Looks again only when this channel changes, so that many tables do not wake each other. */
  readonly channelId?: string;
}

export class Waiter {
  readonly #sleepers = new Map<string, Set<() => void>>();
  #closed = false;

  constructor(world: World) {
    const wake = (key: string) => {
      for (const sleeper of this.#sleepers.get(key) ?? []) sleeper();
    };
    world.on('message', (_, { channelId }) => {
      wake(channelId);
      wake(ANYWHERE);
    });
    world.on('directory', () => wake(ANYWHERE));
  }

  async until<T>(predicate: () => T, { timeoutMs, what, channelId = ANYWHERE }: Wait): Promise<Truthy<T>> {
    const deadline = performance.now() + timeoutMs;
    for (;;) {
      // Not awaited unless it must be: a change between the look and the sleep would be missed.
      const looked = predicate();
      const value = looked instanceof Promise ? await looked : looked;
      if (value) return value as Truthy<T>;
      const left = deadline - performance.now();
      if (left <= 0 || this.#closed) throw new Error(`Waited ${timeoutMs} ms in vain for ${what()}`);
      await this.#sleep(channelId, channelId === ANYWHERE ? Math.min(left, POLL_MS) : left);
    }
  }

  close(): void {
    this.#closed = true;
    for (const sleepers of this.#sleepers.values()) for (const sleeper of sleepers) sleeper();
  }

  #sleep(key: string, ms: number): Promise<void> {
    const sleepers = this.#sleepers.get(key) ?? new Set();
    this.#sleepers.set(key, sleepers);
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      sleepers.add(wake);
    });
  }
}
