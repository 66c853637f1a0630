import { HOUR, SECOND } from '../clock.ts';
import { awaiting, controllerOf, hasRow, type Seat, type State, stepOf, unowned } from '../rules/index.ts';
import { afterQuiet } from './profile.ts';
import { isPlayer, isPresent, playerAt, playersAt, type Table, type Wait } from './table.ts';
import { yetToVote } from './votes.ts';

const PATIENCE = 90 * SECOND;
export const MAX_REMINDERS = 3;

/** Names one turn of one seat. It stays the same while others answer the same question. */
function turnKey(state: State, seat: Seat): string {
  const { phase } = stepOf(state);
  const question =
    phase === 'claim'
      ? [unowned(state).length > 0]
      : [state.turn, state.tricks.length, hasRow(state.votes, seat), hasRow(state.holds, seat)];
  return [state.deals, state.step, phase, ...question].join('/');
}

type Call = Pick<Wait, 'about' | 'key'> & { readonly seat: Seat };

function callsOf(table: Table): Call[] {
  const { attempt, vote, board, sitters } = table;
  if (!attempt || table.closed) return [];
  const { state } = attempt;
  if (state.ending) {
    // Whoever saw the ending will go on from it. If nobody did, all are told.
    const wasSeen = playersAt(table).some((player) => isPresent(player, attempt.movedAt));
    return wasSeen ? [] : sitters.map((_, seat) => ({ seat, about: 'ending', key: `${board}/ending` }));
  }
  const turns = awaiting(state).map((seat): Call => {
    // A commander is asked once for their own seat and the dummy's, except card by card.
    const whose = stepOf(state).phase === 'tricks' ? seat : '';
    const controller = controllerOf(state, seat);
    return { seat: controller, about: 'turn', key: `${board}/${turnKey(state, controller)}/${whose}` };
  });
  return [
    ...turns,
    ...yetToVote(table).map((seat): Call => ({ seat, about: 'vote', key: `vote/${vote?.since}` })),
  ];
}

/** Brings the list of awaited players up to date. A wait that goes on keeps its age and its notices. */
export function withWaits(table: Table, now: number): Table {
  const waits = new Map<string, Wait>();
  for (const { seat, about, key } of callsOf(table)) {
    const player = table.sitters[seat];
    if (!isPlayer(player)) continue;
    const old = table.waits.find((wait) => wait.userId === player.id && wait.key === key);
    const fresh = {
      userId: player.id,
      about,
      key,
      since: now,
      away: !isPresent(player, now),
      sent: 0,
      sentAt: now,
    };
    waits.set(`${player.id}/${key}`, old ?? fresh);
  }
  return { ...table, waits: [...waits.values()] };
}

export const waitsFor = (table: Table, userId: string): Wait[] =>
  table.waits.filter((wait) => wait.userId === userId);

/** When the next notice or reminder for this wait goes out, if one ever does. */
export function noticeAt(table: Table, wait: Wait, now: number): number | null {
  const profile = playerAt(table, wait.userId)?.profile;
  if (!profile || profile.notices === 'off') return null;
  const { remindHours } = table.options;
  if (wait.sent > 0 && (wait.sent > MAX_REMINDERS || remindHours === 0 || wait.about === 'ending'))
    return null;
  const due = wait.sent > 0 ? wait.sentAt + remindHours * HOUR : wait.since + (wait.away ? 0 : PATIENCE);
  return afterQuiet(profile, Math.max(due, now));
}

export const noticesDue = (table: Table, userId: string, now: number): Wait[] =>
  waitsFor(table, userId).filter((wait) => noticeAt(table, wait, now) === now);

export const noticed = (table: Table, sent: readonly Wait[], now: number): Table => ({
  ...table,
  waits: table.waits.map((wait) =>
    sent.some(({ userId, key, sent }) => userId === wait.userId && key === wait.key && sent === wait.sent)
      ? { ...wait, sent: wait.sent + 1, sentAt: now }
      : wait,
  ),
});

const isSpent = (wait: Wait): boolean => wait.sent > MAX_REMINDERS;

export const isAsleep = ({ waits }: Table): boolean => waits.length > 0 && waits.every(isSpent);

/** A press starts the reminders afresh. */
export const woken = (table: Table, now: number): Table => ({
  ...table,
  waits: table.waits.map((wait) => (isSpent(wait) ? { ...wait, sent: 1, sentAt: now } : wait)),
});
