import { MAX_PLAYERS, type Seat } from '../rules/index.ts';
import { findProfile } from '../store/players.ts';
import type { Context } from './context.ts';
import { giveUp, marked } from './play.ts';
import { readProfile } from './profile.ts';
import { refuse } from './refusal.ts';
import {
  attemptAt,
  findSeat,
  isPlayer,
  isUnderWay,
  type Person,
  type Player,
  playersAt,
  type Sitter,
  type Table,
  withAttempt,
} from './table.ts';

const AI_NAMES = ['Vega', 'Orion', 'Lyra', 'Rigel', 'Mira'].map((star) => `${star} (AI)`);
const OPEN_SEAT: Sitter = { kind: 'open', name: 'Open seat' };

export async function asPlayer({ id, name }: Person, pressedAt: number, { db }: Context): Promise<Player> {
  return { kind: 'player', id, name, pressedAt, desk: {}, profile: readProfile(await findProfile(db, id)) };
}

export function newAi({ sitters }: Table): Sitter {
  return { kind: 'ai', name: AI_NAMES.find((name) => !sitters.some((other) => other.name === name)) ?? 'AI' };
}

/** Closing in mid-attempt gives the attempt up, once a card has been played. */
export function close(table: Table, context: Context): Table {
  const state = isUnderWay(table) ? table.attempt?.state : undefined;
  const hasBegun = state && state.tricks.length + state.trick.length > 0;
  return { ...(hasBegun ? giveUp(table, context) : table), vote: null, closed: true };
}

const closedIfEmpty = (table: Table, context: Context): Table =>
  playersAt(table).length > 0 ? table : close(table, context);

/** Back to taking seats, with the crew where it has got to. */
export function toLobby(table: Table): Table {
  if (isUnderWay(table)) refuse('Seats can change when this attempt has ended.');
  if (!table.attempt) return table;
  return {
    ...table,
    board: table.board + 1,
    sitters: table.sitters.filter(({ kind }) => kind !== 'open'),
    lobby: { ...table.lobby, mission: null, choice: null },
    attempt: null,
  };
}

/** A new seat in the lobby. */
export function sitDown(table: Table, sitter: Sitter): Table {
  if (isPlayer(sitter) && findSeat(table, sitter.id) >= 0) refuse('You already have a seat at this table.');
  const lobby = toLobby(table);
  if (lobby.sitters.length >= MAX_PLAYERS)
    refuse(`This table is full: The Crew is for 2 to ${MAX_PLAYERS} players.`);
  return { ...lobby, sitters: [...lobby.sitters, sitter] };
}

/** Between attempts the seat goes; in mid-attempt it stays, open, with its hand. */
export function vacate(table: Table, seat: Seat, context: Context): Table {
  const opened = { ...table, sitters: table.sitters.with(seat, OPEN_SEAT), vote: null };
  if (isUnderWay(table) || playersAt(opened).length === 0) return closedIfEmpty(opened, context);
  return { ...toLobby(opened), sitters: opened.sitters.filter(({ kind }) => kind !== 'open') };
}

/** Puts someone in a seat in mid-attempt, with its hand and its tasks. */
export function substitute(table: Table, seat: Seat, sitter: Sitter): Table {
  const { holders, crew } = attemptAt(table);
  const seated = { ...table, sitters: table.sitters.with(seat, sitter), vote: null };
  if (!isPlayer(sitter)) return marked(seated, 'ai');
  if (findSeat(table, sitter.id) >= 0) refuse('{quoted} already has a seat at this table.', sitter.name);
  if (holders.some((holder) => holder.userId === sitter.id && holder.seat !== seat)) {
    refuse('{quoted} has seen another hand in this attempt, so cannot take this seat.', sitter.name);
  }
  const held = withAttempt(seated, { holders: [...holders, { userId: sitter.id, seat }] });
  return crew.members.some(({ id }) => id === sitter.id) ? held : marked(held, 'guest');
}

/** The seat that a newcomer would get: the one that they left, unless a person has it, or else an open one. */
export function vacancyFor(table: Table, userId?: string): Seat {
  const own = attemptAt(table).holders.find((holder) => holder.userId === userId)?.seat;
  if (own !== undefined && !isPlayer(table.sitters[own])) return own;
  const seat = table.sitters.findIndex(({ kind }) => kind === 'open');
  return seat >= 0 ? seat : refuse('Every seat is taken. Seats can change when this attempt has ended.');
}
