import { MINUTE, SECOND } from '../../clock.ts';
import type { ScreenRow } from '../../store/queries/screens.ts';
import { type ByToken, unlessRefused } from '../api.ts';
import type { Rendered } from './render.ts';

/** A token lasts 15 minutes; the last seconds are not worth a refusal. */
export const TOKEN_LIFE = 15 * MINUTE - 15 * SECOND;

/** A stored token is renewed this rarely, which spares most presses a write and still outlasts any restart. */
const TOKEN_STALE = 5 * MINUTE;

export type ScreenKind = 'board' | 'panel' | 'dm';

/** Where a live message is, and the services to edit it. */
export type Address = Omit<ScreenRow, 'tableId' | 'key' | 'shown'>;

/** That of a message which only the bot's own token can edit. */
export const postedAt = (edition: string, channelId: string, messageId: string): Address => ({
  edition,
  channelId,
  messageId,
  token: null,
  expiresAt: null,
  isFollowUp: false,
});

export const expiryOf = (address: Address | null): number => address?.expiresAt?.getTime() ?? 0;

export const byToken = (address: Address | null, now: number): (Address & ByToken) | null =>
  address?.token && expiryOf(address) > now ? { ...address, token: address.token } : null;

/** The live panel is the one that was pressed last, but the live DM or board is the one at the bottom. */
export function supersedes(kind: ScreenKind, next: Address, live: Address | null): boolean {
  if (!live) return true;
  if (kind === 'panel' || next.messageId === live.messageId) return expiryOf(next) >= expiryOf(live);
  return BigInt(next.messageId) > BigInt(live.messageId);
}

/** The message that a screen would leave if it moved there. */
export const leftBehind = ({ address: old }: Screen, next: Address): Address | null =>
  old?.messageId && old.messageId !== next.messageId
    ? postedAt(old.edition, old.channelId, old.messageId)
    : null;

/** A `tag` names a stray message: another message than the live one, which is to be seen to once. */
export const keyOf = (kind: ScreenKind, whose: string | number, tag?: string): string =>
  tag ? `${kind}:${whose}:${tag}` : `${kind}:${whose}`;

export const liveKeyOf = (key: string): string => key.split(':', 2).join(':');

export const isStray = (key: string): boolean => key !== liveKeyOf(key);

/** One live message, and what is known of what it shows. */
export class Screen {
  readonly key: string;
  readonly kind: ScreenKind;
  /** A user's id, or a board's number. */
  readonly whose: string;
  address: Address | null = null;
  /** The address as the database has it. */
  saved: Address | null = null;
  /** The writes to its row that are under way. */
  saving = Promise.resolve();
  /** A stray message or a write under way may win over the saved address, so the next press must be saved. */
  isContested = false;
  /** The tokens that this process has stored or read. Any other in the row tells of another process's answer. */
  readonly tokens = new Set<string | null>([null]);
  shown: string | null = null;
  /** Panels that this one has taken over from: still to be folded. */
  readonly replaced: Address[] = [];
  /** The board that it last tried to follow down the channel. */
  followed: string | null = null;
  /** The answer to a refused press, which is what is sent again until the screen changes. */
  refusal: Rendered | null = null;
  /** How many updates in a row have failed. */
  failures = 0;
  /** An update is under way, or waits to be tried again. */
  isBusy = false;
  isBackingOff = false;
  /** How many times in a row it has gone without its own picture. */
  latePictures = 0;
  #writers = 0;
  #overlapped = false;
  #nonce: string | null = null;

  constructor(key: string) {
    const [kind, whose = ''] = key.split(':');
    this.key = key;
    this.kind = kind as ScreenKind;
    this.whose = whose;
  }

  /** The message as its token reaches it, while that lasts. */
  byToken(now: number): (Address & ByToken) | null {
    return byToken(this.address, now);
  }

  /** Whether its row already leads to this message, with a token that is nearly as fresh. */
  isSavedAt(address: Address): boolean {
    const { saved } = this;
    const isSameMessage = saved?.messageId === address.messageId && saved.edition === address.edition;
    const isFreshEnough = expiryOf(address) > 0 && expiryOf(address) - expiryOf(saved) < TOKEN_STALE;
    return isSameMessage && isFreshEnough && !this.isContested;
  }

  /** Nobody knows what it shows, or will show once the writes under way have landed. So it is sent again. */
  doubt(): void {
    this.shown = null;
    this.#overlapped = this.#writers > 0;
  }

  /** Changes a message that its player has left. They may go back to it meanwhile, and the change may land after that. */
  async tidy(messageId: string, change: Promise<unknown>): Promise<void> {
    try {
      await unlessRefused(change);
    } finally {
      if (this.#writers > 0 || this.address?.messageId === messageId) this.doubt();
    }
  }

  /** Sends what has this fingerprint. If that fails, or overlaps another write, the screen stays in doubt. */
  async write<Result>(fingerprint: string | null, send: () => Promise<Result>): Promise<Result> {
    this.doubt();
    this.#writers++;
    try {
      const result = await send();
      if (!this.#overlapped) this.shown = fingerprint;
      return result;
    } finally {
      this.#writers--;
    }
  }

  /** Whether this nonce has just been tried. If so, Discord may answer with the message of that time. */
  repeats(nonce: string): boolean {
    const isRepeat = nonce === this.#nonce;
    this.#nonce = nonce;
    return isRepeat;
  }
}
