import {
  type Card,
  type Direction,
  isCard,
  leftOf,
  rightOf,
  type Seat,
  type SeatView,
  type StepOf,
  type TaskId,
} from '../../rules/index.ts';
import type { Supposition } from '../search/prospects.ts';
import { CardSet, type Index, indexOf, rankAt, suitAt, TRUMPS } from '../world/card-set.ts';
import type { Terms } from '../world/compile.ts';

type Task = Terms['tasks'][number];
export type Post = StepOf<'name'>['to'];

const changingTasks = (change: (task: Task, terms: Terms) => Partial<Task> | false): Supposition => ({
  terms: (terms) => ({ ...terms, tasks: terms.tasks.map((task) => ({ ...task, ...change(task, terms) })) }),
});

export const owning = (id: TaskId, owner: Seat): Supposition =>
  changingTasks((task) => task.id === id && { owner });

export const predicting = (id: TaskId, prediction: number): Supposition =>
  changingTasks((task) => task.id === id && { prediction });

export const attempting = (task: Task): Supposition => ({ terms: (terms) => ({ ...terms, tasks: [task] }) });

export const swappingTokens = (a: TaskId, b: TaskId): Supposition =>
  changingTasks(
    ({ id }, { tasks }) =>
      (id === a || id === b) && { token: tasks.find((other) => other.id === (id === a ? b : a))?.token },
  );

/** The seat is named for a role, or for tasks. */
export function appointing(post: Post, seat: Seat): Supposition {
  if (post === 'all-tasks') return changingTasks(() => ({ owner: seat }));
  if (post === 'next-task') {
    return changingTasks(
      (task, { tasks }) => task === tasks.find(({ owner }) => owner === null) && { owner: seat },
    );
  }
  return {
    terms({ roles, ...terms }) {
      // Nobody can be both first and last, so whoever was guessed for this post takes the other.
      const other = post === 'first' ? 'last' : 'first';
      const swap = post !== 'chosen' && roles[other] === seat && { [other]: roles[post] };
      return { ...terms, roles: { ...roles, ...swap, [post]: seat } };
    },
  };
}

/** The seat passes this card in distress, and each other seat a middling one that is no task. */
export function passing(view: SeatView, direction: Direction, seat: Seat, card: Card): Supposition {
  const tasks = view.tasks.flatMap(({ id }) => (isCard(id) ? [indexOf(id)] : []));
  const worth = (one: Index) =>
    suitAt(one) === TRUMPS || tasks.includes(one) ? 9 : Math.abs(rankAt(one) - 4);
  const giver = direction === 'left' ? rightOf : leftOf;
  return {
    deal({ hands, beneath }) {
      const given = hands.map((hand, from) =>
        from === seat
          ? indexOf(card)
          : hand.list().reduce((least, one) => (worth(one) < worth(least) ? one : least)),
      );
      const after = (to: Seat, one: Index) =>
        one === given[to] ? (given[giver(view.order, to)] ?? one) : one;
      return {
        hands: hands.map((hand, to) => CardSet.at(hand.list().map((one) => after(to, one)))),
        beneath: new Map([...beneath].map(([top, under]) => [after(view.dummy ?? seat, top), under])),
      };
    },
  };
}
