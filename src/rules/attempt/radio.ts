import type { Move } from '../action.ts';
import { type Card, isTrump, suitOf } from '../cards.ts';
import { lengthOf } from '../goals/facts.ts';
import type { Seat } from '../seats.ts';
import type { Play } from '../trick.ts';
import { handOf } from './hands.ts';
import { hasRow, type Mark, type Open, playersOf, rowsOf, type State, without } from './state.ts';
import { stepOf } from './step.ts';
import { factsOf, trickNumber, turnOf } from './turn.ts';

/** How a card of this hand would be marked, or `null` if it cannot be shown. */
export function markOf(hand: readonly Card[], card: Card): Mark | null {
  if (isTrump(card) || !hand.includes(card)) return null;
  const ofColour = hand.filter((other) => suitOf(other) === suitOf(card));
  if (ofColour.length === 1) return 'only';
  if (ofColour.every((other) => other <= card)) return 'highest';
  return ofColour.every((other) => other >= card) ? 'lowest' : null;
}

/** The trick that a card armed now would be shown before, at the earliest. */
const nextLead = (state: Open): number => trickNumber(state) + (state.trick.length > 0 ? 1 : 0);

/** Whether the seat has a token, and a moment to use it is still to come. */
export function hasRadio(state: Open, seat: Seat): boolean {
  const { shared, silence, until = lengthOf(factsOf(state)) } = state.radio;
  if (seat === state.dummy || (silence && seat === state.roles.chosen) || nextLead(state) > until)
    return false;
  return shared === undefined ? !hasRow(state.calls, seat) : state.calls.length < shared;
}

/** The shared tokens that can still be used, or `null` where each player has their own. */
export function poolOf(state: Open): number | null {
  const { shared } = state.radio;
  if (shared === undefined) return null;
  return state.order.some((seat) => hasRadio(state, seat)) ? shared - state.calls.length : 0;
}

/** Whether a card would be shown at once, rather than armed. */
export function isRadioOpen(state: State): boolean {
  const { phase } = stepOf(state);
  // The distress signal comes before any radio, so the ready check is open only where there is none.
  const betweenTricks =
    phase === 'tricks' ? state.trick.length === 0 : phase === 'ready' && !state.plan.distress;
  return betweenTricks && trickNumber(state) >= state.radio.from;
}

const mayHold = (state: Open, seat: Seat): boolean =>
  hasRadio(state, seat) &&
  nextLead(state) >= state.radio.from &&
  // Nobody waits for themself.
  (state.trick.length > 0 || turnOf(state) !== seat);

export function radioMoves(state: State, seat: Seat): Move[] {
  const moves: Move[] = [];
  if (hasRadio(state, seat)) {
    const hand = handOf(state, seat);
    const open = isRadioOpen(state);
    const spoken = [...state.calls, ...rowsOf(state.armed, seat)].map((play) => play.card);
    for (const card of hand) {
      const fits = open ? markOf(hand, card) !== null : !isTrump(card);
      if (fits && !spoken.includes(card)) moves.push({ type: 'radio', seat, card });
    }
  }
  if (hasRow(state.armed, seat)) moves.push({ type: 'disarm', seat });
  if (hasRow(state.holds, seat)) moves.push({ type: 'resume', seat });
  else if (stepOf(state).phase === 'tricks' && mayHold(state, seat)) moves.push({ type: 'pause', seat });
  return moves;
}

/** Applies a radio move; any other move is left to the phase. */
export function applyRadio(state: State, move: Move): State | null {
  const { seat } = move;
  switch (move.type) {
    case 'radio': {
      const kept = state.radio.shared === undefined ? without(state.armed, seat) : state.armed;
      return { ...state, armed: [...kept, { seat, card: move.card }], unshown: without(state.unshown, seat) };
    }
    case 'disarm':
      return { ...state, armed: without(state.armed, seat) };
    case 'pause':
      return { ...state, holds: [...state.holds, { seat, why: 'pause' }] };
    case 'resume':
      return { ...state, holds: without(state.holds, seat) };
    default:
      return null;
  }
}

function show(state: State, { seat, card }: Play): State {
  const mark = hasRadio(state, seat) ? markOf(handOf(state, seat), card) : null;
  if (!mark) return { ...state, unshown: [...state.unshown, { seat, card }] };
  const call = { seat, card, mark: state.radio.marks ? mark : null, beforeTrick: trickNumber(state) };
  return { ...state, calls: [...state.calls, call], holds: without(state.holds, seat) };
}

/** Shows the armed cards if their moment has come, and lets go of holds that no longer serve. */
export function transmit(state: State): State {
  if (state.armed.length + state.holds.length === 0) return state;
  const shown = isRadioOpen(state) ? state.armed.reduce(show, { ...state, armed: [] }) : state;
  return { ...shown, holds: shown.holds.filter(({ seat }) => mayHold(shown, seat)) };
}

/** After cards change hands, an armed card that went is let go, and the lead waits again for everyone with a radio. */
export function afterExchange(state: State): State {
  const gone = state.armed.filter(({ seat, card }) => !state.hands[seat]?.includes(card));
  return {
    ...state,
    armed: state.armed.filter((play) => !gone.includes(play)),
    unshown: [...state.unshown, ...gone],
    holds: playersOf(state)
      .filter((seat) => mayHold(state, seat))
      .map((seat) => ({ seat, why: 'exchange' })),
  };
}
