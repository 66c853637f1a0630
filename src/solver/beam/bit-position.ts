import { type Card, DECK, type Goal, RANKS, type Seat, STACKS, SUITS, TRUMP } from '../../rules/index.ts';
import { goalsOf, type Position } from '../position.ts';
import { precedenceOf } from '../precedence.ts';

/** A card's index in the deck. A set of cards is one word for each suit, with a bit for each rank. */
export type Code = number;

export const SUIT_COUNT = SUITS.length;
export const TRUMP_SUIT = SUITS.indexOf(TRUMP);
const SUIT_SIZE = RANKS.length;

export const codeOf = (suit: number, bit: number): Code => suit * SUIT_SIZE + 31 - Math.clz32(bit);
export const suitIn = (code: Code): number => (code / SUIT_SIZE) | 0;
export const bitOf = (code: Code): number => 1 << (code % SUIT_SIZE);
export const has = (cards: readonly number[], code: Code): boolean =>
  ((cards[suitIn(code)] ?? 0) & bitOf(code)) !== 0;

function setOf(cards: readonly Card[]): number[] {
  const set = SUITS.map(() => 0);
  for (const code of cards.map((card) => DECK.indexOf(card)))
    set[suitIn(code)] = (set[suitIn(code)] ?? 0) | bitOf(code);
  return set;
}

/** A card that a seat must win. Seats are counted in playing order here. */
export interface CardTask {
  readonly code: Code;
  readonly suit: number;
  readonly bit: number;
  readonly owner: number;
  readonly holder: number;
  /** The cards that must be won no later. */
  readonly after: readonly Code[];
}

/** A position in which all that is asked is that seats win given cards, perhaps in some order. */
export interface BitPosition {
  readonly seats: number;
  /** By seat and then suit, played cards included. */
  readonly hands: readonly number[];
  /** The dummy's stacks: the card on top, and the one that it covers. */
  readonly stacks: readonly (readonly [Code, Code])[];
  readonly cardTasks: readonly CardTask[];
  readonly wanted: readonly number[];
  /** The cards that are in no finished trick. */
  readonly live: readonly number[];
  /** The cards of the trick under way. */
  readonly started: readonly Code[];
}

function cardsAsked(goal: Goal): { card: Card; who: Seat }[] {
  if (goal.type !== 'cards' || !('cards' in goal.of) || goal.of.cards.length !== goal.count.min) return [];
  return goal.of.cards.map((card) => ({ card, who: goal.who }));
}

/** Null unless the goals are all of that plain kind, and no draw is to come. */
export function bitPositionOf({ state, draws }: Position): BitPosition | null {
  const { order, dummy } = state;
  const goals = goalsOf(state);
  const tasks = goals.flatMap(cardsAsked);
  const isPlain = (goal: Goal) =>
    goal.type === 'order'
      ? precedenceOf(goal.tasks).places.length === 0 &&
        goal.tasks.every(({ card }) => tasks.some((task) => task.card === card))
      : cardsAsked(goal).length > 0;
  if (!goals.every(isPlain) || draws.length > 0) return null;

  const hands = order.map((seat) => state.hands[seat] ?? []);
  const pairs = goals.flatMap((goal) => (goal.type === 'order' ? precedenceOf(goal.tasks).pairs : []));
  const cardTasks = tasks.map(({ card, who }): CardTask => {
    const code = DECK.indexOf(card);
    return {
      code,
      suit: suitIn(code),
      bit: bitOf(code),
      owner: order.indexOf(who),
      holder: hands.findIndex((hand) => hand.includes(card)),
      after: pairs.filter(([, late]) => late === card).map(([early]) => DECK.indexOf(early)),
    };
  });
  if (cardTasks.some(({ holder }) => holder < 0)) return null;
  const stacked = (dummy === null ? [] : (state.hands[dummy] ?? [])).map((card) => DECK.indexOf(card));
  const played = state.tricks.flat().map(({ card }) => card);
  return {
    seats: order.length,
    hands: hands.flatMap(setOf),
    stacks: stacked.slice(STACKS).map((beneath, index) => [stacked[index] ?? 0, beneath]),
    cardTasks,
    started: state.trick.map(({ card }) => DECK.indexOf(card)),
    wanted: setOf(tasks.map(({ card }) => card)),
    live: setOf(hands.flat().filter((card) => !played.includes(card))),
  };
}
