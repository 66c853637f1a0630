import type { Card } from '../cards.ts';
import type { Seat } from '../seats.ts';
import { type Play, winnerOf } from '../trick.ts';
import { type Facts, lengthOf } from './facts.ts';
import { type Cards, includes, type Range } from './goal.ts';

/** The facts, counted up once for every goal that is judged on them. */
export interface Tally extends Facts {
  /** Who won each trick. */
  readonly winners: readonly Seat[];
  /** Every card played, with the seat that won it. */
  readonly taken: readonly Play[];
  /** The cards not yet played. */
  readonly out: readonly Card[];
  /** How many tricks are still to come. */
  readonly left: number;
  /** Trick counts that seats are held to, which narrow what else they can do. */
  readonly quotas: ReadonlyMap<Seat, Range>;
}

export function tallyOf(facts: Facts): Tally {
  const winners: Seat[] = [];
  const taken: Play[] = [];
  for (const trick of facts.tricks) {
    const seat = winnerOf(trick);
    winners.push(seat);
    for (const { card } of trick) taken.push({ seat, card });
  }
  const played = new Set(taken.map(({ card }) => card));
  const out = facts.deck.filter((card) => !played.has(card));
  const { seats, deck, tricks, lead } = facts;
  return {
    seats,
    deck,
    tricks,
    lead,
    winners,
    taken,
    out,
    left: lengthOf(facts) - tricks.length,
    quotas: new Map(),
  };
}

export const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

export const seatsOf = ({ seats }: Facts): Seat[] => Array.from({ length: seats }, (_, seat) => seat);

export const tricksOf = ({ winners }: Tally, seat: Seat): number =>
  winners.filter((winner) => winner === seat).length;

export const cardsWon = ({ taken }: Tally, seat: Seat, of: Cards): Card[] =>
  taken.filter((play) => play.seat === seat && includes(of, play.card)).map(({ card }) => card);

export const stillOut = ({ out }: Tally, of: Cards): Card[] => out.filter((card) => includes(of, card));

/** The fewest and the most of something that may yet be added. */
export interface Gain {
  readonly least: number;
  readonly most: number;
}

/** The further tricks that a seat (`null`: the crew) can win. */
export function trickGain(tally: Tally, seat: Seat | null): Gain {
  if (seat === null) return { least: tally.left, most: tally.left };
  const quota = tally.quotas.get(seat);
  if (!quota) return { least: 0, most: tally.left };
  const won = tricksOf(tally, seat);
  return { least: Math.max(0, quota.min - won), most: Math.min(tally.left, (quota.max ?? Infinity) - won) };
}

/** The further cards of these that a seat can win. */
export function cardGain(tally: Tally, seat: Seat, of: Cards): Gain {
  const { least, most } = trickGain(tally, seat);
  const fitting = stillOut(tally, of).length;
  const others = tally.out.length - fitting;
  return { least: Math.max(0, least * tally.seats - others), most: Math.min(fitting, most * tally.seats) };
}

/** The seat's longest run of tricks, and the one that it is on. */
export function runsOf({ winners }: Tally, seat: Seat): { longest: number; current: number } {
  let longest = 0;
  let current = 0;
  for (const winner of winners) {
    current = winner === seat ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return { longest, current };
}
