// The goal that order tokens set.

import { type Message, message } from '../../../message.ts';
import type { Card } from '../../cards.ts';
import type { Verdict } from '../facts.ts';
import type { Token } from '../goal.ts';
import type { Tally } from '../tally.ts';
import type { GoalOf, RulesFor } from './kind.ts';
import { metIf } from './verdicts.ts';

/** These task cards, which are all of the attempt's, are won in an order that their tokens allow. */
export type OrderGoal = {
  readonly type: 'order';
  readonly tasks: readonly { readonly card: Card; readonly token?: Token }[];
};

type Task = GoalOf<'order'>['tasks'][number];

/** How many arrows a task's token has, if it is of that kind. */
export const arrowsOf = ({ token }: Pick<Task, 'token'>): number =>
  token?.startsWith('>') ? token.length : 0;

/** The place among all tasks that the token fixes, if it fixes one. */
const placeOf = ({ token }: Task, tasks: number): number | undefined =>
  token === 'last' ? tasks : Number(token) || undefined;

const blame = ({ card }: Task, reason: Message): Verdict => ({ status: 'failed', reason, card });

/** What is wrong with winning these tasks in one trick, after `done` others and before those waiting. */
function fault(won: readonly Task[], done: number, waiting: readonly Task[]): Verdict | undefined {
  const reached = done + won.length;
  const tasks = reached + waiting.length;
  const overtaken = waiting.find((task) => (placeOf(task, tasks) ?? Infinity) <= reached);
  const early = won.find((task) => (placeOf(task, tasks) ?? 0) > reached);
  const intruder = early ?? won.find((task) => placeOf(task, tasks) === undefined) ?? won[0];
  if (overtaken && intruder) {
    const args = { card: intruder.card, waiting: overtaken.card, token: Number(overtaken.token) || 0 };
    return blame(intruder, message('failed-order-overtaken', args));
  }
  if (early)
    return blame(early, message('failed-order-early', { card: early.card, token: Number(early.token) || 0 }));
  for (const task of won) {
    const skipped = waiting.find((other) => arrowsOf(other) > 0 && arrowsOf(other) < arrowsOf(task));
    if (skipped)
      return blame(task, message('failed-order-arrows', { card: task.card, waiting: skipped.card }));
  }
  return undefined;
}

function judgeOrder({ tasks }: GoalOf<'order'>, tally: Tally): Verdict {
  let waiting = tasks;
  for (const trick of tally.tricks) {
    const won = waiting.filter((task) => trick.some(({ card }) => card === task.card));
    if (won.length === 0) continue;
    const done = tasks.length - waiting.length;
    waiting = waiting.filter((task) => !won.includes(task));
    const failure = fault(won, done, waiting);
    if (failure) return failure;
  }
  const [unplayed] = waiting;
  if (unplayed && tally.left === 0)
    return blame(unplayed, message('failed-order-unplayed', { card: unplayed.card }));
  return metIf(!unplayed);
}

export const ORDER_RULES: RulesFor<'order'> = {
  order: {
    judge: judgeOrder,
    progress: () => [],
    describe: () => message('goal-order'),
    demands: () => ({}),
  },
};
