import {
  beats,
  type Card,
  factsOf,
  handOf,
  isTrump,
  lengthOf,
  type Order,
  type Seat,
  STACKS,
  type State,
  SUITS,
  type Suit,
  suitOf,
  TRUMP,
} from '../../rules/index.ts';
import { holdingsOf, type Position, playsOf } from '../position.ts';
import { atLeast, type Count, type Formula } from '../sat/formula.ts';
import { FALSE, type Literal, not, TRUE } from '../sat/literal.ts';

/** A card's part in one trick. */
export interface Slot {
  readonly card: Card;
  readonly seat: Seat;
  readonly played: Literal;
  readonly wins: Literal;
  /** Played in an earlier trick. */
  readonly spent: Literal;
  /** Played in this trick or an earlier one. */
  readonly gone: Literal;
}

/** A seat's cards of one suit, in one trick. */
export interface Holding {
  readonly seat: Seat;
  readonly suit: Suit;
  readonly slots: readonly Slot[];
  readonly played: Literal;
  /** How many are gone after this trick. */
  readonly gone: Count;
}

/** One trick, as literals. Those of the past are constants. */
export interface EncodedTrick {
  readonly slots: ReadonlyMap<Card, Slot>;
  readonly holdings: readonly Holding[];
  readonly led: Readonly<Record<Suit, Literal>>;
  /** By seat. */
  readonly leader: readonly Literal[];
  readonly winner: readonly Literal[];
}

/** A formula whose solutions are the legal ways to play the attempt out to its last trick. */
export interface Encoding {
  readonly formula: Formula;
  readonly order: Order;
  readonly hands: State['hands'];
  readonly encodedTricks: readonly EncodedTrick[];
}

const ABSENT = { seat: -1, played: FALSE, wins: FALSE, spent: FALSE, gone: FALSE };

export const slotOf = (encodedTrick: EncodedTrick | undefined, card: Card): Slot =>
  encodedTrick?.slots.get(card) ?? { card, ...ABSENT };

const ofSeat = <Row extends { seat: Seat }>(rows: readonly Row[], seat: Seat) =>
  rows.filter((row) => row.seat === seat);

/** Whether a card is played in a trick, where that is already settled. */
type Settled = (card: Card, seat: Seat, trick: number) => boolean | undefined;

function settledBy({ state, draws }: Position): Settled {
  const seats = state.order.length;
  const plays = playsOf(state);
  const playedIn = new Map(plays.map(({ card }, index) => [card, Math.floor(index / seats)]));
  const now = state.tricks.length;
  return (card, seat, trick) => {
    if (playedIn.has(card)) return playedIn.get(card) === trick;
    const isTooLate = trick < now || (trick === now && state.trick.some((play) => play.seat === seat));
    return isTooLate || (trick === 0 && draws.includes(card)) ? false : undefined;
  };
}

function newSlot(formula: Formula, { card, seat, gone: spent }: Slot, settled: boolean | undefined): Slot {
  const played = settled === undefined ? formula.variable() : settled ? TRUE : FALSE;
  formula.require([not(played), not(spent)]);
  const wins = played === FALSE ? FALSE : formula.variable();
  return { card, seat, played, wins, spent, gone: formula.or([spent, played]) };
}

/** Counting a seat's cards of a suit is what lets clause learning see, in few steps, when it runs out. */
function newHolding(formula: Formula, before: Holding, slots: readonly Slot[]): Holding {
  const played = formula.or(slots.map((slot) => slot.played));
  const gone = formula.add(before.gone, [played], slots.length);
  const isVoid = atLeast(gone, slots.length);
  formula.require([not(played), not(atLeast(before.gone, slots.length))]);
  formula.require([isVoid, ...slots.map((slot) => not(slot.gone))]);
  formula.require([not(atLeast(gone, 1)), ...slots.map((slot) => slot.gone)]);
  for (const slot of slots) {
    formula.require([not(isVoid), slot.gone]);
    formula.require([not(slot.gone), atLeast(gone, 1)]);
  }
  return { seat: before.seat, suit: before.suit, slots, played, gone };
}

function requireLead(formula: Formula, { holdings, led, leader }: EncodedTrick): void {
  formula.requireOne(Object.values(led));
  for (const { seat, suit, played } of holdings)
    formula.require([not(leader[seat] ?? FALSE), not(played), led[suit]]);
  for (const [seat, leads] of leader.entries()) {
    for (const suit of SUITS) {
      const holding = holdings.find((one) => one.seat === seat && one.suit === suit);
      formula.require([not(leads), not(led[suit]), holding?.played ?? FALSE]);
    }
  }
}

function requireWinner(formula: Formula, { slots, holdings, led, winner }: EncodedTrick): void {
  formula.requireOne(winner);
  const trumped = formula.or(holdings.filter(({ suit }) => suit === TRUMP).map(({ played }) => played));
  for (const { seat, suit, slots: own } of holdings) {
    const rivals = holdings
      .filter((other) => other.suit === suit && other.seat !== seat)
      .flatMap((other) => other.slots);
    for (const { card, played, wins } of own) {
      if (wins === FALSE) continue;
      const needs = [played, ...(isTrump(card) ? [] : [led[suit], not(trumped)])];
      for (const rival of rivals) if (beats(rival.card, card)) needs.push(not(rival.played));
      for (const need of needs) formula.require([not(wins), need]);
      formula.require([wins, ...needs.map(not)]);
      formula.require([not(wins), winner[seat] ?? FALSE]);
      formula.require([not(played), not(winner[seat] ?? FALSE), wins]);
    }
  }
  for (const [seat, wins] of winner.entries()) {
    formula.require([not(wins), ...ofSeat([...slots.values()], seat).map((slot) => slot.wins)]);
  }
}

