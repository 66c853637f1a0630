import { type Card, DECK } from '../cards.ts';
import { cast, type Goal, type Role } from '../goals/goal.ts';
import { judge } from '../goals/judge.ts';
import { winsCards } from '../goals/kinds/cards.ts';
import { all } from '../goals/kinds/groups.ts';
import { winsTricks } from '../goals/kinds/tricks.ts';
import { card, exactly } from '../goals/selectors.ts';
import { type BySeats, PREDICTIONS, type TaskRow, tasksFor } from './table.ts';

/** A card, which its owner must win, or the number of a Deep Sea task. */
export type TaskId = Card | number;

const TABLES: BySeats<Readonly<Record<number, TaskRow>>> = [
  tasksFor(23, 8),
  tasksFor(28, 12),
  tasksFor(31, 16),
];

/** The Academy's hardest level. */
export const TOP_LEVEL = 4;

export const TASK_NUMBERS: readonly number[] = Object.keys(TABLES[0]).map(Number);

function taskOf(id: number, seats: number): { difficulty: number; goal: Goal<Role> } {
  const [difficulties, goal] = TABLES[seats - 3]?.[id] ?? [];
  const difficulty = difficulties?.[seats - 3];
  if (!difficulty || !goal) throw new Error(`There is no task ${id} for ${seats} seats.`);
  return { difficulty, goal };
}

export const difficultyOf = (id: number, seats: number): number => taskOf(id, seats).difficulty;

export const predictionOf = (id: TaskId): 'open' | 'secret' | null =>
  (typeof id === 'number' && PREDICTIONS[id]) || null;

export interface TaskTerms {
  /** Until there is one, any number of tricks meets a task that asks for it. */
  readonly prediction?: number;
  /** In the Academy: the owner must also win exactly this many tricks, which is the prediction too. */
  readonly level?: number;
}

export function taskGoal(id: TaskId, seats: number, { prediction, level }: TaskTerms = {}): Goal<Role> {
  const count = predictionOf(id) ? (level ?? prediction) : undefined;
  if (count !== undefined) return winsTricks('owner', exactly(count));
  const goal = typeof id === 'number' ? taskOf(id, seats).goal : winsCards('owner', card(id), exactly(1));
  return level === undefined ? goal : all(goal, winsTricks('owner', exactly(level)));
}

/** A task that is measured against the commander cannot be the commander's own. */
export function barsCommander(id: TaskId): boolean {
  const goal = taskGoal(id, 3);
  return goal.type === 'compare' && goal.rival === 'commander';
}

/** Whether the task has a level, and can be done with exactly that many tricks. */
export function fitsAcademy(id: number, seats: number): boolean {
  const level = difficultyOf(id, seats);
  const goal = cast(taskGoal(id, seats, { level }), { owner: 0, commander: 1 });
  return level <= TOP_LEVEL && judge(goal, { seats, deck: DECK, tricks: [] }).status !== 'failed';
}
