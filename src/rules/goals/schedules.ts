import type { Goal, Range, TrickNumber } from './goal.ts';
import { within } from './patterns.ts';

/**
 * A schedule says which tricks one seat wins: bit n of its number is trick n + 1. This is a set of
 * schedules, one bit for each, so that `&` gives those that meet two goals at once.
 */
export type Schedules = bigint;

export const ANY_SCHEDULE: Schedules = -1n;

interface Basics {
  /** Those that win each trick. */
  readonly winning: readonly Schedules[];
  /** Those that win no trick, one trick, and so on. */
  readonly counting: readonly Schedules[];
}

/** Each further trick doubles the schedules: those that lose it, then those that win it. */
function basicsFor(length: number): Basics {
  if (length === 0) return { winning: [], counting: [1n] };
  const { winning, counting } = basicsOf(length - 1);
  const half = 2n ** BigInt(length - 1);
  return {
    winning: [...winning.map((set) => set | (set << half)), ((1n << half) - 1n) << half],
    counting: [...counting, 0n].map((set, count) => set | ((counting[count - 1] ?? 0n) << half)),
  };
}

const basics: Basics[] = [];

function basicsOf(length: number): Basics {
  basics[length] ??= basicsFor(length);
  return basics[length];
}

const every = (sets: readonly Schedules[]): Schedules => sets.reduce((all, set) => all & set, ANY_SCHEDULE);
const some = (sets: readonly Schedules[]): Schedules => sets.reduce((all, set) => all | set, 0n);

export const withCount = (count: Range, length: number): Schedules =>
  some(basicsOf(length).counting.filter((_, tricks) => within(count, tricks)));

function withRun(run: number, length: number): Schedules {
  const { winning } = basicsOf(length);
  return some(winning.slice(run - 1).map((_, start) => every(winning.slice(start, start + run))));
}

export function withRuns({ min, max }: Range, length: number): Schedules {
  return (
    (min > 0 ? withRun(min, length) : ANY_SCHEDULE) & ~(max === undefined ? 0n : withRun(max + 1, length))
  );
}

type Turns = Pick<Extract<Goal, { type: 'turns' }>, 'wins' | 'loses'>;

export function withTurns({ wins, loses }: Turns, length: number): Schedules {
  const names = (turns: readonly TrickNumber[], index: number) =>
    turns.some((turn) => (turn === 'last' ? length : turn) === index + 1);
  return every(
    basicsOf(length).winning.map((set, index) => {
      if (names(wins, index)) return set;
      return loses === 'others' || names(loses, index) ? ~set : ANY_SCHEDULE;
    }),
  );
}

/** What a set of schedules leaves open, as lists by trick count or by trick. */
export interface Outlook {
  readonly counts: readonly boolean[];
  readonly mayWin: readonly boolean[];
  readonly mustWin: readonly boolean[];
}

export function outlookOf(schedules: Schedules, length: number): Outlook {
  const { winning, counting } = basicsOf(length);
  const real = schedules & some(counting);
  const won = winning.map((set) => real & set);
  return {
    counts: counting.map((set) => (real & set) !== 0n),
    mayWin: won.map((set) => set !== 0n),
    mustWin: won.map((set) => set === real),
  };
}
