import { refuse } from '../refusal.ts';
import type { Move, Seat } from '../rules/index.ts';
import { findTableIn } from '../store/tables.ts';
import type { Context } from './context.ts';
import { isMember } from './lobby/crew.ts';
import { goOn, regrouped, start } from './lobby/start.ts';
import { makeMove, marked, select } from './play/moves.ts';
import { asPlayer, close, newAi, sitDown, substitute, toLobby, vacancyFor, vacate } from './seating.ts';
import {
  type CrewChoice,
  findSeat,
  isMidAttempt,
  type Menu,
  type Motion,
  type Options,
  type Person,
  seatOf,
  type Table,
  withPlayer,
} from './table.ts';
import { answerVote, propose, recounted, unlessReturned } from './votes/votes.ts';
import { withWaits, woken } from './waits/waits.ts';

/** All that a person can ask of a table. */
export type Intent =
  | {
      readonly type: 'look' | 'join' | 'leave' | 'add-ai' | 'start' | 'go-on' | 'same-tasks' | 'change-seats';
    }
  | { readonly type: 'give-up' | 'close' }
  | { readonly type: 'move' | 'select'; readonly moment: string; readonly move: Move }
  | { readonly type: 'menu'; readonly menu: Menu | null }
  | { readonly type: 'crew'; readonly choice: CrewChoice }
  /** `of` is the number of seats, which shift when someone leaves a lobby. */
  | { readonly type: 'remove'; readonly seat: Seat; readonly of: number }
  | { readonly type: 'vote'; readonly since: number; readonly agrees: boolean }
  | { readonly type: 'open-seat'; readonly userId: string }
  | { readonly type: 'hand-over'; readonly to: Person }
  | { readonly type: 'options'; readonly options: Partial<Options> }
  | { readonly type: 'relocate'; readonly channelId: string; readonly mayAttach: boolean };

export interface Venue {
  readonly channelId: string;
  readonly isModerator: boolean;
  readonly mayAttach: boolean;
}

export interface Actor extends Person {
  /** Where they pressed, unless in a DM, and what they and the bot may do there. */
  readonly venue: Venue | null;
}

async function join(table: Table, actor: Actor, context: Context): Promise<Table> {
  if (findSeat(table, actor.id) >= 0) refuse('already-seated');
  const player = await asPlayer(actor, context.now, context);
  return isMidAttempt(table)
    ? substitute(table, vacancyFor(table, actor.id), player, context)
    : sitDown(table, player);
}

async function handOver(table: Table, seat: Seat, to: Person, context: Context): Promise<Table> {
  // They have pressed nothing yet, so they count as away and are told of their turn.
  const player = await asPlayer(to, 0, context);
  if (isMidAttempt(table)) return substitute(table, seat, player, context);
  if (findSeat(table, to.id) >= 0) refuse('other-already-seated', { name: to.name });
  // Back in the lobby, so that the attempt that has ended stays in the name of whoever played it.
  return toLobby({ ...table, sitters: table.sitters.with(seat, player) });
}

function chooseCrew(table: Table, actor: Actor, choice: CrewChoice): Table {
  const { crew } = table.lobby;
  if (table.attempt || !crew) refuse('no-crew-to-choose');
  if (choice === 'join' && !isMember(crew, actor.id)) refuse('only-members-admit', { name: crew.name });
  return { ...table, lobby: { ...table.lobby, choice } };
}

function withOptions(table: Table, change: Partial<Options>): Table {
  const changed = { ...table, options: { ...table.options, ...change } };
  // The one option that touches the attempt under way, so its entry must say so.
  return isMidAttempt(table) && change.allTricks ? marked(changed, 'all-tricks') : changed;
}

async function relocate(
  table: Table,
  channelId: string,
  mayAttach: boolean,
  { db }: Context,
): Promise<Table> {
  const there = await findTableIn(db, channelId);
  if (there && there.id !== table.id) refuse('channel-occupied');
  return { ...table, channelId, mayAttach, trouble: null };
}

function motionOn(table: Table, userId: string): Motion {
  const seat = findSeat(table, userId);
  return seat >= 0 ? { kind: 'open-seat', seat } : refuse('other-not-seated');
}

function bySeat(table: Table, actor: Actor, intent: Intent, context: Context): Table | Promise<Table> {
  const seat = seatOf(table, actor.id);
  switch (intent.type) {
    case 'move':
      return makeMove(table, actor.id, intent.move, intent.moment, context);
    case 'select':
      return select(table, actor.id, intent.move, intent.moment);
    case 'menu':
      return withPlayer(table, actor.id, { selection: intent.menu ? { menu: intent.menu } : {} });
    case 'leave':
      return vacate(table, seat, context);
    case 'add-ai':
      return isMidAttempt(table)
        ? substitute(table, vacancyFor(table), newAi(table), context)
        : sitDown(table, newAi(table));
    case 'remove':
      if (table.attempt || table.sitters.length !== intent.of || !table.sitters[intent.seat]) {
        refuse('seats-changed');
      }
      return vacate(table, intent.seat, context);
    case 'crew':
      return chooseCrew(table, actor, intent.choice);
    case 'start':
      return start(table, context);
    case 'go-on':
    case 'same-tasks':
      return goOn(table, intent.type === 'same-tasks', context);
    case 'change-seats':
      return toLobby(table);
    case 'give-up':
    case 'close':
      return propose(table, seat, { kind: intent.type }, context);
    case 'open-seat':
      return propose(table, seat, motionOn(table, intent.userId), context);
    case 'vote':
      return answerVote(table, seat, intent.since, intent.agrees, context);
    case 'hand-over':
      return handOver(table, seat, intent.to, context);
    case 'options':
      return withOptions(table, intent.options);
    case 'relocate':
      return relocate(table, intent.channelId, intent.mayAttach, context);
    default:
      return table;
  }
}

/** Every press says that its player is here. */
function greeted(before: Table, { id, name, venue }: Actor, now: number): Table {
  const table = venue?.channelId === before.channelId ? { ...before, mayAttach: venue.mayAttach } : before;
  return findSeat(table, id) < 0 ? table : woken(withPlayer(table, id, { name, pressedAt: now }), now);
}

/**
 * The table after a person's request. A button names the `board` that it was made for; it grants nothing,
 * since authority is the seat that the person holds now.
 */
export async function decide(
  before: Table,
  actor: Actor,
  intent: Intent,
  board: number | null,
  context: Context,
): Promise<Table> {
  if (before.closed) refuse('table-closed');
  if (board !== null && board !== before.board && intent.type !== 'look' && intent.type !== 'join') {
    refuse('earlier-attempt');
  }
  const { now } = context;
  const table = unlessReturned(greeted(before, actor, now), now);
  const isModerator = actor.venue?.channelId === table.channelId && actor.venue.isModerator;
  if (intent.type === 'close' && isModerator) return close(table, context);
  if (intent.type === 'close' && findSeat(table, actor.id) < 0) refuse('may-not-close');
  const after = await (intent.type === 'join'
    ? join(table, actor, context)
    : bySeat(table, actor, intent, context));
  const settled = after.vote ? recounted(unlessReturned(withWaits(after, now), now), context) : after;
  return regrouped(settled, context);
}
