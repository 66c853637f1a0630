import {
  awaiting,
  controllerOf,
  forced,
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
  isPrivate,
  type Player,
  playersAt,
  type Table,
  type Wait,
} from '../table.ts';
import { yetToVote } from '../votes/votes.ts';

/** Names one turn of one seat. It stays the same while others answer the same question. */
function turnKey(state: State, seat: Seat): string {
  const { phase } = stepOf(state);
  const question =
    phase === 'claim'
      ? [unowned(state).length > 0]
      : [state.turn, state.tricks.length, hasRow(state.votes, seat), hasRow(state.holds, seat)];
  return [state.deals, state.step, phase, ...question].join('/');
}

type Awaited = Pick<Wait, 'about' | 'key'> & { readonly seat: Seat };

function turnWait({ board }: Table, state: State, seat: Seat): Awaited {
  // A commander is asked once for their own seat and the dummy's, except card by card.
  const whose = stepOf(state).phase === 'tricks' ? seat : '';
  const controller = controllerOf(state, seat);
  return { seat: controller, about: 'turn', key: `${board}/${turnKey(state, controller)}/${whose}` };
}

/** A pause does not make a new turn of a lead that its player has been told of. */
function heldLead(table: Table, state: State): Awaited[] {
  if (state.holds.length === 0) return [];
  const wait = turnWait(table, state, turnOf(state));
  return table.waits.some(({ key, sent }) => key === wait.key && sent > 0) ? [wait] : [];
}

/** An ending is news to whoever was not there for it, and has not looked since. */
const endingWaits = ({ sitters, board }: Table, { movedAt }: Attempt): Awaited[] =>
  sitters.flatMap((sitter, seat) =>
    isPlayer(sitter) && !isPresent(sitter, movedAt)
      ? [{ seat, about: 'ending', key: `${board}/ending` }]
      : [],
  );

function awaitedAt(table: Table): Awaited[] {
  const { attempt, vote, sitters } = table;
  if (!attempt || table.closed || isPrivate(table)) return [];
  const { state } = attempt;
  if (state.ending) return endingWaits(table, attempt);
  // A card that plays itself needs nothing of its player.
  const turns = (forced(state) ? [] : awaiting(state)).map((seat) => turnWait(table, state, seat));
  const isStuck = turns.every(({ seat }) => sitters[seat]?.kind === 'open') && turns.length > 0;
  return [
    ...turns,
    ...heldLead(table, state),
    ...(isStuck ? sitters.map((_, seat): Awaited => ({ seat, about: 'seat', key: 'seat' })) : []),
    ...yetToVote(table).map((seat): Awaited => ({ seat, about: 'vote', key: `vote/${vote?.since}` })),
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
  for (const { seat, about, key } of awaitedAt(table)) {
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
