import { HOUR, MINUTE } from '../../clock.ts';
import { message } from '../../message.ts';
import type { Seat } from '../../rules/index.ts';
import type { Context } from '../context.ts';
import { isPlayer, type Table } from '../table.ts';
import { waitsFor } from '../waits/waits.ts';
import { perform } from './moves.ts';
import { withNote } from './notes.ts';

/** How long the lead waits for a pause: long enough to pick a card, or for someone who is away to see the notice. */
const PAUSE = { present: MINUTE, away: 12 * HOUR };

/** An AI needs no limit, and an open seat holds nothing up. */
function endOf(table: Table, seat: Seat): number | null {
  const sitter = table.sitters[seat];
  if (!isPlayer(sitter)) return sitter?.kind === 'open' ? 0 : null;
  const wait = waitsFor(table, sitter.id).find(({ about }) => about === 'turn');
  return wait ? wait.since + PAUSE[wait.away ? 'away' : 'present'] : null;
}

/** The pauses that are running, and when each runs out. One runs from the end of the trick that it was asked in. */
export function pausesAt(table: Table): { seat: Seat; at: number }[] {
  const state = table.attempt?.state;
  if (!state || state.ending || state.trick.length > 0) return [];
  return state.holds.flatMap(({ seat, why }) => {
    const at = why === 'pause' ? endOf(table, seat) : null;
    return at === null ? [] : { seat, at };
  });
}

export const pauseRunOut = (table: Table, seat: Seat, context: Context): Table =>
  perform(withNote(table, seat, message('note-pause-over')), { type: 'resume', seat }, context);
