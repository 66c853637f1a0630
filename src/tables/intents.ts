import { message } from '../message.ts';
import type { Person } from '../players/person.ts';
import { refuse } from '../refusal.ts';
import type { Card, Move, Seat } from '../rules/index.ts';
import { advised, withAdvisedCard } from './alone/advice.ts';
import { nextPuzzle } from './alone/puzzles.ts';
import { checkPrivate } from './alone/solo.ts';
import { close } from './closing/close.ts';
import type { Context } from './context.ts';
import type { StoredFacts } from './facts.ts';
import { invite, requireAdmitted, whyRemoved } from './host/admission.ts';
import { asHost, mayHost } from './host/hosting.ts';
import { freeSeat, setOptions } from './host/powers.ts';
import { type Locales, withLocale } from './language.ts';
import { type CrewChoice, chooseCrew } from './lobby/crew.ts';
import { goOn, start, type WayOn } from './lobby/start.ts';
import { makeMove, openMenu, refuseTap, select, withHandOpen } from './play/moves.ts';
import { undo } from './play/undo.ts';
import { withAct } from './reports/acts.ts';
import { asPlayer, findVacancy, newAi, sitDown, substitute, toLobby, vacancyFor } from './seating.ts';
import { askForCover, takeSeatBack } from './seats/cover.ts';
import { answerOffer, offerSeat, offerToAnyone, takeOfferedSeat, withoutOffer } from './seats/hand-over.ts';
import type { Advice } from './table.ts';
import {
  findSeat,
  isMidAttempt,
  type Menu,
  type Motion,
  type Options,
  playerAt,
  seatOf,
  type Table,
  withPlayer,
} from './table.ts';
import { outlook } from './votes/tally.ts';
import { answerVote, leave, propose } from './votes/votes.ts';
import { woken } from './waits/notices.ts';
import { nudge } from './waits/stalls.ts';
import { withClockReset } from './waits/waits.ts';

/** All that a person can ask of a table. */
export type Intent =
  | {
      readonly type: 'look' | 'join' | 'leave' | 'add-ai' | 'start' | WayOn | 'change-seats';
    }
  | { readonly type: 'give-up' | 'close' | 'undo' | 'return' | 'move-table' | 'offer-seat' | 'keep-seat' }
  | { readonly type: 'hint'; readonly advice: Advice; readonly moment: string }
  | { readonly type: 'hint-card' }
  | { readonly type: 'move' | 'select'; readonly moment: string; readonly move: Move }
  /** A tap on a card that could do nothing when it was shown. */
  | { readonly type: 'tap'; readonly card: Card }
  | { readonly type: 'menu'; readonly menu: Menu | null }
  | ({ readonly type: 'crew' } & CrewChoice)
  /** A format 1 menu named a place in the lobby, which anyone may have by now. */
  | { readonly type: 'remove'; readonly seat: Seat; readonly of: number }
  | { readonly type: 'free-seat'; readonly key: string }
  | { readonly type: 'invite'; readonly people: readonly Person[] }
  | { readonly type: 'nudge' | 'cover'; readonly userId: string }
  | { readonly type: 'answer-offer'; readonly since: number; readonly accepts: boolean }
  | { readonly type: 'vote'; readonly since: number; readonly agrees: boolean }
  | { readonly type: 'open-seat'; readonly userId: string }
  | { readonly type: 'open-seat'; readonly seat: Seat }
  | { readonly type: 'hand-over'; readonly to: Person }
  | { readonly type: 'options'; readonly options: Partial<Options> };

