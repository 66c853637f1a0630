import { MINUTE } from '../../clock.ts';
import { type Attempt, playersAt, type Table } from '../table.ts';

/** Between cards that nobody pressed. The scheduler and an AI's thinking add a little to each. */
const PACE_MS = { card: 650, afterTrick: 1400 };
/** For this long after a press, its player's screen changes before their eyes. */
const WATCHING = 15 * MINUTE;

/** The earliest that a card may land which nobody pressed just now, so that each one can be followed. */
export function nextCardAt(table: Table, { state, movedAt }: Attempt): number {
  if (!playersAt(table).some(({ pressedAt }) => movedAt - pressedAt < WATCHING)) return movedAt;
  return movedAt + PACE_MS[state.trick.length === 0 && state.tricks.length > 0 ? 'afterTrick' : 'card'];
}
