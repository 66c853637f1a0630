import type { Action, Chance, Move } from '../action.ts';
import type { State } from '../attempt/state.ts';
import type { Random } from '../random.ts';
import type { Seat } from '../seats.ts';

/** How one step of a mission is played. The engine hands `apply` only actions that the phase offered. */
export interface Phase {
  enter?(state: State): State;
  /** The seats that it waits for, from public facts alone. With none, and no chance owed, it is over. */
  awaiting?(state: State): Seat[];
  /** What an awaited seat may do. */
  moves?(state: State, seat: Seat): Move[];
  /** What any seat may do meanwhile. */
  asides?(state: State, seat: Seat): Move[];
  chance?(state: State, random: Random): Chance;
  apply?(state: State, action: Action): State;
  leave?(state: State): State;
  /** Its moves are public, so a seat with only one is not asked. */
  readonly obvious?: boolean;
}

export const nextStep = (state: State): State => ({ ...state, step: state.step + 1, turn: 0 });
export const nextTurn = (state: State): State => ({ ...state, turn: state.turn + 1 });
