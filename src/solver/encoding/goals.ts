import {
  type Card,
  type Cards,
  type Goal,
  includes,
  leftOf,
  type Seat,
  sorted,
  TRUMP,
  type TrickNumber,
} from '../../rules/index.ts';
import { precedenceOf } from '../precedence.ts';
import { atLeast, atMost, type Count } from '../sat/formula.ts';
import { FALSE, type Literal, not, TRUE } from '../sat/literal.ts';
import { capOf, fitting, within } from './patterns.ts';
import type { Scores } from './scores.ts';
import { type Round, slotOf } from './table.ts';

type Clause = readonly Literal[];
type Encoder<Type extends Goal['type']> = (goal: Extract<Goal, { type: Type }>, scores: Scores) => Clause[];

const each = (literals: readonly Literal[]): Clause[] => literals.map((literal) => [literal]);
const wins = (round: Round | undefined, seat: Seat): Literal => round?.winner[seat] ?? FALSE;
const taken = (scores: Scores, seat: Seat, of: Cards) =>
  scores.cardsOf(of).map((card) => scores.takes(seat, card));
const othersThan = ({ table }: Scores, seat: Seat) => table.order.filter((other) => other !== seat);

/** `a ≥ b + margin` */
const ahead = (a: Count, b: Count, margin: number): Clause[] =>
  [TRUE, ...b].map((reached, k) => [not(reached), atLeast(a, k + margin)]);

function compared(a: Count, relation: 'more' | 'fewer' | 'equal', b: Count): Clause[] {
  if (relation === 'equal') return [...ahead(a, b, 0), ...ahead(b, a, 0)];
  return relation === 'more' ? ahead(a, b, 1) : ahead(b, a, 1);
}

function counted(
  { table }: Scores,
  literals: readonly Literal[],
  range: { min: number; max?: number },
): Clause[] {
  const { min, max = Infinity } = range;
  if (min === literals.length && max >= min) return each(literals);
  if (min === 0 && max === 0) return each(literals.map(not));
  if (min === 1 && max === Infinity) return [literals];
  return each(within(table.formula.count(literals, capOf(range)), range));
}

const noLaterThan = ({ table }: Scores, early: Card, late: Card): Clause[] =>
  table.rounds.map((round) => [not(slotOf(round, late).gone), slotOf(round, early).gone]);

const colours: Encoder<'colours'> = ({ who, relation, colours }, scores) => {
  const [a = [], b = []] = colours.map((colour) =>
    scores.table.formula.count(taken(scores, who, { suits: [colour] })),
  );
  return [[atLeast(a, 1)], ...compared(a, relation, b)];
};

const tricks: Encoder<'tricks'> = ({ who, count, like }, scores) => {
  if (who !== null && !like) return each(within(scores.tricks(who), count));
  const { table } = scores;
  const counts = (round: Round) =>
    table.formula.and([who === null ? TRUE : wins(round, who), ...fitting(table, round, like ?? {})]);
  return counted(scores, table.rounds.map(counts), count);
};

const turns: Encoder<'turns'> = (goal, { table: { rounds } }) => {
  const named = (numbers: readonly TrickNumber[]) =>
    numbers.map((turn) => rounds.at(turn === 'last' ? -1 : turn - 1));
  const won = named(goal.wins);
  const lost = goal.loses === 'others' ? rounds.filter((round) => !won.includes(round)) : named(goal.loses);
  return each([
    ...won.map((round) => wins(round, goal.who)),
    ...lost.map((round) => not(wins(round, goal.who))),
  ]);
};

const run: Encoder<'run'> = ({ who, length: { min, max } }, { table: { formula, rounds } }) => {
  const won = rounds.map((round) => wins(round, who));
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
    const rest = scores.table.rounds.map((_, k, { length }) => atMost(own, length - k - 1));
    return compared(own, relation, rest);
  }
  const rivals = rival === 'each' ? othersThan(scores, who) : [rival];
  return rivals.flatMap((seat) => compared(own, relation, scores.tricks(seat)));
};

const neverLead: Encoder<'never-lead'> = ({ who, of }, { table }) =>
  table.rounds.flatMap(({ holdings, leader, led }) =>
    holdings.flatMap(({ seat, suit, slots }) => {
      if (who !== null && who !== seat) return [];
      const leads = leader[seat] ?? FALSE;
      if ('suits' in of)
        return of.suits.includes(suit) ? [[who === null ? FALSE : not(leads), not(led[suit])]] : [];
      return slots.filter(({ card }) => includes(of, card)).map(({ played }) => [not(leads), not(played)]);
    }),
  );

