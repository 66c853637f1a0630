import { DAY } from '../../clock.ts';
import { message } from '../../message.ts';
import { refuse } from '../../refusal.ts';
import type { Seat } from '../../rules/index.ts';
import type { Context } from '../context.ts';
import { giveUp } from '../play/moves.ts';
import { withNoteForAll } from '../play/notes.ts';
import { close, vacate } from '../seating.ts';
import {
  isMidAttempt,
  isPlayer,
  isPresent,
  type Motion,
  type Table,
  type Vote,
  withAttempt,
} from '../table.ts';

/** So that people who have gone away cannot block those who are left. */
const VOTE_LENGTH = DAY;
/** Whoever has kept the table waiting this long counts as absent, however often they press. */
const STALLING = DAY;

const targetOf = (motion?: Motion): Seat | null => (motion?.kind === 'open-seat' ? motion.seat : null);

const votersOn = ({ sitters }: Table, motion: Motion): Seat[] =>
  sitters.flatMap((sitter, seat) => (isPlayer(sitter) && seat !== targetOf(motion) ? [seat] : []));

export function yetToVote(table: Table): Seat[] {
  if (!table.vote) return [];
  const { motion, ayes, nays = [] } = table.vote;
  return votersOn(table, motion).filter((seat) => !ayes.includes(seat) && !nays.includes(seat));
}

/** Giving up takes everyone, as the rules say; the rest take a majority. */
export function ayesNeeded(table: Table, motion: Motion): number {
  const voters = votersOn(table, motion).length;
  return motion.kind === 'give-up' ? voters : Math.floor(voters / 2) + 1;
}

/** When the vote passes on a majority of those who have answered. */
export const passesAt = ({ motion, since, ayes, nays = [] }: Vote): number | null =>
  motion.kind === 'give-up' || ayes.length <= nays.length ? null : since + VOTE_LENGTH;

function isTakingPart({ sitters, waits }: Table, seat: Seat, now: number): boolean {
  const player = sitters[seat];
  if (!isPlayer(player) || !isPresent(player, now)) return false;
  return !waits.some(
    ({ userId, about, since }) => userId === player.id && about === 'turn' && now - since >= STALLING,
  );
}

/** Someone who was away may come back to their seat, but not someone who saw the vote and still would not move. */
function openSeat(table: Table, seat: Seat, context: Context): Table {
  const { attempt, vote } = table;
  const player = table.sitters[seat];
  const wasThere =
    isPlayer(player) && (isPresent(player, context.now) || player.pressedAt > (vote?.since ?? Infinity));
  if (!attempt || !wasThere) return vacate(table, seat, context);
  const holders = [...attempt.holders, { userId: player.id, seat, ousted: true } as const];
  return vacate(withAttempt(table, { holders }), seat, context);
}

export function carry(table: Table, motion: Motion, context: Context): Table {
  if (motion.kind === 'open-seat') return openSeat(table, motion.seat, context);
  return motion.kind === 'close' ? close(table, context) : giveUp(table, context);
}

const dropped = (table: Table): Table =>
  withNoteForAll({ ...table, vote: null }, message('note-vote-failed'));

/** A vote ends as soon as its result is certain. */
function counted(before: Table, vote: Vote, context: Context): Table {
  const table = { ...before, vote };
  const short = ayesNeeded(table, vote.motion) - vote.ayes.length;
  if (short <= 0) return carry(table, vote.motion, context);
  return short > yetToVote(table).length ? dropped(table) : table;
}

/** For when the seats may have changed. */
export const recounted = (table: Table, context: Context): Table =>
  table.vote ? counted(table, table.vote, context) : table;

export function answerVote(
  table: Table,
  seat: Seat,
  since: number,
  agrees: boolean,
  context: Context,
): Table {
  const { vote } = table;
  if (vote?.since !== since) refuse('vote-over');
  const { motion, ayes, nays = [] } = vote;
  if (seat === targetOf(motion)) refuse('vote-on-own-seat');
  if ((agrees ? ayes : nays).includes(seat)) refuse('already-voted');
  // Whoever proposed it may withdraw it.
  if (seat === ayes[0]) return dropped(table);
  const side = (seats: readonly Seat[], joins: boolean) =>
    joins ? [...seats, seat] : seats.filter((other) => other !== seat);
  return counted(table, { ...vote, ayes: side(ayes, agrees), nays: side(nays, !agrees) }, context);
}

/** A new motion replaces the one before, so that a stuck vote blocks nothing. Between attempts none is needed. */
export function propose(table: Table, seat: Seat, motion: Motion, context: Context): Table {
  const target = targetOf(motion);
  if (target === seat) refuse('own-seat');
  if (!isMidAttempt(table)) {
    return motion.kind === 'give-up' ? refuse('no-attempt') : carry(table, motion, context);
  }
  const { vote } = table;
  if (seat === targetOf(vote?.motion)) refuse('vote-on-own-seat');
  if (target !== null && isTakingPart(table, target, context.now)) {
    refuse('player-is-here', { seat: target });
  }
  if (vote?.motion.kind === motion.kind && targetOf(vote.motion) === target) {
    return answerVote(table, seat, vote.since, true, context);
  }
  return counted(
    table,
    { motion, since: Math.max(context.now, (vote?.since ?? 0) + 1), ayes: [seat] },
    context,
  );
}

/** A vote on a seat ends when its player is back: by any press, or by a move if the table has long waited for one. */
export function unlessReturned(table: Table, now: number): Table {
  const target = targetOf(table.vote?.motion);
  return target !== null && isTakingPart(table, target, now) ? dropped(table) : table;
}
