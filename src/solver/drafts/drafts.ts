import { type Play, type State, stepOf, type TaskId } from '../../rules/index.ts';
import { quickWin } from '../beam/beam.ts';
import { type Deadline, isPast } from '../deadline.ts';
import { type Found, lineOf, meets, type Playout } from '../playout.ts';
import type { Position } from '../position.ts';
import { Prover } from '../prover.ts';
import { keyOf, requiredGoalsOf, samplesOf, successorsOf } from './choices.ts';

/** One way of making every choice before the first lead, and a line that then wins. */
export interface Draft {
  readonly tasks: State['tasks'];
  readonly roles: State['roles'];
  readonly objectives: State['objectives'];
  readonly line: readonly Play[];
}

/** Bounds memory. Forgetting what was seen only costs time. */
const MAX_SEEN = 20_000;

/**
 * Walks the engine's own choices, so that whatever it finds is legal. A branch is cut as soon as its
 * demands cannot be met, and the choices that the latest playout already serves are tried first.
 */
function walk(start: State, prover: Prover, deadline: Deadline, loose?: TaskId): Found<Draft> {
  const seen = new Set<string>();
  function visit(state: State, known: Playout | null): Found<Draft> {
    if (isPast(deadline)) return null;
    const playout = known ?? prover.find(requiredGoalsOf(state, loose), deadline);
    if (!playout) return playout;
    if (stepOf(state).phase === 'tricks') {
      const { tasks, roles, objectives } = state;
      return { tasks, roles, objectives, line: lineOf(state, playout) };
    }
    const unserved: State[] = [];
    for (const next of successorsOf(state, loose)) {
      const key = keyOf(next);
      if (seen.has(key)) continue;
      if (seen.size === MAX_SEEN) seen.clear();
      seen.add(key);
      const isServed = meets(next, playout, requiredGoalsOf(next, loose));
      const found = isServed && visit(next, playout);
      if (found !== false) return found;
      if (!isServed) unserved.push(next);
    }
    return firstFound(unserved, (next) => visit(next, null));
  }
  return visit(start, null);
}

function firstFound<Item, What>(items: readonly Item[], search: (item: Item) => Found<What>): Found<What> {
  for (const item of items) {
    const found = search(item);
    if (found !== false) return found;
  }
  return false;
}

/** A legal way on from the deal, with no distress signal, under which `position` can be won. */
export function winningDraft(dealt: State, position: Position, deadline: Deadline): Found<Draft> {
  const prover = new Prover(position, samplesOf(dealt));
  const handOvers = dealt.plan.handOver ? dealt.tasks.map(({ id }) => id) : [];
  const draft = firstFound([undefined, ...handOvers], (loose) => walk(dealt, prover, deadline, loose));
  // The beam's lines are shorter, and so easier to follow.
  const line = draft && quickWin({ ...position, state: { ...position.state, objectives: draft.objectives } });
  return line ? { ...draft, line } : draft;
}
