import { isMember } from '../crews/crew.ts';
import type { Person } from '../players/person.ts';
import type { Profile } from '../players/profile.ts';
import { refuse } from '../refusal.ts';
import { actions, MAX_PLAYERS, type Seat } from '../rules/index.ts';
import type { Context } from './context.ts';
import { missionAfter } from './lobby/missions.ts';
import { holdingsOf } from './play/holders.ts';
import { giveUp, perform, runOn, tagged } from './play/moves.ts';
import {
  attemptAt,
  findSeat,
  isMidAttempt,
  isPlayer,
  type Player,
  playersAt,
  type Sitter,
  type Table,
  type Vote,
  withAttempt,
} from './table.ts';

export const AI_NAMES = ['Vega', 'Orion', 'Lyra', 'Rigel', 'Mira'];
export const OPEN_SEAT: Sitter = { kind: 'open', name: '' };

export function asPlayer({ id, name }: Person, profile: Profile, pressedAt: number): Player {
  return { kind: 'player', id, name, profile, pressedAt, presses: 0, readUpTo: 0, selection: {} };
}

export function newAi({ sitters }: Table): Sitter {
  return { kind: 'ai', name: AI_NAMES.find((name) => !sitters.some((other) => other.name === name)) ?? '' };
}

/** Closing in mid-attempt gives the attempt up, once a card has been played. */
export function close(table: Table, context: Context): Table {
  const state = isMidAttempt(table) ? table.attempt?.state : undefined;
  const hasBegun = state && state.tricks.length + state.trick.length > 0;
  return { ...(hasBegun ? giveUp(table, context) : table), vote: null, closed: true };
}

/** Back to taking seats, with the crew where it has got to. */
export function toLobby(table: Table): Table {
  if (isMidAttempt(table)) refuse('seats-fixed');
  if (!table.attempt) return table;
  return {
    ...table,
    board: table.board + 1,
    sitters: table.sitters.filter(({ kind }) => kind !== 'open'),
    // A one-off game has no place to go back to.
    lobby: { ...table.lobby, mission: table.attempt.crew ? null : missionAfter(table.attempt) },
    attempt: null,
  };
}

/** A new seat in the lobby. */
export function sitDown(table: Table, sitter: Sitter): Table {
  if (isPlayer(sitter) && findSeat(table, sitter.id) >= 0) refuse('already-seated');
  const lobby = toLobby(table);
  if (lobby.sitters.length >= MAX_PLAYERS) refuse('table-full', { max: MAX_PLAYERS });
  return { ...lobby, sitters: [...lobby.sitters, sitter] };
}

/** A vote outlasts a change of seats, unless it was by that seat or about it. */
function voteWithout(vote: Vote | null, seat: Seat): Vote | null {
  if (!vote) return null;
  const { motion, ayes, nays = [] } = vote;
  if (ayes[0] === seat || (motion.kind === 'open-seat' && motion.seat === seat)) return null;
  const others = (seats: readonly Seat[]) => seats.filter((other) => other !== seat);
  return { ...vote, ayes: others(ayes), nays: others(nays) };
}

/** A card that was chosen ahead or armed was its player's choice, and does not bind whoever follows them. */
function handedOn(table: Table, seat: Seat, sitter: Sitter, context: Context): Table {
  const undoings = actions(attemptAt(table).state, seat).filter(
    ({ type }) => type === 'take-back' || type === 'disarm',
  );
  const seated: Table = {
    ...table,
    sitters: table.sitters.with(seat, sitter),
    vote: voteWithout(table.vote, seat),
  };
  return undoings.reduce((next, move) => perform(next, move, context), seated);
}

/** Between attempts the seat goes; in mid-attempt it stays, open, with its hand. The last player closes the table. */
export function vacate(table: Table, seat: Seat, context: Context): Table {
  if (playersAt(table).every((player) => player === table.sitters[seat])) return close(table, context);
  if (isMidAttempt(table)) return handedOn(table, seat, OPEN_SEAT, context);
  return toLobby({ ...table, sitters: table.sitters.toSpliced(seat, 1) });
}

/** Puts someone in a seat in mid-attempt, with its hand and its tasks. */
export function substitute(table: Table, seat: Seat, sitter: Sitter, context: Context): Table {
  if (!isPlayer(sitter)) return handedOn(tagged(table, 'ai'), seat, sitter, context);
  const attempt = attemptAt(table);
  const { holders, crew } = attempt;
  if (findSeat(table, sitter.id) >= 0) refuse('other-already-seated', { name: sitter.name });
  if (holdingsOf(attempt, sitter.id).some((holding) => holding.seat !== seat)) {
    refuse('seen-another-hand', { name: sitter.name });
  }
  const held = withAttempt(table, { holders: [...holders, { userId: sitter.id, seat }] });
  const noted = !crew || isMember(crew, sitter.id) ? held : tagged(held, 'guest');
  // Their standing answers count at once.
  return runOn(handedOn(noted, seat, sitter, context), context);
}

/** The seat that a newcomer would get: the one that they left, unless a person has it, or else an open one. */
export function vacancyFor(table: Table, userId?: string): Seat {
  const own = userId ? holdingsOf(attemptAt(table), userId).at(-1) : undefined;
  if (own?.ousted) refuse('voted-out');
  if (own && !isPlayer(table.sitters[own.seat])) return own.seat;
  const seat = table.sitters.findIndex(({ kind }) => kind === 'open');
  return seat >= 0 ? seat : refuse('no-open-seat');
}
