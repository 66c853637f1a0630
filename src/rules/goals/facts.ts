import type { Message } from '../../message.ts';
import type { Card } from '../cards.ts';
import type { Play, Trick } from '../trick.ts';

/** All that a goal is judged on. It is public, so no early ending can tell of a hand. */
export interface Facts {
  readonly seats: number;
  readonly deck: readonly Card[];
  /** The finished tricks. */
  readonly tricks: readonly Trick[];
  /** The card that leads the trick under way. */
  readonly lead?: Play;
}

export type Verdict =
  | { readonly status: 'open' | 'met' }
  /** The reason has no full stop, and follows "Lost in trick 6: ". The card is the task at fault, if the goal spans several. */
  | { readonly status: 'failed'; readonly reason: Message; readonly card?: Card };

/** How many tricks the whole attempt has. */
export const lengthOf = ({ seats, deck }: Pick<Facts, 'seats' | 'deck'>): number =>
  Math.floor(deck.length / seats);
