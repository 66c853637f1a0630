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
import { CardSet, type Index, indexOf, rankAt, suitAt, TRUMPS } from '../world/card-set.ts';
import type { Terms } from '../world/terms.ts';
import type { Scenario } from './evaluator.ts';

type Task = Terms['tasks'][number];
export type Appointment = StepOf<'name'>['to'];

const changingTasks = (change: (task: Task, terms: Terms) => Partial<Task> | false): Scenario => ({
  terms: (terms) => ({ ...terms, tasks: terms.tasks.map((task) => ({ ...task, ...change(task, terms) })) }),
});

export const owning = (id: TaskId, owner: Seat): Scenario =>
  changingTasks((task) => task.id === id && { owner });

export const predicting = (id: TaskId, prediction: number): Scenario =>
  changingTasks((task) => task.id === id && { prediction });

export const attempting = (task: Task): Scenario => ({ terms: (terms) => ({ ...terms, tasks: [task] }) });

export const swappingTokens = (a: TaskId, b: TaskId): Scenario =>
  changingTasks(
    ({ id }, { tasks }) =>
      (id === a || id === b) && { token: tasks.find((other) => other.id === (id === a ? b : a))?.token },
  );

/** The seat is named for a role, or for tasks. */
export function appointing(appointment: Appointment, seat: Seat): Scenario {
  if (appointment === 'all-tasks') return changingTasks(() => ({ owner: seat }));
  if (appointment === 'next-task') {
    return changingTasks(
      (task, { tasks }) => task === tasks.find(({ owner }) => owner === null) && { owner: seat },
    );
  }
  return {
    terms({ roles, ...terms }) {
      // Nobody can be both first and last, so whoever was guessed for this appointment takes the other.
      const other = appointment === 'first' ? 'last' : 'first';
      const swap = appointment !== 'chosen' && roles[other] === seat && { [other]: roles[appointment] };
      return { ...terms, roles: { ...roles, ...swap, [appointment]: seat } };
    },
  };
}

/** The seat passes this card in distress, and each other seat a middling one that is no task. */
export function passing(view: SeatView, direction: Direction, seat: Seat, card: Card): Scenario {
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
