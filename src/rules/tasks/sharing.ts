import { type Demands, NO_DEMANDS, together } from '../goals/demands.ts';
import type { Sharing } from '../plan.ts';
import type { Seat } from '../seats.ts';
import { CAPTAIN, isContradictory } from './contradiction.ts';
import { demandsOfTask } from './demands.ts';
import { isHopeless } from './hopeless.ts';
import { barsCommander, difficultyOf } from './tasks.ts';

export interface Terms {
  readonly seats: number;
  readonly sharing: Sharing;
}

/** Who owns each task. Seats are counted from the captain. */
export type Shares = ReadonlyMap<number, Seat>;

/** Proving that many tasks cannot be shared could take very long, so a search gives up after this many tries for each. */
const TRIES_PER_TASK = 12;
const MIN_TRIES = 80;

/** The most tasks that each seat may get, for each way of choosing the seats that take part. */
function limitsFor(tasks: number, { seats, sharing }: Terms): number[][] {
  const each = (limit: (seat: Seat) => number) => Array.from({ length: seats }, (_, seat) => limit(seat));
  const inTurn = (place: number, drafters: number) => Math.max(1, Math.ceil((tasks - place) / drafters));
  const among = (limit: number, ...sharers: Seat[]) => each((seat) => (sharers.includes(seat) ? limit : 0));
  switch (sharing) {
    case 'draft':
    case 'draft-hardest-first':
      return [each((seat) => inTurn(seat, seats))];
    case 'draft-without-commander':
      return [each((seat) => (seat === CAPTAIN ? 0 : inTurn(seat - 1, seats - 1)))];
    case 'free':
      return [each(() => tasks)];
    case 'one':
      return [among(tasks, 1), among(tasks, CAPTAIN)];
    case 'two':
      return [among(Math.max(1, tasks - 1), 1, 2), among(Math.max(1, tasks - 1), CAPTAIN, 1)];
  }
}

function search(
  ids: readonly number[],
  seats: number,
  limits: readonly number[],
  fixed: Shares,
  hint: Shares,
) {
  let tries = Math.max(MIN_TRIES, TRIES_PER_TASK * ids.length);
  const give = (crew: readonly Demands[], id: number, seat: Seat) =>
    crew.with(seat, together(crew[seat] ?? NO_DEMANDS, demandsOfTask(id, seats)));

  function place([id, ...rest]: readonly number[], crew: readonly Demands[], shares: Shares): Shares | null {
    if (id === undefined) return shares;
    const owners = [...shares.values()];
    const load = (seat: Seat) => owners.filter((owner) => owner === seat).length;
    const rank = (seat: Seat) => (hint.get(id) === seat ? -1 : load(seat));
    const free = [...limits.keys()].filter((seat) => load(seat) < (limits[seat] ?? 0));
    for (const seat of free.sort((a, b) => rank(a) - rank(b))) {
      if ((seat === CAPTAIN && barsCommander(id)) || tries-- <= 0) continue;
      const next = give(crew, id, seat);
      const found = !isContradictory(next) && place(rest, next, new Map(shares).set(id, seat));
      if (found) return found;
    }
    return null;
  }

  const idle: readonly Demands[] = limits.map(() => NO_DEMANDS);
  const start = [...fixed].reduce((crew, [id, seat]) => give(crew, id, seat), idle);
  const open = ids.filter((id) => !fixed.has(id));
  return fixed.size > 0 && isContradictory(start) ? null : place(open, start, fixed);
}

/** The ways to meet the rule that the captain takes a hardest task, if the mission has it. */
function openings(ids: readonly number[], { seats, sharing }: Terms): Shares[] {
  if (sharing !== 'draft-hardest-first') return [new Map()];
  const top = Math.max(...ids.map((id) => difficultyOf(id, seats)));
  const hardest = ids.filter((id) => difficultyOf(id, seats) === top && !barsCommander(id));
  return hardest.map((id) => new Map([[id, CAPTAIN]]));
}

/**
 * A way to share the tasks out in which none contradicts another, or `null` if none is found or they are
 * hopeless for the one seat that takes them. Tasks in `taken` keep their owners. `hint` is a way that worked
 * for most of them, and is tried first.
 */
export function shareOut(
  ids: readonly number[],
  terms: Terms,
  { taken = new Map(), hint = new Map() }: { taken?: Shares; hint?: Shares } = {},
): Shares | null {
  for (const limits of limitsFor(ids.length, terms)) {
    for (const fixed of taken.size > 0 ? [taken] : openings(ids, terms)) {
      const shares = search(ids, terms.seats, limits, fixed, hint);
      if (shares) return terms.sharing === 'one' && isHopeless(ids, terms.seats) ? null : shares;
    }
  }
  return null;
}

/** `shareOut` for one task more. Most often it fits in with the others where they are. */
export function shareOneMore(id: number, shares: Shares, terms: Terms): Shares | null {
  const ids = [id, ...shares.keys()];
  // Elsewhere one more task can change which seats take part, or which task the captain must take.
  const canAdd = terms.sharing === 'free' || terms.sharing === 'draft';
  return (canAdd && shareOut(ids, terms, { taken: shares })) || shareOut(ids, terms, { hint: shares });
}
