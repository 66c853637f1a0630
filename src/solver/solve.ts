import { type Card, type Play, type State, stepOf } from '../rules/index.ts';
import { quickWin } from './beam/beam.ts';
import { type Budget, type Deadline, deadlineOf, isPast } from './deadline.ts';
import { settledByFirstTrick } from './first-trick.ts';
import { type Found, lineOf } from './playout.ts';
import { goalsOf, positionOf } from './position.ts';
import { Prover } from './prover.ts';

export interface Solution {
  /** `null`: could not tell. */
  readonly winnable: boolean | null;
  /** The further cards of one winning way, up to the one that wins the attempt. */
  readonly line: Card[] | null;
}

/** The further plays of one winning way. */
export function winningLine(state: State, draws: readonly Card[], deadline: Deadline): Found<Play[]> {
  if (state.ending) return state.ending.outcome === 'won' && [];
  if (isPast(deadline)) return null;
  const position = positionOf(state, draws);
  if (!position) return settledByFirstTrick(state, deadline);

  const quick = quickWin(position);
  if (quick) return quick;

  const prover = new Prover(position, goalsOf(state));
  for (const goal of goalsOf(state)) prover.require(goal);
  const playout = prover.find([], deadline);
  if (playout) return lineOf(state, playout);
  if (playout === null || position.draws.length === 0) return playout;
  // A card that is to be drawn may be played after all, if that wins before there is a draw.
  return settledByFirstTrick(state, deadline) || (isPast(deadline) ? null : false);
}

/**
 * Whether the crew, with all hands open, can still win. In mission 12, `draws` names the card that each
 * seat will lose after trick 1; without it, only what that trick settles can be told.
 */
export function solve(state: State, budget: Budget, draws: readonly Card[] = []): Solution {
  if (!['tricks', 'draw', 'over'].includes(stepOf(state).phase)) {
    throw new RangeError('There is nothing to solve until the tasks are shared out and the crew is ready.');
  }
  const line = winningLine(state, draws, deadlineOf(budget));
  return line ? { winnable: true, line: line.map(({ card }) => card) } : { winnable: line, line: null };
}
