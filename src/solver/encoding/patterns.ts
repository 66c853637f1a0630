import {
  type Cards,
  type Colour,
  includes,
  isTrump,
  RANKS,
  type Range,
  rankOf,
  type TrickPattern,
} from '../../rules/index.ts';
import { atLeast, atMost, type Count, type Formula } from '../sat/formula.ts';
import { type Literal, not } from '../sat/literal.ts';
import type { EncodedTrick, Encoding, Slot } from './encoding.ts';

export const within = (count: Count, { min, max = Infinity }: Range): Literal[] => [
  atLeast(count, min),
  atMost(count, max),
];

/** A count need go no further than this to tell whether it is in the range. */
export const capOf = ({ min, max }: Range): number => (max === undefined ? min : max + 1);

function addsUpTo({ formula, order }: Encoding, slots: readonly Slot[], sum: Range): Literal[] {
  const rankPlayedBy = (seat: number): Count => {
    const own = slots.filter((slot) => slot.seat === seat);
    const rank = RANKS.map((least) =>
      formula.or(own.filter(({ card }) => rankOf(card) >= least).map(({ played }) => played)),
    );
    for (const { card, played } of own) formula.require([not(played), atMost(rank, rankOf(card))]);
    for (const least of RANKS) formula.require([not(atLeast(rank, least)), atLeast(rank, least - 1)]);
    formula.require([atLeast(rank, 1)]);
    return rank;
  };
  const total = order.map(rankPlayedBy).reduce((a, b) => formula.add(a, b, capOf(sum)));
  return [
    ...slots.filter(({ card }) => isTrump(card)).map(({ played }) => not(played)),
    ...within(total, sum),
  ];
}

function matches(formula: Formula, { holdings }: EncodedTrick, colours: readonly Colour[]): Literal[] {
  const [a = [], b = []] = colours.map((colour) =>
    formula.count(holdings.filter(({ suit }) => suit === colour).map(({ played }) => played)),
  );
  return [atLeast(a, 1), atLeast(b, 1), formula.exceeds(a, b, 0), formula.exceeds(b, a, 0)];
}

/** The literals that are all true exactly when the trick fits the pattern. */
export function fitting(
  encoding: Encoding,
  encodedTrick: EncodedTrick,
  { using, capturing, only, sum, matching }: TrickPattern,
): Literal[] {
  const { formula } = encoding;
  const slots = [...encodedTrick.slots.values()];
  const among = (cards: Cards) => slots.filter(({ card }) => includes(cards, card));
  const isCaptured = ({ played, wins }: Slot) => formula.and([played, not(wins)]);
  return [
    ...(using ? [formula.or(among(using).map(({ wins }) => wins))] : []),
    ...(capturing ? [formula.or(among(capturing).map(isCaptured))] : []),
    ...(only ? slots.filter(({ card }) => !includes(only, card)).map(({ played }) => not(played)) : []),
    ...(sum ? addsUpTo(encoding, slots, sum) : []),
    ...(matching ? matches(formula, encodedTrick, matching) : []),
  ];
}