export interface Actor extends Person, Locales {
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

/** These belong to the table, and not to one of its boards. */
const TIMELESS: readonly Intent['type'][] = ['look', 'join', 'return', 'answer-offer', 'keep-seat'];
/** Whoever does one of these is playing their own seat again. */
const TAKING_PART: readonly Intent['type'][] = [
  'return',
  'move',
  'select',
  'undo',
  'vote',
  'give-up',
  'close',
  'nudge',
  'open-seat',
];

function join(table: Table, actor: Actor, { profile }: StoredFacts, context: Context): Table {
  const seated = playerAt(table, actor.id);
  if (seated) return seated.isCovered ? takeSeatBack(table, actor.id) : refuse('already-seated');
  const player = asPlayer(actor, withLocale(profile, actor), context.now);
  // Whoever has held a seat in this attempt has been let in already.
  if (!table.attempt?.holders.some(({ userId }) => userId === actor.id)) requireAdmitted(table, actor.id);
  // Their own seat, or an open one, goes before one that somebody is still playing.
  const hasVacancy = isMidAttempt(table) && findVacancy(table, actor.id) >= 0;
  const handedOver = !hasVacancy && takeOfferedSeat(table, player, context);
  if (handedOver) return handedOver;
  return isMidAttempt(table)
    ? substitute(table, vacancyFor(table, actor.id), player, context)
    : sitDown(table, player);
}

function otherSeat(table: Table, userId: string): Seat {
  const seat = findSeat(table, userId);
  return seat >= 0 ? seat : refuse('other-not-seated');
}

/** Whoever proposed it from their panel is shown the vote. */
function proposing(table: Table, actor: Person, motion: Motion, now: number): Table {
  const proposed = propose(table, seatOf(table, actor.id), motion, now);
  if (playerAt(table, actor.id)?.selection.menu !== 'leaving') return proposed;
  const isOpen = proposed.votes.some((vote) => outlook(proposed, vote).at > now);
  return withPlayer(proposed, actor.id, { selection: isOpen ? { menu: 'more' } : {} });
}

/** A lobby is its host's to close, and so is a table between attempts. Anything else takes a vote. */
function closeOrPropose(table: Table, actor: Person, context: Context): Table {
  const { now } = context;
  const isHosts = !table.attempt || (!isMidAttempt(table) && mayHost(table, actor.id, now));
  return isHosts
    ? close(asHost(table, actor.id, now), { why: 'host', by: actor }, context)
    : proposing(table, actor, { kind: 'close' }, now);
}

function openSeat(table: Table, actor: Person, seat: Seat, context: Context): Table {
  const player = table.sitters[seat];
  if (player?.kind !== 'player') refuse('other-not-seated');
  if (player.id === actor.id) refuse('own-seat');
  return isMidAttempt(table)
    ? proposing(table, actor, { kind: 'open-seat', seat }, context.now)
    : freeSeat(table, actor, player.id, context);
}

function bySeat(
  table: Table,
  { actor: { id }, intent }: PlayerRequest,
  facts: StoredFacts,
  context: Context,
): Table {
  const { now } = context;
  const actor = playerAt(table, id) ?? refuse(whyRemoved(table, id) ?? message('not-seated'));
  const seat = seatOf(table, id);
  const said = (after: Table, act: 'act-started' | 'act-left' | 'act-changed-seats' | 'act-moved') =>
    after.closed ? after : withAct(after, message(act, { by: actor.name }), [actor]);
  switch (intent.type) {
    case 'move':
      return makeMove(
        withClockReset(table, id, intent.move, now),
        actor.id,
        intent.move,
        intent.moment,
        context,
      );
    case 'select':
      return select(table, actor.id, intent.move, intent.moment);
    case 'undo':
      return undo(table, facts.log, context);
    case 'tap':
      return refuseTap(table, seat);
    case 'hint':
      return advised(table, actor.id, intent.advice, intent.moment);
    case 'hint-card':
      return withAdvisedCard(table, actor.id);
    case 'menu':
      return openMenu(table, actor.id, intent.menu);
    case 'look':
      return withHandOpen(table, actor.id);
    case 'leave':
      return said(leave(table, actor, seat, context), 'act-left');
    case 'add-ai':
      return isMidAttempt(table)
        ? substitute(table, vacancyFor(table), newAi(table), context)
        : sitDown(asHost(table, id, now), newAi(table));
    case 'remove':
      return refuse('seats-changed');
    case 'free-seat':
      return freeSeat(table, actor, intent.key, context);
    case 'invite':
      return invite(asHost(table, id, now), actor, intent.people);
    case 'move-table':
      return said(asHost(table, id, now), 'act-moved');
    case 'crew':
      return chooseCrew(table, actor, intent, facts.crew, now);
    case 'start':
      return start(said(table.attempt ? table : asHost(table, id, now), 'act-started'), facts, context);
    case 'go-on':
    case 'same-tasks':
    case 'back-to-place':
    case 'move-place':
      if (table.puzzle) return nextPuzzle(table, table.puzzle, now);
      return { ...goOn(table, actor, intent.type, facts, context), votes: [] };
    case 'change-seats':
      return table.attempt ? said(toLobby(table), 'act-changed-seats') : table;
    case 'give-up':
      return proposing(table, actor, { kind: 'give-up' }, now);
    case 'close':
      return closeOrPropose(table, actor, context);
    case 'open-seat':
      return openSeat(
        table,
        actor,
        'seat' in intent ? intent.seat : otherSeat(table, intent.userId),
        context,
      );
    case 'cover':
      return intent.userId === id
        ? askForCover(table, actor)
        : proposing(
            takeSeatBack(table, id),
            actor,
            { kind: 'cover', seat: otherSeat(table, intent.userId) },
            now,
          );
    case 'nudge':
      return nudge(table, seat, otherSeat(table, intent.userId));
    case 'vote':
      return answerVote(table, seat, intent.since, intent.agrees);
    case 'hand-over':
      return offerSeat(table, id, intent.to, now);
    case 'offer-seat':
      return offerToAnyone(table, id, now);
    case 'keep-seat':
      return withoutOffer(table, id);
    case 'options':
      return setOptions(table, actor, intent.options, now);
    default:
      return table;
  }
}

/** Every press says that its player is here. */
function afterPress(table: Table, actor: Actor, now: number): Table {
  const player = playerAt(table, actor.id);
  if (!player) return table;
  const isInScope = actor.scope === table.scope;
  const name = isInScope ? actor.name : player.name;
  const locale = (isInScope && actor.scopeLocale) || table.locale;
  return woken(
    withPlayer({ ...table, locale, isDormant: false }, actor.id, {
      name,
      profile: withLocale(player.profile, actor),
      pressedAt: now,
      presses: player.presses + 1,
    }),
    now,
  );
}

/** The table after a person's request. */
export function decide(before: Table, request: PlayerRequest, facts: StoredFacts, context: Context): Table {
  const { actor, intent, board } = request;
  checkPrivate(before, actor.id, intent);
  if (before.closed) refuse('table-closed');
  if (board !== null && board !== before.board && !TIMELESS.includes(intent.type)) refuse('earlier-attempt');
  const isOfPlay =
    board !== null && ['move', 'select', 'hint', 'undo', 'go-on', 'same-tasks'].includes(intent.type);
  if (isOfPlay && (request.undos ?? 0) !== (before.attempt?.undos ?? 0)) refuse('before-undo');
  const { now } = context;
  const pressed = afterPress(before, actor, now);
  if (intent.type === 'close' && actor.isModerator)
    return close(pressed, { why: 'moderator', by: actor }, context);
  if (intent.type === 'close' && findSeat(pressed, actor.id) < 0) refuse('may-not-close');
  if (intent.type === 'join') return join(pressed, actor, facts, context);
  if (intent.type === 'answer-offer')
    return answerOffer(pressed, actor, intent, withLocale(facts.profile, actor), context);
  const table = TAKING_PART.includes(intent.type) ? takeSeatBack(pressed, actor.id) : pressed;
  return bySeat(table, request, facts, context);
}
