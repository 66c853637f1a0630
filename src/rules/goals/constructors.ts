import { type Card, type Colour, type Rank, type Suit, TRUMP } from '../cards.ts';
import type { Seat } from '../seats.ts';
import type { Cards, Goal, Range, Role, TrickNumber, TrickPattern } from './goal.ts';

type Subject = Role | Seat;
type Comparison<Who> = Extract<Goal<Who>, { type: 'compare' }>;

export const rank = (...ranks: Rank[]): Cards => ({ ranks });
export const suit = (...suits: Suit[]): Cards => ({ suits });
export const card = (...cards: Card[]): Cards => ({ cards });
export const trump: Cards = suit(TRUMP);

export const exactly = (count: number): Range => ({ min: count, max: count });
export const atLeast = (min: number): Range => ({ min });
export const atMost = (max: number): Range => ({ min: 0, max });

export function winsCards<Who extends Subject>(who: Who, of: Cards, count: Range): Goal<Who> {
  return { type: 'cards', who, of, count };
}

export function sweeps<Who extends Subject>(who: Who, of: Cards): Goal<Who> {
  return { type: 'sweep', who, of };
}

export function winsColours<Who extends Subject>(
  who: Who,
  first: Colour,
  relation: 'more' | 'equal',
  second: Colour,
): Goal<Who> {
  return { type: 'colours', who, relation, colours: [first, second] };
}

export function winsTricks<Who extends Subject>(who: Who, count: Range): Goal<Who> {
  return { type: 'tricks', who, count };
}

export function winsTrickLike<Who extends Subject>(who: Who, like: TrickPattern): Goal<Who> {
  return { type: 'tricks', who, count: atLeast(1), like };
}

export function neverUsing<Who extends Subject>(who: Who, using: Cards): Goal<Who> {
  return { type: 'tricks', who, count: exactly(0), like: { using } };
}

export function tricksWonBy(using: Cards, count: Range): Goal<never> {
  return { type: 'tricks', who: null, count, like: { using } };
}

export const noTrickWonBy = (using: Cards): Goal<never> => tricksWonBy(using, exactly(0));

export function winsTurns<Who extends Subject>(who: Who, ...wins: TrickNumber[]): Goal<Who> {
  return { type: 'turns', who, wins, loses: [] };
}

export function winsOnly<Who extends Subject>(who: Who, ...wins: TrickNumber[]): Goal<Who> {
  return { type: 'turns', who, wins, loses: 'others' };
}

export function losesTurns<Who extends Subject>(who: Who, ...loses: TrickNumber[]): Goal<Who> {
  return { type: 'turns', who, wins: [], loses };
}

export function longestRun<Who extends Subject>(who: Who, length: Range): Goal<Who> {
  return { type: 'run', who, length };
}

export function compares<Who extends Subject>(
  who: Who,
  relation: Comparison<Who>['relation'],
  rival: Comparison<Who>['rival'],
): Goal<Who> {
  return { type: 'compare', who, relation, rival };
}

export function neverLeads<Who extends Subject = never>(who: Who | null, of: Cards): Goal<Who> {
  return { type: 'never-lead', who, of };
}

export function finale<Who extends Subject = never>(who: Who | null, last: Card): Goal<Who> {
  return { type: 'finale', who, card: last };
}

export const trumpsWin = ({ rising }: { rising: boolean }): Goal<never> => ({ type: 'trumps-win', rising });
export const balance = (of: Cards | null): Goal<never> => ({ type: 'balance', of });
export const staysAhead: Goal<never> = { type: 'stay-ahead' };

export const all = <Who>(...goals: Goal<Who>[]): Goal<Who> => ({ type: 'all', goals });
export const any = <Who>(...goals: Goal<Who>[]): Goal<Who> => ({ type: 'any', goals });
