import type { Seat } from '../../rules/index.ts';
import type { CardSet, Index } from './card-set.ts';
import type { Player } from './player.ts';

/** The part of a world that a goal is judged on. */
export interface Position {
  /** In playing order. */
  readonly players: readonly Player[];
  readonly seats: number;
  readonly deck: CardSet;
  /** How many tricks the attempt has, how many came before this one, and how many come after it. */
  readonly length: number;
  readonly played: number;
  readonly later: number;
  /** The cards not yet played. */
  readonly out: CardSet;
  /** The trick on the table: its cards, their number, and the sum of their ranks. */
  readonly trick: CardSet;
  readonly size: number;
  readonly sum: number;
  readonly leader: Player;
  /** Its first card, its latest, and the one that is winning. */
  readonly lead: Index;
  readonly latest: Index;
  readonly best: Index;
  player(seat: Seat): Player;
}
