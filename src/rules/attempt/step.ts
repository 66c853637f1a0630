import type { Step } from '../plan.ts';
import { barsCommander, predictionOf } from '../tasks/tasks.ts';
import { hasExchanged } from './hands.ts';
import type { State, Task } from './state.ts';

/** A task that the commander may not own, but was left with. */
export const forcedOnCommander = (state: State): Task | undefined =>
  state.tasks.find((task) => task.owner === state.roles.commander && barsCommander(task.id));

/** In the Academy the level is the prediction. */
export const unpredicted = (state: State): Task[] =>
  state.tasks.filter(
    (task) => task.owner !== null && predictionOf(task.id) && (task.prediction ?? task.level) === undefined,
  );

const owesDraw = (state: State): boolean =>
  state.plan.twist === 'draw' && state.tricks.length === 1 && !hasExchanged(state, 'draw');

/** The step under way: the plan's, unless something that is owed cuts in. */
export function stepOf(state: State): Step {
  const planned = state.plan.steps[state.step];
  if (state.ending || !planned) return { phase: 'over' };
  if (planned.phase === 'tricks') return owesDraw(state) ? { phase: 'draw' } : planned;
  // Claimed tasks may still be released.
  if (planned.phase === 'claim') return planned;
  if (forcedOnCommander(state)) return { phase: 'replace' };
  return unpredicted(state).length > 0 ? { phase: 'predict' } : planned;
}
