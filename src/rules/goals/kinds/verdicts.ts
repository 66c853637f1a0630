import { type Message, message } from '../../../message.ts';
import type { Seat } from '../../seats.ts';
import type { Verdict } from '../facts.ts';
import { named } from '../needs.ts';
import { type Tally, trickGain } from '../tally.ts';

export const failed = (reason: Message): Verdict => ({ status: 'failed', reason });
export const metIf = (settled: boolean): Verdict => ({ status: settled ? 'met' : 'open' });

/** The seat cannot win tricks enough for what it needs: the game is too short, or its quota too low. */
export function outOfTricks(tally: Tally, seat: Seat, need: Message): Verdict {
  const { most } = trickGain(tally, seat);
  if (tally.left === 0) return failed(message('failed-not-won', { who: named(seat), need }));
  if (most === tally.left) return failed(message('failed-too-few-tricks', { seat, need }));
  return failed(message('failed-over-quota', { seat, count: most, need }));
}

/** The seat's quota makes it win tricks that it cannot afford. */
export function forcedTricks(tally: Tally, seat: Seat, harm: Message): Verdict {
  const { least } = trickGain(tally, seat);
  return failed(message('failed-under-quota', { seat, count: least, need: harm }));
}
