import { type Message, message } from '../../message.ts';
import type { Goal, Role } from './goal.ts';
import { GOAL_RULES } from './kinds/index.ts';
import type { Subject } from './kinds/kind.ts';
import { kindsOf } from './needs.ts';

function isAboutSeat(goal: Goal<Subject>): boolean {
  if ('goals' in goal) return goal.goals.slice(0, 1).some(isAboutSeat);
  return 'who' in goal && typeof goal.who === 'number';
}

/** The goal as a sentence, without a full stop. */
export const describe = (goal: Goal<Role> | Goal): Message =>
  message('goal', { clause: GOAL_RULES.describe(goal), named: isAboutSeat(goal) });

/** One sentence for each goal, except that a ban on winning cards joins the goal before it, if that is the same seat's. */
export function describeAll(goals: readonly Goal<Role>[]): Message[] {
  const sentences: Message[] = [];
  for (const [index, goal] of goals.entries()) {
    const previous = goals[index - 1];
    const banned = goal.type === 'tricks' && goal.count.max === 0 && goal.like?.using;
    const joined = banned && previous && 'who' in previous && previous.who === goal.who && sentences.pop();
    sentences.push(
      joined ? message('goal-and-never-using', { goal: joined, of: kindsOf(banned) }) : describe(goal),
    );
  }
  return sentences;
}
