import { type Seat, SUITS, type Suit } from '../../rules/index.ts';
import type { Position } from '../position.ts';
import { atLeast, atMost, type Count, type Formula } from '../sat/formula.ts';
import { not, TRUE } from '../sat/literal.ts';
import type { EncodedTrick } from './encoding.ts';
import type { Scores } from './scores.ts';

function requireSum(formula: Formula, counts: readonly Count[], sum: number): void {
  const total = counts.reduce((a, b) => formula.add(a, b, sum + 1));
  formula.require([atLeast(total, sum)]);
  formula.require([atMost(total, sum)]);
}

/** How often the suit has been led by each of these tricks. Each lead draws a card from every hand that has one. */
function leadsOf(
  formula: Formula,
  encodedTricks: readonly EncodedTrick[],
  suit: Suit,
  dummy: Seat | null,
): Count[] {
  const holdingsIn = (encodedTrick?: EncodedTrick) =>
    encodedTrick?.holdings.filter((holding) => holding.suit === suit) ?? [];
  const left: number[] = [];
  for (const { seat, slots } of holdingsIn(encodedTricks[0])) {
    left[seat] = slots.filter(({ spent }) => formula.simplified(spent) !== TRUE).length;
  }
  // The dummy need not follow with a covered card, so each of its cards may start a further trick.
  const most = Math.max(0, ...left.filter((_, seat) => seat !== dummy)) + (left[dummy ?? -1] ?? 0);

  let leads: Count = [];
  return encodedTricks.map((encodedTrick) => {
    formula.require([not(atLeast(leads, most)), not(encodedTrick.led[suit])]);
    leads = formula.add(leads, [encodedTrick.led[suit]], most);
    for (const { seat, slots, gone } of holdingsIn(encodedTrick).filter(({ seat }) => seat !== dummy)) {
      const held = left[seat] ?? 0;
      for (let count = 1; count <= held; count++) {
        formula.require([not(atLeast(leads, count)), atLeast(gone, slots.length - held + count)]);
      }
    }
    return leads;
  });
}

/**
 * Three things add up to the tricks played: the leads of each suit, a seat's cards of each suit, and the
 * seats' tricks. The rules already imply as much, but once it is spelt out one learnt clause can stand
 * for every order of the same plays, and hard proofs are many times shorter.
 */
export function addCounting(scores: Scores, { state, draws }: Position): void {
  const { formula, order, encodedTricks } = scores.encoding;
  const from = draws.length > 0 ? 1 : state.tricks.length;
  const coming = encodedTricks.slice(from);
  const leads = SUITS.map((suit) => leadsOf(formula, coming, suit, state.dummy));
  for (const [index, { holdings }] of coming.entries()) {
    const played = from + index + 1;
    requireSum(
      formula,
      leads.map((counts) => counts[index] ?? []),
      index + 1,
    );
    for (const seat of order) {
      requireSum(
        formula,
        holdings.filter((holding) => holding.seat === seat).map(({ gone }) => gone),
        played,
      );
    }
  }
  if (scores.countsTricks)
    requireSum(
      formula,
      order.map((seat) => scores.tricks(seat)),
      encodedTricks.length,
    );
}
