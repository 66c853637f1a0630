import type { Sharing } from '../plan.ts';
import { pick, type Random, shuffled } from '../random.ts';
import { barsCommander, difficultyOf, TASK_NUMBERS } from './tasks.ts';

export const MAX_DIFFICULTY = 50;
const MAX_TASKS = 20;

export interface Draw {
  readonly difficulty: number;
  readonly seats: number;
  readonly sharing: Sharing;
}

/** Tasks whose difficulties add up exactly. */
export function drawTasks(draw: Draw, random: Random): number[] {
  const drawn: number[] = [];
  let left = draw.difficulty;
  for (const id of shuffled(TASK_NUMBERS, random)) {
    if (difficultyOf(id, draw.seats) > left) continue;
    drawn.push(id);
    left -= difficultyOf(id, draw.seats);
  }
  return left === 0 && drawn.length <= MAX_TASKS ? drawn : drawTasks(draw, random);
}

/** Another task as hard, which the commander may own. */
export function replacementFor(
  id: number,
  others: readonly number[],
  seats: number,
  _sharing: Sharing,
  random: Random,
): number {
  const alike = TASK_NUMBERS.filter((other) => difficultyOf(other, seats) === difficultyOf(id, seats));
  return pick(
    alike.filter((other) => !others.includes(other) && !barsCommander(other)),
    random,
  );
}