/** In the trick under way the hands are plain to see. */
function requireFollowingNow(formula: Formula, encodedTrick: EncodedTrick, state: State): void {
  for (const seat of state.order.filter((one) => !state.trick.some((play) => play.seat === one))) {
    const hand = handOf(state, seat);
    for (const suit of new Set(hand.map(suitOf))) {
      const cards = hand.filter((card) => suitOf(card) === suit);
      formula.require([
        not(encodedTrick.led[suit]),
        ...cards.map((card) => slotOf(encodedTrick, card).played),
      ]);
    }
  }
}

function requireFollowing(
  formula: Formula,
  encodedTrick: EncodedTrick,
  before: EncodedTrick,
  dummy: Seat | null,
): void {
  for (const [index, { seat, suit, slots, played }] of encodedTrick.holdings.entries()) {
    if (seat === dummy) continue;
    formula.require([
      not(encodedTrick.led[suit]),
      played,
      atLeast(before.holdings[index]?.gone ?? [], slots.length),
    ]);
  }
}

/** The dummy plays, and follows suit, among its face-up cards only. */
function requireStacks(
  formula: Formula,
  encodedTrick: EncodedTrick,
  stacks: readonly Card[],
  mustFollow: boolean,
): void {
  for (const [index, card] of stacks.entries()) {
    const top = stacks[index - STACKS];
    const faceUp = top ? slotOf(encodedTrick, top).spent : TRUE;
    const slot = slotOf(encodedTrick, card);
    formula.require([not(slot.played), faceUp]);
    const holding = encodedTrick.holdings.find(({ slots }) => slots.includes(slot));
    if (holding && mustFollow)
      formula.require([not(encodedTrick.led[holding.suit]), not(faceUp), slot.spent, holding.played]);
  }
}

/** The state of things before trick 1, in the shape of a trick that the commander won. */
function beforePlay(hands: State['hands'], commander: Seat): EncodedTrick {
  const slots = hands.flatMap((hand, seat) => hand.map((card): Slot => ({ card, ...ABSENT, seat })));
  const holdings = hands.flatMap((_, seat) =>
    SUITS.map((suit) => {
      const own = ofSeat(slots, seat).filter(({ card }) => suitOf(card) === suit);
      return { seat, suit, slots: own, played: FALSE, gone: [] };
    }),
  );
  return {
    slots: new Map(),
    holdings: holdings.filter((holding) => holding.slots.length > 0),
    led: bySuit(() => FALSE),
    leader: [],
    winner: hands.map((_, seat) => (seat === commander ? TRUE : FALSE)),
  };
}

const bySuit = (make: () => Literal): EncodedTrick['led'] => ({
  P: make(),
  B: make(),
  G: make(),
  Y: make(),
  R: make(),
});

function nextTrick(
  formula: Formula,
  before: EncodedTrick,
  settled: (slot: Slot) => boolean | undefined,
): EncodedTrick {
  const holdings = before.holdings.map((holding) =>
    newHolding(
      formula,
      holding,
      holding.slots.map((slot) => newSlot(formula, slot, settled(slot))),
    ),
  );
  for (const seat of before.winner.keys()) {
    const own = ofSeat(holdings, seat);
    formula.requireOne(own.map(({ played }) => played));
    for (const { slots } of own) formula.requireAtMostOne(slots.map(({ played }) => played));
  }
  const encodedTrick: EncodedTrick = {
    slots: new Map(holdings.flatMap(({ slots }) => slots).map((slot) => [slot.card, slot])),
    holdings,
    led: bySuit(() => formula.variable()),
    leader: before.winner,
    winner: before.winner.map(() => formula.variable()),
  };
  requireLead(formula, encodedTrick);
  requireWinner(formula, encodedTrick);
  return encodedTrick;
}

export function encode(formula: Formula, position: Position): Encoding {
  const { state, draws } = position;
  const { dummy, order } = state;
  const hands = holdingsOf(position);
  const settled = settledBy(position);
  const now = state.tricks.length;
  const encodedTricks: EncodedTrick[] = [];
  let before = beforePlay(hands, state.roles.commander);
  for (let trick = 0; trick < lengthOf(factsOf(state)); trick++) {
    const encodedTrick = nextTrick(formula, before, ({ card, seat }) => settled(card, seat, trick));
    if (trick === now) requireFollowingNow(formula, encodedTrick, state);
    if (trick > now) requireFollowing(formula, encodedTrick, before, dummy);
    if (dummy !== null && trick >= now) requireStacks(formula, encodedTrick, hands[dummy] ?? [], trick > now);
    encodedTricks.push(encodedTrick);
    before = encodedTrick;
  }
  for (const hand of hands.filter(({ length }) => length === encodedTricks.length)) {
    for (const card of hand) formula.require([slotOf(before, card).gone]);
  }
  if (dummy !== null) {
    // Only a face-up card is drawn, so one that was covered must be uncovered in trick 1.
    const stacks = state.hands[dummy] ?? [];
    const top = stacks[stacks.findIndex((card) => draws.includes(card)) - STACKS];
    if (top) formula.require([slotOf(encodedTricks[0], top).played]);
  }
  return { formula, order, hands, encodedTricks };
}
