import {
  apply,
  type Card,
  exchange,
  type Goal,
  hasExchanged,
  isPlayed,
  type Play,
  type State,
  turnOf,
} from '../rules/index.ts';

/** Where the play stands, as the solver sees it. */
export interface Position {
  readonly state: State;
  /** Mission 12, during trick 1: the card that each seat will lose. Empty otherwise. */
  readonly draws: readonly Card[];
}

export const playsOf = (state: State): Play[] => [...state.tricks.flat(), ...state.trick];

export const goalsOf = (state: State): Goal[] => state.objectives.map(({ goal }) => goal);

export const hasDrawToCome = (state: State): boolean =>
  state.plan.twist === 'draw' && !hasExchanged(state, 'draw');

const afterDraw = (state: State, draws: readonly Card[]): State => exchange(state, draws, 'left', 'draw');

/** Null if a draw is to come and `draws` does not name a card that each seat still holds. */
export function positionOf(state: State, draws: readonly Card[] = []): Position | null {
  if (!hasDrawToCome(state)) return { state, draws: [] };
  const isHeld = (card: Card, seat: number) => state.hands[seat]?.includes(card) && !isPlayed(state, card);
  if (draws.length !== state.order.length || !draws.every(isHeld)) return null;
  return state.tricks.length === 0 ? { state, draws } : { state: afterDraw(state, draws), draws: [] };
}

/** Who holds each card when it is played. A card to be drawn is already with the seat that will draw it. */
export const holdingsOf = ({ state, draws }: Position): State['hands'] =>
  (draws.length > 0 ? afterDraw(state, draws) : state).hands;

/** The state after a legal card, without waiting for anyone's radio. */
export function afterPlay(state: State, card: Card): State {
  const result = apply({ ...state, holds: [] }, { type: 'play', seat: turnOf(state), card });
  if ('refusal' in result) throw new Error(`A legal card was refused: ${result.refusal.id}`);
  return result.state;
}
