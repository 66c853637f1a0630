import {
  apply,
  type Chance,
  chance,
  handOf,
  pick,
  type Random,
  type State,
  stepOf,
} from '../../rules/index.ts';
import { type Budget, type Deadline, deadlineOf, isPast } from '../deadline.ts';
import { hasDrawToCome } from '../position.ts';
import { winningDraft } from './drafts.ts';

/** Another deal is cheaper than a hard proof, so each gets little time; but more and more, in case all are hard. */
const FIRST_TRY_MS = 250;
const PATIENCE = 1.25;

function isWinnable(dealt: State, random: Random, deadline: Deadline): boolean | null {
  // A free re-deal would put another deal in this one's place.
  if (stepOf(dealt).phase === 'deal') return false;
  const draws = hasDrawToCome(dealt) ? dealt.hands.map((_, seat) => pick(handOf(dealt, seat), random)) : [];
  const draft = winningDraft(dealt, { state: dealt, draws }, deadline);
  return draft && true;
}

/**
 * Draws deals until one can be won under some legal way of making the choices before the first lead.
 * Null if none is proven in time. Mission 12's draw is still luck: the deal is winnable for at least one.
 */
export function winnableDeal(state: State, random: Random, budget: Budget): Chance | null {
  if (stepOf(state).phase !== 'deal') throw new RangeError('This attempt is not waiting for a deal.');
  const deadline = deadlineOf(budget);
  let limitMs = FIRST_TRY_MS;
  while (!isPast(deadline)) {
    const deal = chance(state, random);
    const result = deal && apply(state, deal);
    if (!result || 'refusal' in result) throw new Error('The engine refused its own deal.');
    const winnable = isWinnable(result.state, random, Math.min(deadline, deadlineOf({ limitMs })));
    if (winnable) return deal;
    if (winnable === null) limitMs *= PATIENCE;
  }
  return null;
}
