import { type Message, type MessageId, message } from '../../message.ts';
import { predictionOf, type TaskId, type TaskTerms, taskGoal } from './tasks.ts';

function ownText(id: TaskId, seats: number, { prediction, level }: TaskTerms): Message {
  if (typeof id !== 'number') return message('task-card', { card: id });
  if (predictionOf(id) && level !== undefined) return message('task-level', { tricks: level });
  if (predictionOf(id) && prediction !== undefined) return message('task-predicted', { tricks: prediction });
  const goal = taskGoal(id, seats);
  const sum = goal.type === 'tricks' ? goal.like?.sum : undefined;
  const name = `task-${id}` as MessageId;
  return sum
    ? { id: name, args: { total: sum.max === undefined ? sum.min - 1 : sum.max + 1 } }
    : { id: name };
}

/** What the task asks, with its level or prediction if it has one. */
export function taskText(id: TaskId, seats: number, terms: TaskTerms = {}): Message {
  const task = ownText(id, seats, terms);
  const { level } = terms;
  return level === undefined || predictionOf(id) ? task : message('task-at-level', { task, tricks: level });
}

/** The same for one short line. It has no room for the level, unless the task asks nothing else. */
export function taskShortText(id: TaskId, seats: number, terms: TaskTerms = {}): Message {
  const task = ownText(id, seats, terms);
  return { ...task, id: `${task.id}.short` as MessageId };
}
