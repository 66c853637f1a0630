import { type Card, isTrump, rankOf, suitOf } from './cards.ts';
import type { Seat } from './seats.ts';

export interface Play {
  readonly seat: Seat;
  readonly card: Card;
}

/** The cards of one trick, in the order played. */
export type Trick = readonly Play[];

export const beats = (card: Card, best: Card): boolean =>
  suitOf(card) === suitOf(best) ? rankOf(card) > rankOf(best) : isTrump(card);

/** The play that wins the trick, or is winning it so far. The trick must hold a card. */
export const winningPlay = (trick: Trick): Play =>
  trick.reduce((best, play) => (beats(play.card, best.card) ? play : best));

export const winnerOf = (trick: Trick): Seat => winningPlay(trick).seat;

/** The cards of a hand that may be played to this trick. */
export function following(hand: readonly Card[], trick: Trick): readonly Card[] {
  const lead = trick[0];
  const ofSuit = lead ? hand.filter((card) => suitOf(card) === suitOf(lead.card)) : [];
  return ofSuit.length > 0 ? ofSuit : hand;
}