const finale: Encoder<'finale'> = ({ who, card }, { table: { rounds, order } }) => {
  const last = rounds.at(-1);
  const { seat, played } = slotOf(last, card);
  return each([played, who === null ? (last?.leader[leftOf(order, seat)] ?? FALSE) : wins(last, who)]);
};

const trumpsWin: Encoder<'trumps-win'> = ({ rising }, scores) =>
  sorted(scores.cardsOf({ suits: [TRUMP] })).flatMap((card, index, trumps) => [
    [scores.isPlayed(card)],
    ...scores.table.rounds.map((round) => slotOf(round, card)).map((slot) => [not(slot.played), slot.wins]),
    ...trumps.slice(0, rising ? index : 0).flatMap((lower) => noLaterThan(scores, lower, card)),
  ]);

const balance: Encoder<'balance'> = ({ of }, scores) => {
  const { formula, rounds, order } = scores.table;
  if (!of) {
    // Level trick counts leave one way: each seat wins once in every stretch of as many tricks as seats.
    const evenly = (count: Count, index: number) => {
      const share = (index + 1) / order.length;
      return within(count, { min: Math.floor(share), max: Math.ceil(share) });
    };
    return each(order.flatMap((seat) => scores.tricksSoFar(seat).flatMap(evenly)));
  }
  const cards = scores.cardsOf(of);
  return rounds.flatMap((round) => {
    const counts = order.map((seat) =>
      formula.count(cards.map((card) => formula.and([scores.takes(seat, card), slotOf(round, card).gone]))),
    );
    return counts.flatMap((a) => counts.flatMap((b) => ahead(a, b, -1)));
  });
};

const stayAhead: Encoder<'stay-ahead'> = (_, scores) =>
  scores.table.order.flatMap((first) =>
    othersThan(scores, first)
      .flatMap((other) =>
        scores
          .tricksSoFar(first)
          .flatMap((count, index) => ahead(count, scores.tricksSoFar(other)[index] ?? [], 1)),
      )
      .map((clause) => [not(wins(scores.table.rounds[0], first)), ...clause]),
  );

const order: Encoder<'order'> = ({ tasks }, scores) => {
  const { formula, rounds } = scores.table;
  const { pairs, places } = precedenceOf(tasks);
  const inPlace = (round: Round) => {
    const done = formula.count(tasks.map(({ card }) => slotOf(round, card).gone));
    return places.flatMap(({ card, place }) =>
      compared([slotOf(round, card).gone], 'equal', [atLeast(done, place)]),
    );
  };
  return [
    ...tasks.map(({ card }) => [scores.isPlayed(card)]),
    ...pairs.flatMap(([early, late]) => noLaterThan(scores, early, late)),
    ...(places.length > 0 ? rounds.flatMap(inPlace) : []),
  ];
};

/** Clauses that hold exactly when the goal is met after the last trick. */
function clausesOf(goal: Goal, scores: Scores): Clause[] {
  switch (goal.type) {
    case 'cards':
      return counted(scores, taken(scores, goal.who, goal.of), goal.count);
    case 'sweep':
      return scores
        .cardsOf(goal.of)
        .map((card) => [not(scores.isPlayed(card)), scores.takes(goal.who, card)]);
    case 'colours':
      return colours(goal, scores);
    case 'tricks':
      return tricks(goal, scores);
    case 'turns':
      return turns(goal, scores);
    case 'run':
      return run(goal, scores);
    case 'compare':
      return compare(goal, scores);
    case 'never-lead':
      return neverLead(goal, scores);
    case 'finale':
      return finale(goal, scores);
    case 'trumps-win':
      return trumpsWin(goal, scores);
    case 'balance':
      return balance(goal, scores);
    case 'stay-ahead':
      return stayAhead(goal, scores);
    case 'order':
      return order(goal, scores);
    case 'all':
      return goal.goals.flatMap((part) => clausesOf(part, scores));
    case 'any':
      return [goal.goals.map((part) => switchFor(part, scores))];
  }
}

export function requireGoal(goal: Goal, scores: Scores, when: Literal = TRUE): void {
  for (const clause of clausesOf(goal, scores)) scores.table.formula.require([not(when), ...clause]);
}

/** A literal that, if true, makes the goal binding. */
export function switchFor(goal: Goal, scores: Scores): Literal {
  const isOn = scores.table.formula.variable();
  requireGoal(goal, scores, isOn);
  return isOn;
}
