import type { Facts } from '../goals/facts.ts';
import { deckOf } from '../plan.ts';
import { leftOf, type Seat } from '../seats.ts';
import { winnerOf } from '../trick.ts';
import type { Open } from './state.ts';

export const factsOf = (state: Open): Facts => ({
  seats: state.order.length,
  deck: deckOf(state.plan),
  tricks: state.tricks,
});

/** The number of the trick under way, or about to be led. */
export const trickNumber = (state: Open): number => state.tricks.length + 1;

/** The seat whose card is next. */
export function turnOf(state: Open): Seat {
  const latest = state.trick.at(-1);
  if (latest) return leftOf(state.order, latest.seat);
  const previous = state.tricks.at(-1);
  return previous ? winnerOf(previous) : state.roles.commander;
}

export const tricksWon = (state: Open, seat: Seat): number =>
  state.tricks.filter((trick) => winnerOf(trick) === seat).length;
