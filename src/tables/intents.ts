import type { Person } from '../players/person.ts';
import { refuse } from '../refusal.ts';
import type { Card, Move, Seat } from '../rules/index.ts';
import { checkPrivate } from './alone/solo.ts';
import type { Context } from './context.ts';
import type { StoredFacts } from './facts.ts';
import { type CrewChoice, chooseCrew } from './lobby/crew.ts';
import { goOn, start, type WayOn } from './lobby/start.ts';
import { makeMove, openMenu, refuseTap, select, tagged, withHandOpen } from './play/moves.ts';
import { undo } from './play/undo.ts';
import { asPlayer, close, newAi, sitDown, substitute, toLobby, vacancyFor, vacate } from './seating.ts';
import {
  findSeat,
  isMidAttempt,
  isPlayer,
  type Menu,
  type Motion,
  type Options,
  playerAt,
  seatOf,
  type Table,
  withPlayer,
} from './table.ts';
import { answerVote, propose, recounted, unlessReturned } from './votes/votes.ts';
import { woken } from './waits/notices.ts';
import { withWaits } from './waits/waits.ts';

/** All that a person can ask of a table. */
export type Intent =
  | {
      readonly type: 'look' | 'join' | 'leave' | 'add-ai' | 'start' | WayOn | 'change-seats';
    }
  | { readonly type: 'give-up' | 'close' | 'undo' }
  | { readonly type: 'move' | 'select'; readonly moment: string; readonly move: Move }
  /** A tap on a card that could do nothing when it was shown. */
  | { readonly type: 'tap'; readonly card: Card }
  | { readonly type: 'menu'; readonly menu: Menu | null }
  | ({ readonly type: 'crew' } & CrewChoice)
  /** `of` is the number of seats, which shift when someone leaves a lobby. */
  | { readonly type: 'remove'; readonly seat: Seat; readonly of: number }
  | { readonly type: 'vote'; readonly since: number; readonly agrees: boolean }
  | { readonly type: 'open-seat'; readonly userId: string }
  | { readonly type: 'open-seat'; readonly seat: Seat }
  | { readonly type: 'hand-over'; readonly to: Person }
  | { readonly type: 'options'; readonly options: Partial<Options> };

export interface Actor extends Person {
  /** Where they are acting from, if in any scope. Their name holds only there. */
  readonly scope: string | null;
  /** They may close this table without a vote. */
  readonly isModerator: boolean;
}

export interface PlayerRequest {
  readonly actor: Actor;
  readonly intent: Intent;
  /** The board that a button was made for. It grants nothing: authority is the seat that the person holds now. */
  readonly board: number | null;
  readonly undos?: number;
}

function join(table: Table, actor: Actor, { profile }: StoredFacts, context: Context): Table {
  if (findSeat(table, actor.id) >= 0) refuse('already-seated');
  const player = asPlayer(actor, profile, context.now);
  return isMidAttempt(table)
    ? substitute(table, vacancyFor(table, actor.id), player, context)
    : sitDown(table, player);
}

function handOver(table: Table, seat: Seat, to: Person, { profile }: StoredFacts, context: Context): Table {
  // They have pressed nothing yet, so they count as away and are told of their turn.
  const player = asPlayer(to, profile, 0);
  if (isMidAttempt(table)) return substitute(table, seat, player, context);
  if (findSeat(table, to.id) >= 0) refuse('other-already-seated', { name: to.name });
  // Back in the lobby, so that the attempt that has ended stays in the name of whoever played it.
  return toLobby({ ...table, sitters: table.sitters.with(seat, player) });
}

function withOptions(table: Table, change: Partial<Options>): Table {
  const changed = { ...table, options: { ...table.options, ...change } };
  // The one option that touches the attempt under way, so its entry must say so.
  return isMidAttempt(table) && change.allTricks ? tagged(changed, 'all-tricks') : changed;
}

function motionOn(table: Table, whose: { userId: string } | { seat: Seat }): Motion {
  const seat = 'seat' in whose ? whose.seat : findSeat(table, whose.userId);
  return isPlayer(table.sitters[seat]) ? { kind: 'open-seat', seat } : refuse('other-not-seated');
}

/** Whoever proposed it from their panel is shown the vote, or else what came of it. */
function afterProposal(table: Table, userId: string): Table {
  if (playerAt(table, userId)?.selection.menu !== 'leaving') return table;
  return withPlayer(table, userId, { selection: table.vote ? { menu: 'more' } : {} });
}

function bySeat(table: Table, { actor, intent }: PlayerRequest, facts: StoredFacts, context: Context): Table {
  const seat = seatOf(table, actor.id);
  switch (intent.type) {
    case 'move':
      return makeMove(table, actor.id, intent.move, intent.moment, context);
    case 'select':
      return select(table, actor.id, intent.move, intent.moment);
    case 'undo':
      return undo(table, facts.log, context);
    case 'tap':
      return refuseTap(table, seat);
    case 'menu':
      return openMenu(table, actor.id, intent.menu);
    case 'look':
      return withHandOpen(table, actor.id);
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
      return chooseCrew(table, actor, intent, facts.crew);
    case 'start':
      return start(table, facts, context);
    case 'go-on':
    case 'same-tasks':
    case 'back-to-place':
    case 'move-place':
      return goOn(table, actor, intent.type, facts, context);
    case 'change-seats':
      return toLobby(table);
    case 'give-up':
    case 'close':
      return afterProposal(propose(table, seat, { kind: intent.type }, context), actor.id);
    case 'open-seat':
      return afterProposal(propose(table, seat, motionOn(table, intent), context), actor.id);
    case 'vote':
      return answerVote(table, seat, intent.since, intent.agrees, context);
    case 'hand-over':
      return handOver(table, seat, intent.to, facts, context);
    case 'options':
      return withOptions(table, intent.options);
    default:
      return table;
  }
}

/** Every press says that its player is here. */
function afterPress(table: Table, actor: Actor, now: number): Table {
  const player = playerAt(table, actor.id);
  if (!player) return table;
  const name = actor.scope === table.scope ? actor.name : player.name;
  return woken(withPlayer(table, actor.id, { name, pressedAt: now, presses: player.presses + 1 }), now);
}

/** The table after a person's request. */
export function decide(before: Table, request: PlayerRequest, facts: StoredFacts, context: Context): Table {
  const { actor, intent, board } = request;
  checkPrivate(before, actor.id, intent);
  if (before.closed) refuse('table-closed');
  if (board !== null && board !== before.board && intent.type !== 'look' && intent.type !== 'join')
    refuse('earlier-attempt');
  const isOfPlay = board !== null && ['move', 'select', 'undo', 'go-on', 'same-tasks'].includes(intent.type);
  if (isOfPlay && (request.undos ?? 0) !== (before.attempt?.undos ?? 0)) refuse('before-undo');
  const { now } = context;
  const table = unlessReturned(afterPress(before, actor, now), now);
  if (intent.type === 'close' && actor.isModerator) return close(table, context);
  if (intent.type === 'close' && findSeat(table, actor.id) < 0) refuse('may-not-close');
  const after =
    intent.type === 'join' ? join(table, actor, facts, context) : bySeat(table, request, facts, context);
  return after.vote ? recounted(unlessReturned(withWaits(after, now), now), context) : after;
}
