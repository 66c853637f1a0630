import { DECK } from '../cards.ts';
import { type Demands, NO_DEMANDS } from '../goals/demands.ts';
import { lengthOf } from '../goals/facts.ts';
import type { Goal, Role } from '../goals/goal.ts';
import { GOAL_RULES } from '../goals/kinds/index.ts';
import { taskGoal } from './tasks.ts';

/** Whatever meets the task's goal meets these. The reverse need not hold. */
export const demandsOf = (goal: Goal<Role>, seats: number): Demands => ({
  ...NO_DEMANDS,
  ...GOAL_RULES.demands(goal, { seats, length: lengthOf({ seats, deck: DECK }) }),
});

const known = new Map<string, Demands>();

export function demandsOfTask(id: number, seats: number): Demands {
  const key = `${id}/${seats}`;
  const demands = known.get(key) ?? demandsOf(taskGoal(id, seats), seats);
  known.set(key, demands);
  return demands;
}
