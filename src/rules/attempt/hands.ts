import type { Direction } from '../action.ts';
import { type Card, sorted } from '../cards.ts';
import { leftOf, rightOf, type Seat } from '../seats.ts';
import type { Play } from '../trick.ts';
import type { Exchange, Open, State } from './state.ts';

export const STACKS = 7;

/** One of the dummy's stacks, as both players see it. */
export interface Stack {
  readonly top: Card | null;
  /** A card lies face down here. */
  readonly covers: boolean;
}

export function isPlayed({ tricks, trick }: Open, card: Card): boolean {
  const isIt = (play: Play) => play.card === card;
  return trick.some(isIt) || tricks.some((plays) => plays.some(isIt));
}

export function stacksOf(state: State): Stack[] {
  const cards = state.dummy === null ? [] : (state.hands[state.dummy] ?? []);
  return cards.slice(0, STACKS).map((top, index) => {
    if (!isPlayed(state, top)) return { top, covers: true };
    // An uncovered card turns over only after the trick.
    if (state.trick.some((play) => play.card === top)) return { top: null, covers: true };
    const beneath = cards[index + STACKS];
    return { top: beneath && !isPlayed(state, beneath) ? beneath : null, covers: false };
  });
}

/** The cards that a seat could play: for the dummy, those face up. */
export function handOf(state: State, seat: Seat): Card[] {
  if (seat === state.dummy) return sorted(stacksOf(state).flatMap((stack) => stack.top ?? []));
  return sorted((state.hands[seat] ?? []).filter((card) => !isPlayed(state, card)));
}

/** A seat's cards as if this exchange had not happened. */
export function handBefore({ hands, exchanges }: State, seat: Seat, why: Exchange['why']): Card[] {
  const passed = exchanges.find((row) => row.seat === seat && row.why === why);
  return (hands[seat] ?? []).map((card) => (card === passed?.got ? passed.gave : card));
}

/** The stored hands are those after mission 12's draw. */
export const handAtFirstLead = (state: State, seat: Seat): Card[] => handBefore(state, seat, 'draw');

export const hasExchanged = ({ exchanges }: Pick<State, 'exchanges'>, why: Exchange['why']): boolean =>
  exchanges.some((row) => row.why === why);

/** Every seat passes a card at once. The card received takes the place of the one given. */
export function exchange(
  state: State,
  given: readonly Card[],
  direction: Direction,
  why: Exchange['why'],
): State {
  const giverTo = direction === 'left' ? rightOf : leftOf;
  const exchanges = given.map((gave, seat) => ({
    seat,
    why,
    gave,
    got: given[giverTo(state.order, seat)] ?? gave,
  }));
  return {
    ...state,
    hands: exchanges.map(({ seat, gave, got }) =>
      (state.hands[seat] ?? []).map((card) => (card === gave ? got : card)),
    ),
    exchanges: [...state.exchanges, ...exchanges],
  };
}
