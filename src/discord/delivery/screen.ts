import { MINUTE, SECOND } from '../../clock.ts';
import type { ScreenRow } from '../../store/screens.ts';

/** A token lasts 15 minutes; the last seconds are not worth a refusal. */
export const TOKEN_LIFE = 15 * MINUTE - 15 * SECOND;

export type Kind = 'board' | 'panel' | 'dm';

/** Where a live message is, and the means to edit it. */
export type Address = Omit<ScreenRow, 'tableId' | 'key' | 'shown'>;

export const keyOf = (kind: Kind, whose: string | number): string => `${kind}:${whose}`;

/** One live message, and what is known of what it shows. */
export class Screen {
  readonly kind: Kind;
  /** A user's id, or a board's number. */
  readonly whose: string;
  address: Address | null = null;
  /** The address as the database has it. */
  saved: Address | null = null;
  shown: string | null = null;
  /** How many errands in a row have failed. */
  failures = 0;
  /** An errand is under way, or waits to be tried again. */
  isBusy = false;
  #writers = 0;
  #overlapped = false;

  constructor(key: string) {
    const [kind, whose = ''] = key.split(':');
    this.kind = kind as Kind;
    this.whose = whose;
  }

  get key(): string {
    return keyOf(this.kind, this.whose);
  }

  liveToken(now: number): string | null {
    const { token, expiresAt } = this.address ?? {};
    return token && expiresAt && expiresAt.getTime() > now ? token : null;
  }

  /** Sends what has this fingerprint. If it fails, or overlaps another write, nobody knows what shows, and it is sent again. */
  async write<Result>(fingerprint: string | null, send: () => Promise<Result>): Promise<Result> {
    this.#overlapped = this.#writers++ > 0;
    this.shown = null;
    try {
      const result = await send();
      if (!this.#overlapped) this.shown = fingerprint;
      return result;
    } finally {
      this.#writers--;
    }
  }
}
