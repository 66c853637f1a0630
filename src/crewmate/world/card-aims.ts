import { type Cards, DECK, type Goal, includes } from '../../rules/index.ts';
import { Aim, Effect, type Kind, UNLIMITED } from './aim.ts';
import { bitCount, CardSet, type Index, indexOf, lowest, NONE, rankAt, suitAt, TRUMPS } from './card-set.ts';
import type { World } from './world.ts';

export type GoalOf<Type extends Goal['type']> = Extract<Goal, { type: Type }>;

export const setOf = (cards?: Cards): CardSet =>
  CardSet.of(cards ? DECK.filter((card) => includes(cards, card)) : []);

/** The most of these cards that later tricks can hold. */
export const toCome = (world: World, cards: CardSet): number =>
  Math.min(world.out.shared(cards), world.later * world.seats);

function oneCard(card: Index): Aim {
  const cards = CardSet.at([card]);
  return new Aim({
    kind: 'card',
    cards,
    card,
    min: 1,
    weigh(world, aim, winner) {
      if (world.trick.has(card)) return winner === aim.owner ? Effect.meets : Effect.fails;
      return world.later > 0 ? Effect.nothing : Effect.fails;
    },
  });
}

export function cardsAims({ of, count: { min, max = UNLIMITED } }: GoalOf<'cards'>, whole = false): Aim[] {
  const cards = setOf(of);
  if (min === cards.size && !whole) return cards.list().map(oneCard);
  const kind: Kind = max === 0 ? 'avoid' : max < cards.size ? 'collect-exactly' : 'collect';
  const weigh: Aim['weigh'] = (world, aim, winner) =>
    aim.settle(aim.count + (winner === aim.owner ? world.trick.shared(cards) : 0), toCome(world, cards));
  return [new Aim({ kind, cards, min, max, weigh })];
}

/** Counts the cards that go to the wrong seat. */
export function sweepAim({ of }: GoalOf<'sweep'>): Aim {
  const cards = setOf(of);
  const weigh: Aim['weigh'] = (world, aim, winner) =>
    aim.settle(winner === aim.owner ? 0 : world.trick.shared(cards), toCome(world, cards));
  return new Aim({ kind: 'sweep', cards, max: 0, weigh });
}

/** Counts the first colour's lead over the second. */
export function coloursAims({ who, relation, colours }: GoalOf<'colours'>): Aim[] {
  const cards = setOf({ suits: [colours[0]] });
  const others = setOf({ suits: [colours[1]] });
  const weigh: Aim['weigh'] = (world, aim, winner) => {
    const gain = winner === aim.owner ? world.trick.shared(cards) - world.trick.shared(others) : 0;
    aim.detail = aim.count + gain + 4;
    return aim.settle(aim.count + gain, toCome(world, cards), toCome(world, others));
  };
  if (relation === 'more') return [new Aim({ kind: 'more-colour', cards, others, min: 1, weigh })];
  return [
    new Aim({ kind: 'equal-colours', cards, others, max: 0, weigh }),
    ...cardsAims({ type: 'cards', who, of: { suits: [colours[0]] }, count: { min: 1 } }),
  ];
}

export function neverLeadAim({ of }: GoalOf<'never-lead'>): Aim {
  const cards = setOf(of);
  const weigh: Aim['weigh'] = (world, aim) =>
    aim.settle(Number(aim.isFor(world.leader) && cards.has(world.lead)), toCome(world, cards));
  return new Aim({ kind: 'never-lead', cards, max: 0, weigh });
}

export function finaleAim(goal: GoalOf<'finale'>): Aim {
  const card = indexOf(goal.card);
  const weigh: Aim['weigh'] = (world, aim, winner) => {
    aim.detail = world.later;
    if (world.later > 0) return world.trick.has(card) ? Effect.fails : Effect.nothing;
    const done = aim.owner ? winner === aim.owner && world.trick.has(card) : world.latest === card;
    return done ? Effect.meets : Effect.fails;
  };
  return new Aim({ kind: 'finale', cards: CardSet.of([goal.card]), card, min: 1, weigh });
}

/** Counts the tricks won by a trump. */
export function trumpsAim({ rising }: GoalOf<'trumps-win'>, deck: CardSet): Aim {
  const weigh: Aim['weigh'] = (world, aim) => {
    const waiting = world.out.ranks(TRUMPS);
    const inTurn = !rising || waiting === 0 || rankAt(world.best) < lowest(waiting);
    aim.detail = rising ? 1 + lowest(waiting) : 0;
    const gain = Number(suitAt(world.best) === TRUMPS && inTurn);
    return aim.settle(aim.count + gain, Math.min(bitCount(waiting), world.later));
  };
  return new Aim({
    kind: 'trumps-win',
    cards: setOf({ suits: ['R'] }),
    min: bitCount(deck.ranks(TRUMPS)),
    weigh,
  });
}

/** The only card of a set that has just one. */
export const soleCard = (cards: CardSet): Index => (cards.size === 1 ? (cards.list()[0] ?? NONE) : NONE);
