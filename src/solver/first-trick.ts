import { following, handOf, type Play, type State, turnOf } from '../rules/index.ts';
import { type Deadline, isPast } from './deadline.ts';
import type { Found } from './playout.ts';
import { afterPlay } from './position.ts';

/**
 * What mission 12's first trick settles whatever is drawn after it: the plays that win the attempt
 * outright, or `false` if every way of playing it loses.
 */
export function settledByFirstTrick(state: State, deadline: Deadline): Found<Play[]> {
  if (state.ending) return state.ending.outcome === 'won' && [];
  if (state.tricks.length > 0 || isPast(deadline)) return null;
  const seat = turnOf(state);
  let answer: false | null = false;
  for (const card of following(handOf(state, seat), state.trick)) {
    const rest = settledByFirstTrick(afterPlay(state, card), deadline);
    if (rest) return [{ seat, card }, ...rest];
    if (rest === null) answer = null;
  }
  return answer;
}
