import type { Move } from '../action.ts';
import type { Open } from './state.ts';
import { trickNumber } from './turn.ts';

/**
 * Names the situation that a move is meant for. A button carries it, so that a press made for one
 * trick or question is never applied to the next, while presses that do not clash never refuse each other.
 */
export function momentOf(state: Open, type: Move['type']): string {
  const { deals, step, turn } = state;
  switch (type) {
    case 'radio':
    case 'disarm':
    case 'pause':
    case 'resume':
    case 'predict':
      return `${deals}`;
    case 'play':
    case 'ahead':
    case 'take-back':
      // A lead is chosen in the light of the calls on show.
      return `${deals}t${trickNumber(state)}${state.trick.length === 0 ? `c${state.calls.length}` : ''}`;
    case 'take':
    case 'release':
    case 'announce':
      return state.plan.steps[step]?.phase === 'draft' ? `${deals}s${step}n${turn}` : `${deals}s${step}`;
    default:
      return `${deals}s${step}n${turn}`;
  }
}

/** Whether two moments differ only in the radio calls on show. */
export const isSameTrick = (a: string, b: string): boolean =>
  a.includes('c') && b.includes('c') && a.split('c')[0] === b.split('c')[0];
