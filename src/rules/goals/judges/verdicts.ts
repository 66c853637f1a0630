import type { Phrase } from '../../phrase.ts';
import type { Seat } from '../../seats.ts';
import type { Verdict } from '../facts.ts';
import type { Goal } from '../goal.ts';
import { type Tally, trickGain } from '../tally.ts';
import { blank, numbered } from '../wording.ts';

export type GoalOf<Type extends Goal['type']> = Extract<Goal, { type: Type }>;

export const failed = (reason: Phrase): Verdict => ({ status: 'failed', reason });
export const metIf = (settled: boolean): Verdict => ({ status: settled ? 'met' : 'open' });

/** The seat cannot win tricks enough for what it needs: the game is too short, or its quota too low. */
export function outOfTricks(tally: Tally, seat: Seat, need: Phrase): Verdict {
  const { most } = trickGain(tally, seat);
  if (tally.left === 0) return failed(`${blank(seat)} did not win ${need}`);
  if (most === tally.left) return failed(`too few tricks are left for ${blank(seat)} to win ${need}`);
  if (most === 0) return failed(`${blank(seat)} may take no more tricks, but still has to win ${need}`);
  return failed(`${blank(seat)} may take only ${numbered(most, 'more trick')}, too few to win ${need}`);
}

/** The seat's quota makes it win tricks that it cannot afford. */
export function forcedTricks(tally: Tally, seat: Seat, harm: Phrase): Verdict {
  const { least } = trickGain(tally, seat);
  return failed(`${blank(seat)} needs ${numbered(least, 'more trick')}, which would mean winning ${harm}`);
}
