import { DAY } from '../clock.ts';
import type { Seat } from '../rules/index.ts';
import type { Context } from './context.ts';
import { giveUp } from './play.ts';
import { refuse } from './refusal.ts';
import { close, vacate } from './seating.ts';
import { isPlayer, isPresent, isUnderWay, type Motion, type Table, type Vote } from './table.ts';

/** So that people who have all gone away cannot block the one who is left. */
const UNOPPOSED_FOR = DAY;

const votersOn = ({ sitters }: Table, motion: Motion): Seat[] =>
  sitters.flatMap((sitter, seat) =>
    isPlayer(sitter) && !(motion.kind === 'open-seat' && motion.seat === seat) ? [seat] : [],
  );

export const yetToVote = (table: Table): Seat[] =>
  table.vote ? votersOn(table, table.vote.motion).filter((seat) => !table.vote?.ayes.includes(seat)) : [];

/** Giving up takes everyone, as the rules say; the rest take a majority. One refusal ends any vote. */
export function ayesNeeded(table: Table, motion: Motion): number {
  const voters = votersOn(table, motion).length;
  return motion.kind === 'give-up' ? voters : Math.floor(voters / 2) + 1;
}

/** When the vote passes if nobody has refused. */
export const passesAt = ({ motion, since }: Vote): number | null =>
  motion.kind === 'give-up' ? null : since + UNOPPOSED_FOR;

export function carry(table: Table, motion: Motion, context: Context): Table {
  if (motion.kind === 'open-seat') return vacate(table, motion.seat, context);
  return motion.kind === 'close' ? close(table, context) : giveUp(table, context);
}

function counted(table: Table, vote: Vote, context: Context): Table {
  const isCarried = vote.ayes.length >= ayesNeeded(table, vote.motion);
  return isCarried ? carry(table, vote.motion, context) : { ...table, vote };
}

export function answerVote(
  table: Table,
  seat: Seat,
  since: number,
  agrees: boolean,
  context: Context,
): Table {
  const { vote } = table;
  if (vote?.since !== since) refuse('That vote is over.');
  if (!agrees) return { ...table, vote: null };
  if (!yetToVote(table).includes(seat)) refuse('You have already voted.');
  return counted(table, { ...vote, ayes: [...vote.ayes, seat] }, context);
}

/** A new motion replaces the one before, so that a stuck vote blocks nothing. Between attempts none is needed. */
export function propose(table: Table, seat: Seat, motion: Motion, context: Context): Table {
  if (!isUnderWay(table)) {
    return motion.kind === 'give-up' ? refuse('No attempt is under way.') : carry(table, motion, context);
  }
  const target = motion.kind === 'open-seat' ? table.sitters[motion.seat] : undefined;
  if (isPlayer(target) && isPresent(target, context.now)) {
    refuse(
      '{quoted} was here in the last few minutes. Only an absent player’s seat can be opened.',
      target.name,
    );
  }
  const { vote } = table;
  if (vote && JSON.stringify(vote.motion) === JSON.stringify(motion)) {
    return answerVote(table, seat, vote.since, true, context);
  }
  return counted(
    table,
    { motion, since: Math.max(context.now, (vote?.since ?? 0) + 1), ayes: [seat] },
    context,
  );
}

/** Any press by the absent player ends a vote on their seat. */
export function returned(table: Table, seat: Seat): Table {
  const motion = table.vote?.motion;
  return motion?.kind === 'open-seat' && motion.seat === seat ? { ...table, vote: null } : table;
}
