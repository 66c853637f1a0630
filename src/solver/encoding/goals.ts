import {
  type Card,
  type Cards,
  type Goal,
  includes,
  leftOf,
  RANKS,
  type Seat,
  sorted,
  TRUMP,
  TRUMPS,
  type TrickNumber,
} from '../../rules/index.ts';
import { precedenceOf } from '../precedence.ts';
import { atLeast, atMost, type Count } from '../sat/formula.ts';
import { FALSE, type Literal, not, TRUE } from '../sat/literal.ts';
import { type EncodedTrick, slotOf } from './encoding.ts';
import { capOf, fitting, within } from './patterns.ts';
import type { Scores } from './scores.ts';

type Clause = readonly Literal[];
type Encoder<Type extends Goal['type']> = (goal: Extract<Goal, { type: Type }>, scores: Scores) => Clause[];

const each = (literals: readonly Literal[]): Clause[] => literals.map((literal) => [literal]);
const wins = (encodedTrick: EncodedTrick | undefined, seat: Seat): Literal =>
  encodedTrick?.winner[seat] ?? FALSE;
const taken = (scores: Scores, seat: Seat, of: Cards) =>
  scores.cardsOf(of).map((card) => scores.takes(seat, card));
const othersThan = ({ encoding }: Scores, seat: Seat) => encoding.order.filter((other) => other !== seat);

/** `a ≥ b + margin` */
const ahead = (a: Count, b: Count, margin: number): Clause[] =>
  [TRUE, ...b].map((reached, k) => [not(reached), atLeast(a, k + margin)]);

function compared(a: Count, relation: 'more' | 'fewer' | 'equal', b: Count): Clause[] {
  if (relation === 'equal') return [...ahead(a, b, 0), ...ahead(b, a, 0)];
  return relation === 'more' ? ahead(a, b, 1) : ahead(b, a, 1);
}

function counted(
  { encoding }: Scores,
  literals: readonly Literal[],
  range: { min: number; max?: number },
): Clause[] {
  const { min, max = Infinity } = range;
  if (min === literals.length && max >= min) return each(literals);
  if (min === 0 && max === 0) return each(literals.map(not));
  if (min === 1 && max === Infinity) return [literals];
  return each(within(encoding.formula.count(literals, capOf(range)), range));
}

const noLaterThan = ({ encoding }: Scores, early: Card, late: Card): Clause[] =>
  encoding.encodedTricks.map((encodedTrick) => [
    not(slotOf(encodedTrick, late).gone),
    slotOf(encodedTrick, early).gone,
  ]);

const colours: Encoder<'colours'> = ({ who, relation, colours }, scores) => {
  const [a = [], b = []] = colours.map((colour) =>
    scores.encoding.formula.count(taken(scores, who, { suits: [colour] })),
  );
  return [[atLeast(a, 1)], ...compared(a, relation, b)];
};

const tricks: Encoder<'tricks'> = ({ who, count, like }, scores) => {
  if (who !== null && !like) return each(within(scores.tricks(who), count));
  const { encoding } = scores;
  const counts = (encodedTrick: EncodedTrick) =>
    encoding.formula.and([
      who === null ? TRUE : wins(encodedTrick, who),
      ...fitting(encoding, encodedTrick, like ?? {}),
    ]);
  return counted(scores, encoding.encodedTricks.map(counts), count);
};

const turns: Encoder<'turns'> = (goal, { encoding: { encodedTricks } }) => {
  const named = (numbers: readonly TrickNumber[]) =>
    numbers.map((turn) => encodedTricks.at(turn === 'last' ? -1 : turn - 1));
  const won = named(goal.wins);
  const lost =
    goal.loses === 'others'
      ? encodedTricks.filter((encodedTrick) => !won.includes(encodedTrick))
      : named(goal.loses);
  return each([
    ...won.map((encodedTrick) => wins(encodedTrick, goal.who)),
    ...lost.map((encodedTrick) => not(wins(encodedTrick, goal.who))),
  ]);
};

