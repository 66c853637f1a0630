import { type Cards, DECK, type Goal, includes, isPlayed, STACKS, suitOf } from '../../rules/index.ts';
import type { Position } from '../position.ts';
import { not } from '../sat/literal.ts';
import { type Encoding, slotOf } from './encoding.ts';
import { distinctionsOf } from './goals.ts';

/**
 * Two cards are equivalent if they are neighbours in one hand, and no goal tells them apart.
 * Swapping them in a line changes nothing, so it loses no win to insist that the lower goes first.
 */
export function orderEquivalentCards(
  { formula, encodedTricks, hands }: Encoding,
  { state, draws }: Position,
  goals: readonly Goal[],
): void {
  const stacks = state.dummy === null ? [] : (hands[state.dummy] ?? []);
  const isStacked = (index: number) =>
    !state.tricks.flat().some(({ card }) => card === stacks[index % STACKS]);
  const special = [...draws, ...stacks.filter((_, index) => isStacked(index))];
  const sets = [...goals.flatMap(distinctionsOf), ...special.map((card): Cards => ({ cards: [card] }))];
  const live = DECK.filter((card) => !state.tricks.some((trick) => trick.some((play) => play.card === card)));
  for (const [index, low] of live.entries()) {
    const high = live[index + 1];
    if (!high || suitOf(high) !== suitOf(low) || isPlayed(state, low) || isPlayed(state, high)) continue;
    if (!hands.some((hand) => hand.includes(low) && hand.includes(high))) continue;
    if (sets.some((cards) => includes(cards, low) !== includes(cards, high))) continue;
    for (const encodedTrick of encodedTricks)
      formula.require([not(slotOf(encodedTrick, high).gone), slotOf(encodedTrick, low).spent]);
  }
}
