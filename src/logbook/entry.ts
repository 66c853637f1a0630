import type { Seat } from '../rules/index.ts';
/** What a logbook notes about an attempt. */
export const LOGBOOK_TAGS = [
  'ai',
  'guest',
  'challenge',
  'all-tricks',
  'all-tokens',
  'winnable',
  'gave-up',
  'assisted',
  'by-hand',
] as const;
export type LogbookTag = (typeof LOGBOOK_TAGS)[number];

/** A finished attempt, or a result entered by hand. */
export interface Entry {
  readonly id: string;
  readonly game: string;
  readonly mission: number | null;
  readonly difficulty: number | null;
  readonly outcome: string | null;
  readonly distress: boolean;
  readonly count: number;
  readonly corrected: boolean;
  readonly playedAt: Date;
  readonly tags: readonly string[];
}

/** Who had a seat in an attempt. */
export interface Participant {
  readonly seat: Seat;
  readonly kind: 'player' | 'ai' | 'forgotten';
  /** `null` but for a player. */
  readonly userId: string | null;
  readonly name: string;
}

export interface SignedEntry extends Entry {
  readonly players: readonly Participant[];
}