const run: Encoder<'run'> = ({ who, length: { min, max } }, { encoding: { formula, encodedTricks } }) => {
  const won = encodedTricks.map((encodedTrick) => wins(encodedTrick, who));
  const stretches = (length: number) =>
    won.slice(length - 1).map((_, start) => won.slice(start, start + length));
  return [
    ...(min > 0 ? [stretches(min).map((stretch) => formula.and(stretch))] : []),
    ...(max === undefined ? [] : stretches(max + 1).map((stretch) => stretch.map(not))),
  ];
};

const compare: Encoder<'compare'> = ({ who, relation, rival }, scores) => {
  const own = scores.tricks(who);
  if (rival === 'together') {
    const rest = scores.encoding.encodedTricks.map((_, k, { length }) => atMost(own, length - k - 1));
    return compared(own, relation, rest);
  }
  const rivals = rival === 'each' ? othersThan(scores, who) : [rival];
  return rivals.flatMap((seat) => compared(own, relation, scores.tricks(seat)));
};

const neverLead: Encoder<'never-lead'> = ({ who, of }, { encoding }) =>
  encoding.encodedTricks.flatMap(({ holdings, leader, led }) =>
    holdings.flatMap(({ seat, suit, slots }) => {
      if (who !== null && who !== seat) return [];
      const leads = leader[seat] ?? FALSE;
      if ('suits' in of)
        return of.suits.includes(suit) ? [[who === null ? FALSE : not(leads), not(led[suit])]] : [];
      return slots.filter(({ card }) => includes(of, card)).map(({ played }) => [not(leads), not(played)]);
    }),
  );

const finale: Encoder<'finale'> = ({ who, card }, { encoding: { encodedTricks, order } }) => {
  const last = encodedTricks.at(-1);
  const { seat, played } = slotOf(last, card);
  return each([played, who === null ? (last?.leader[leftOf(order, seat)] ?? FALSE) : wins(last, who)]);
};

const trumpsWin: Encoder<'trumps-win'> = ({ rising }, scores) =>
  sorted(scores.cardsOf({ suits: [TRUMP] })).flatMap((card, index, trumps) => [
    [scores.isPlayed(card)],
    ...scores.encoding.encodedTricks
      .map((encodedTrick) => slotOf(encodedTrick, card))
      .map((slot) => [not(slot.played), slot.wins]),
    ...trumps.slice(0, rising ? index : 0).flatMap((lower) => noLaterThan(scores, lower, card)),
  ]);

const balance: Encoder<'balance'> = ({ of }, scores) => {
  const { formula, encodedTricks, order } = scores.encoding;
  if (!of) {
    // Level trick counts leave one way: each seat wins once in every stretch of as many tricks as seats.
    const evenly = (count: Count, index: number) => {
      const share = (index + 1) / order.length;
      return within(count, { min: Math.floor(share), max: Math.ceil(share) });
    };
    return each(order.flatMap((seat) => scores.tricksSoFar(seat).flatMap(evenly)));
  }
  const cards = scores.cardsOf(of);
  return encodedTricks.flatMap((encodedTrick) => {
    const counts = order.map((seat) =>
      formula.count(
        cards.map((card) => formula.and([scores.takes(seat, card), slotOf(encodedTrick, card).gone])),
      ),
    );
    return counts.flatMap((a) => counts.flatMap((b) => ahead(a, b, -1)));
  });
};

const stayAhead: Encoder<'stay-ahead'> = (_, scores) =>
  scores.encoding.order.flatMap((first) =>
    othersThan(scores, first)
      .flatMap((other) =>
        scores
          .tricksSoFar(first)
          .flatMap((count, index) => ahead(count, scores.tricksSoFar(other)[index] ?? [], 1)),
      )
      .map((clause) => [not(wins(scores.encoding.encodedTricks[0], first)), ...clause]),
  );

