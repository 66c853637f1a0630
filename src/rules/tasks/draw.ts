import { pick, type Random, shuffled } from '../random.ts';
import type { Seat } from '../seats.ts';
import { CAPTAIN } from './contradiction.ts';
import { type Shares, shareOneMore, shareOut, type Terms } from './sharing.ts';
import { barsCommander, difficultyOf, TASK_NUMBERS } from './tasks.ts';

export const MAX_DIFFICULTY = 50;
export const MAX_TASKS = 20;

/** The deck has plenty of tasks at least this hard, so they can always make up a total. */
const COMMON_DIFFICULTY = 3;

export interface Draw extends Terms {
  readonly difficulty: number;
}

/** Tasks whose difficulties add up exactly, and that can be shared out so that none contradicts another. */
export function drawTasks(draw: Draw, random: Random): number[] {
  const drawn: number[] = [];
  let shares: Shares = new Map();
  let left = draw.difficulty;
  for (const id of shuffled(TASK_NUMBERS, random)) {
    const after = left - difficultyOf(id, draw.seats);
    const room = MAX_TASKS - drawn.length - 1;
    const wider: Shares | null =
      after >= 0 && after <= room * COMMON_DIFFICULTY ? shareOneMore(id, shares, draw) : null;
    if (!wider) continue;
    drawn.push(id);
    shares = wider;
    left = after;
  }
  return left === 0 ? drawn : drawTasks(draw, random);
}

/** Another task as hard, which the captain can own beside the others. Their owners are counted from the captain. */
export function replacementFor(
  id: number,
  others: readonly { readonly id: number; readonly owner: Seat | null }[],
  terms: Terms,
  random: Random,
): number {
  const ids = others.map((other) => other.id);
  const alike = TASK_NUMBERS.filter(
    (other) =>
      difficultyOf(other, terms.seats) === difficultyOf(id, terms.seats) &&
      !ids.includes(other) &&
      !barsCommander(other),
  );
  const owned = others.flatMap((other) => (other.owner === null ? [] : [[other.id, other.owner] as const]));
  const fits = (other: number) =>
    shareOut([other, ...ids], terms, { taken: new Map(owned).set(other, CAPTAIN) });
  // The crew may have shared the others out so badly that nothing fits.
  return shuffled(alike, random).find(fits) ?? pick(alike, random);
}
