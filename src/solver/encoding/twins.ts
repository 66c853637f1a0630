import {
  type Card,
  type Cards,
  DECK,
  type Goal,
  includes,
  isPlayed,
  RANKS,
  STACKS,
  suitOf,
  TRUMPS,
} from '../../rules/index.ts';
import type { Position } from '../position.ts';
import { not } from '../sat/literal.ts';
import { slotOf, type Table } from './table.ts';

const alone = (card: Card): Cards => ({ cards: [card] });

/** The sets of cards that a goal tells from the rest of their suit. */
function distinctions(goal: Goal): Cards[] {
  switch (goal.type) {
    case 'cards':
    case 'sweep':
    case 'never-lead':
    case 'balance':
      return goal.of ? [goal.of] : [];
    case 'tricks': {
      const { using, capturing, only, sum } = goal.like ?? {};
      return sum
        ? RANKS.map((rank) => ({ ranks: [rank] }))
        : [using, capturing, only].flatMap((cards) => cards ?? []);
    }
    case 'finale':
      return [alone(goal.card)];
    case 'order':
      return goal.tasks.map(({ card }) => alone(card));
    case 'trumps-win':
      return goal.rising ? TRUMPS.map(alone) : [];
    case 'all':
    case 'any':
      return goal.goals.flatMap(distinctions);
    case 'colours':
    case 'turns':
    case 'run':
    case 'compare':
    case 'stay-ahead':
      return [];
  }
}

/**
 * Twins are neighbours in one hand that no goal tells apart. Swapping them in a line changes
 * nothing, so it loses no win to insist that the lower goes first.
 */
export function orderTwins(
  { formula, rounds, hands }: Table,
  { state, draws }: Position,
  goals: readonly Goal[],
): void {
  const stacks = state.dummy === null ? [] : (hands[state.dummy] ?? []);
  const isStacked = (index: number) =>
    !state.tricks.flat().some(({ card }) => card === stacks[index % STACKS]);
  const special = [...draws, ...stacks.filter((_, index) => isStacked(index))];
  const sets = [...goals.flatMap(distinctions), ...special.map(alone)];
  const live = DECK.filter((card) => !state.tricks.some((trick) => trick.some((play) => play.card === card)));
  for (const [index, low] of live.entries()) {
    const high = live[index + 1];
    if (!high || suitOf(high) !== suitOf(low) || isPlayed(state, low) || isPlayed(state, high)) continue;
    if (!hands.some((hand) => hand.includes(low) && hand.includes(high))) continue;
    if (sets.some((cards) => includes(cards, low) !== includes(cards, high))) continue;
    for (const round of rounds) formula.require([not(slotOf(round, high).gone), slotOf(round, low).spent]);
  }
}
