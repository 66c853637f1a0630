import { isCard } from '../cards.ts';
import { cast, type Goal } from '../goals/goal.ts';
import { taskGoal } from '../tasks/tasks.ts';
import type { Objective, Open, Task } from './state.ts';

type Terms = Pick<Open, 'plan' | 'order' | 'roles'> & { readonly tasks: readonly Task[] };

function tokenGoals({ plan, tasks }: Terms): Goal[] {
  const cards = tasks.flatMap(({ id, token, owner }) => (isCard(id) ? [{ card: id, token, owner }] : []));
  if (!cards.some(({ token }) => token)) return [];
  const order: Goal = {
    type: 'order',
    tasks: cards.map(({ card, token }) => ({ card, ...(token && { token }) })),
  };
  const last = cards.find(({ token }) => token === 'last');
  const inLastTrick = plan.twist === 'last-in-last-trick' && last && last.owner !== null;
  return inLastTrick ? [order, { type: 'finale', who: last.owner, card: last.card }] : [order];
}

/** All that the attempt must achieve: the tasks that have an owner, their tokens, and the mission's own goals. */
export function objectivesOf(terms: Terms): Objective[] {
  const { plan, order, roles } = terms;
  const tasks = terms.tasks.flatMap(({ id, owner, prediction, level }, task) =>
    owner === null
      ? []
      : [{ task, goal: cast(taskGoal(id, order.length, { prediction, level }), { ...roles, owner }) }],
  );
  const others = [...tokenGoals(terms), ...plan.goals.map((goal) => cast(goal, roles))];
  return [...tasks, ...others.map((goal) => ({ goal }))];
}
