import { HOUR, SECOND } from '../../clock.ts';
import { afterQuiet } from '../../players/profile.ts';
import {
  awaiting,
  controllerOf,
  hasRow,
  type Seat,
  type State,
  stepOf,
  turnOf,
  unowned,
} from '../../rules/index.ts';
import {
  type Attempt,
  isPlayer,
  isPresent,
  type Player,
  playerAt,
  playersAt,
  type Table,
  type Wait,
} from '../table.ts';
import { yetToVote } from '../votes/votes.ts';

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

function turnCall({ board }: Table, state: State, seat: Seat): Call {
  // A commander is asked once for their own seat and the dummy's, except card by card.
  const whose = stepOf(state).phase === 'tricks' ? seat : '';
  const controller = controllerOf(state, seat);
  return { seat: controller, about: 'turn', key: `${board}/${turnKey(state, controller)}/${whose}` };
}

/** A pause does not make a new turn of a lead that its player has been told of. */
function heldLead(table: Table, state: State): Call[] {
  if (state.holds.length === 0) return [];
  const call = turnCall(table, state, turnOf(state));
  return table.waits.some(({ key, sent }) => key === call.key && sent > 0) ? [call] : [];
}

/** An ending is news to whoever was not there for it, and has not looked since. */
const endingCalls = ({ sitters, board }: Table, { movedAt }: Attempt): Call[] =>
  sitters.flatMap((sitter, seat) =>
    isPlayer(sitter) && !isPresent(sitter, movedAt)
      ? [{ seat, about: 'ending', key: `${board}/ending` }]
      : [],
  );

function callsOf(table: Table): Call[] {
  const { attempt, vote, sitters } = table;
  if (!attempt || table.closed) return [];
  const { state } = attempt;
  if (state.ending) return endingCalls(table, attempt);
  const turns = awaiting(state).map((seat) => turnCall(table, state, seat));
  const isStuck = turns.every(({ seat }) => sitters[seat]?.kind === 'open') && turns.length > 0;
  return [
    ...turns,
    ...heldLead(table, state),
    ...(isStuck ? sitters.map((_, seat): Call => ({ seat, about: 'seat', key: 'seat' })) : []),
    ...yetToVote(table).map((seat): Call => ({ seat, about: 'vote', key: `vote/${vote?.since}` })),
  ];
}

/** Someone who is here may well go on from an ending or fill a seat, and then nobody else need be disturbed. */
function isAway(table: Table, player: Player, about: Wait['about'], now: number): boolean {
  const helpers = about === 'ending' || about === 'seat' ? playersAt(table) : [player];
  return !helpers.some((one) => isPresent(one, now));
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
      away: isAway(table, player, about, now),
      sent: 0,
      sentAt: now,
    };
    waits.set(`${player.id}/${key}`, old ?? fresh);
  }
  return { ...table, waits: [...waits.values()] };
}

export const waitsFor = (table: Table, userId: string): Wait[] =>
  table.waits.filter((wait) => wait.userId === userId);

const isSpent = (wait: Wait): boolean => wait.sent > MAX_REMINDERS;

function dueAt({ since, away, sent, sentAt }: Wait, { pressedAt }: Player, remindHours: number): number {
  // Whoever has looked since needs no reminding for another while.
  if (sent > 0) return Math.max(sentAt, pressedAt) + remindHours * HOUR;
  if (!away) return since + PATIENCE;
  return pressedAt < since ? since : pressedAt + PATIENCE;
}

/** When the next notice or reminder for this wait goes out, if one ever does. */
export function noticeAt(table: Table, wait: Wait, now: number): number | null {
  const player = playerAt(table, wait.userId);
  if (!player || player.profile.notices === 'off') return null;
  const { remindHours } = table.options;
  if (wait.sent > 0 && (isSpent(wait) || remindHours === 0 || wait.about === 'ending')) return null;
  return afterQuiet(player.profile, Math.max(dueAt(wait, player, remindHours), now));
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

export const isAsleep = (table: Table): boolean =>
  table.waits.some(isSpent) &&
  table.waits.every((wait) => isSpent(wait) || playerAt(table, wait.userId)?.profile.notices === 'off');

/** A press starts the reminders afresh. */
export const woken = (table: Table, now: number): Table => ({
  ...table,
  waits: table.waits.map((wait) => (isSpent(wait) ? { ...wait, sent: 1, sentAt: now } : wait)),
});
