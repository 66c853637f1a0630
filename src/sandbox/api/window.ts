export interface Limit {
  readonly limit: number;
  readonly ms: number;
}

export interface Allowance {
  readonly allowed: boolean;
  readonly remaining: number;
  readonly resetMs: number;
}

/** Counts uses by key, in windows that open at the first use. */
export class Windows {
  readonly #open = new Map<string, { used: number; endsAt: number }>();
  #sweepAt = 1000;

  take(key: string, { limit, ms }: Limit, now: number): Allowance {
    let window = this.#open.get(key);
    if (!window || window.endsAt <= now) {
      if (this.#open.size >= this.#sweepAt) this.#sweep(now);
      window = { used: 0, endsAt: now + ms };
      this.#open.set(key, window);
    }
    const allowed = window.used < limit;
    if (allowed) window.used++;
    return { allowed, remaining: limit - window.used, resetMs: window.endsAt - now };
  }

  #sweep(now: number): void {
    for (const [key, { endsAt }] of this.#open) if (endsAt <= now) this.#open.delete(key);
    this.#sweepAt = Math.max(1000, 2 * this.#open.size);
  }
}
