import { type Cards, DECK, includes } from '../../rules/index.ts';
import {
  bitCount,
  CardSet,
  type Index,
  indexOf,
  lowest,
  NONE,
  rankAt,
  suitAt,
  TRUMPS,
} from '../world/card-set.ts';
import {
  CompiledGoal,
  Effect,
  FULL_TRICK,
  type GoalOf,
  type Judge,
  type Kind,
} from '../world/compiled-goal.ts';
import { UNLIMITED } from '../world/player.ts';
import type { Position } from '../world/position.ts';

export const setOf = (cards?: Cards): CardSet =>
  CardSet.of(cards ? DECK.filter((card) => includes(cards, card)) : []);

/** The most of these cards that later tricks can hold. */
export const toCome = (position: Position, cards: CardSet): number =>
  Math.min(position.out.shared(cards), position.later * position.seats);

function oneCard(card: Index): CompiledGoal {
  const cards = CardSet.at([card]);
  return new CompiledGoal({
    kind: 'card',
    cards,
    card,
    min: 1,
    perTrick: 1,
    judge(position, goal, winner) {
      if (position.trick.has(card)) return winner === goal.owner ? Effect.meets : Effect.fails;
      return position.later > 0 ? Effect.nothing : Effect.fails;
    },
  });
}

export function compileCards(
  { of, count: { min, max = UNLIMITED } }: GoalOf<'cards'>,
  whole = false,
): CompiledGoal[] {
  const cards = setOf(of);
  if (min === cards.size && !whole) return cards.list().map(oneCard);
  const kind: Kind = max === 0 ? 'avoid' : max < cards.size ? 'collect-exactly' : 'collect';
  const judge: Judge = (position, goal, winner) =>
    goal.settle(
      goal.count + (winner === goal.owner ? position.trick.shared(cards) : 0),
      toCome(position, cards),
    );
  return [new CompiledGoal({ kind, cards, min, max, perTrick: FULL_TRICK, judge })];
}

/** Counts the cards that go to the wrong seat. */
export function compileSweep({ of }: GoalOf<'sweep'>): CompiledGoal {
  const cards = setOf(of);
  const judge: Judge = (position, goal, winner) =>
    goal.settle(winner === goal.owner ? 0 : position.trick.shared(cards), toCome(position, cards));
  return new CompiledGoal({ kind: 'sweep', cards, max: 0, judge });
}

/** Counts the first colour's lead over the second. */
export function compileColours({ who, relation, colours }: GoalOf<'colours'>): CompiledGoal[] {
  const cards = setOf({ suits: [colours[0]] });
  const others = setOf({ suits: [colours[1]] });
  const judge: Judge = (position, goal, winner) => {
    const gain = winner === goal.owner ? position.trick.shared(cards) - position.trick.shared(others) : 0;
    goal.detail = goal.count + gain + 4;
    return goal.settle(goal.count + gain, toCome(position, cards), toCome(position, others));
  };
  if (relation === 'more')
    return [new CompiledGoal({ kind: 'more-colour', cards, others, min: 1, perTrick: FULL_TRICK, judge })];
  return [
    new CompiledGoal({ kind: 'equal-colours', cards, others, max: 0, perTrick: FULL_TRICK, judge }),
    ...compileCards({ type: 'cards', who, of: { suits: [colours[0]] }, count: { min: 1 } }),
  ];
}

export function compileNeverLead({ of }: GoalOf<'never-lead'>): CompiledGoal {
  const cards = setOf(of);
  const judge: Judge = (position, goal) =>
    goal.settle(Number(goal.isFor(position.leader) && cards.has(position.lead)), toCome(position, cards));
  return new CompiledGoal({ kind: 'never-lead', cards, max: 0, judge });
}

export function compileFinale({ card: name }: GoalOf<'finale'>): CompiledGoal {
  const card = indexOf(name);
  const judge: Judge = (position, goal, winner) => {
    goal.detail = position.later;
    if (position.later > 0) return position.trick.has(card) ? Effect.fails : Effect.nothing;
    const done = goal.owner ? winner === goal.owner && position.trick.has(card) : position.latest === card;
    return done ? Effect.meets : Effect.fails;
  };
  return new CompiledGoal({ kind: 'finale', cards: CardSet.of([name]), card, min: 1, perTrick: 1, judge });
}

/** Counts the tricks won by a trump. */
export function compileTrumpsWin({ rising }: GoalOf<'trumps-win'>, deck: CardSet): CompiledGoal {
  const judge: Judge = (position, goal) => {
    const waiting = position.out.ranks(TRUMPS);
    const inTurn = !rising || waiting === 0 || rankAt(position.best) < lowest(waiting);
    goal.detail = rising ? 1 + lowest(waiting) : 0;
    const gain = Number(suitAt(position.best) === TRUMPS && inTurn);
    return goal.settle(goal.count + gain, Math.min(bitCount(waiting), position.later));
  };
  return new CompiledGoal({
    kind: 'trumps-win',
    cards: setOf({ suits: ['R'] }),
    min: bitCount(deck.ranks(TRUMPS)),
    judge,
  });
}

/** The only card of a set that has just one. */
export const soleCard = (cards: CardSet): Index => (cards.size === 1 ? (cards.list()[0] ?? NONE) : NONE);