const order: Encoder<'order'> = ({ tasks }, scores) => {
  const { formula, encodedTricks } = scores.encoding;
  const { pairs, places } = precedenceOf(tasks);
  const inPlace = (encodedTrick: EncodedTrick) => {
    const done = formula.count(tasks.map(({ card }) => slotOf(encodedTrick, card).gone));
    return places.flatMap(({ card, place }) =>
      compared([slotOf(encodedTrick, card).gone], 'equal', [atLeast(done, place)]),
    );
  };
  return [
    ...tasks.map(({ card }) => [scores.isPlayed(card)]),
    ...pairs.flatMap(([early, late]) => noLaterThan(scores, early, late)),
    ...(places.length > 0 ? encodedTricks.flatMap(inPlace) : []),
  ];
};

interface Form<Type extends Goal['type'] = Goal['type']> {
  /** Clauses that hold exactly when the goal is met after the last trick. */
  readonly clauses: Encoder<Type>;
  /** The sets of cards that the goal tells from the rest of their suit. */
  distinctions(goal: Extract<Goal, { type: Type }>): Cards[];
}

const alone = (card: Card): Cards => ({ cards: [card] });
const none = (): Cards[] => [];
const itsCards = ({ of }: { of: Cards | null }): Cards[] => (of ? [of] : []);

const FORMS: { readonly [Type in Goal['type']]: Form<Type> } = {
  cards: {
    clauses: ({ who, of, count }, scores) => counted(scores, taken(scores, who, of), count),
    distinctions: itsCards,
  },
  sweep: {
    clauses: ({ who, of }, scores) =>
      scores.cardsOf(of).map((card) => [not(scores.isPlayed(card)), scores.takes(who, card)]),
    distinctions: itsCards,
  },
  colours: { clauses: colours, distinctions: none },
  tricks: {
    clauses: tricks,
    distinctions: ({ like: { using, capturing, only, sum } = {} }) =>
      sum
        ? RANKS.map((rank) => ({ ranks: [rank] }))
        : [using, capturing, only].flatMap((cards) => cards ?? []),
  },
  turns: { clauses: turns, distinctions: none },
  run: { clauses: run, distinctions: none },
  compare: { clauses: compare, distinctions: none },
  'never-lead': { clauses: neverLead, distinctions: itsCards },
  finale: { clauses: finale, distinctions: ({ card }) => [alone(card)] },
  'trumps-win': { clauses: trumpsWin, distinctions: ({ rising }) => (rising ? TRUMPS.map(alone) : []) },
  balance: { clauses: balance, distinctions: itsCards },
  'stay-ahead': { clauses: stayAhead, distinctions: none },
  order: { clauses: order, distinctions: ({ tasks }) => tasks.map(({ card }) => alone(card)) },
  all: {
    clauses: ({ goals }, scores) => goals.flatMap((part) => clausesOf(part, scores)),
    distinctions: ({ goals }) => goals.flatMap(distinctionsOf),
  },
  any: {
    clauses: ({ goals }, scores) => [goals.map((part) => switchFor(part, scores))],
    distinctions: ({ goals }) => goals.flatMap(distinctionsOf),
  },
};

const formOf = ({ type }: Goal): Form => FORMS[type] as Form;
const clausesOf = (goal: Goal, scores: Scores): Clause[] => formOf(goal).clauses(goal, scores);
export const distinctionsOf = (goal: Goal): Cards[] => formOf(goal).distinctions(goal);

export function requireGoal(goal: Goal, scores: Scores, when: Literal = TRUE): void {
  for (const clause of clausesOf(goal, scores)) scores.encoding.formula.require([not(when), ...clause]);
}

/** A literal that, if true, makes the goal binding. */
export function switchFor(goal: Goal, scores: Scores): Literal {
  const isOn = scores.encoding.formula.variable();
  requireGoal(goal, scores, isOn);
  return isOn;
}
