import { type Card, COLOURS, type Colour, TRUMPS } from '../cards.ts';
import type { Cards, Goal, Range, Role, TrickPattern } from '../goals/goal.ts';
import { winsCards, winsColours } from '../goals/kinds/cards.ts';
import { all, any } from '../goals/kinds/groups.ts';
import { finale, neverLeads } from '../goals/kinds/plays.ts';
import { compares } from '../goals/kinds/standings.ts';
import { winsTrickLike, winsTricks } from '../goals/kinds/tricks.ts';
import { longestRun, losesTurns, winsOnly, winsTurns } from '../goals/kinds/turns.ts';
import { atLeast, atMost, card, exactly, rank, suit, trump } from '../goals/selectors.ts';

/** A value for three, four and five seats. */
export type BySeats<T> = readonly [T, T, T];

export type TaskRow = readonly [difficulty: BySeats<number>, goal: Goal<Role>];

const wins = (count: Range, of: Cards) => winsCards('owner', of, count);
const takes = (...cards: Card[]) => wins(exactly(cards.length), card(...cards));
const avoids = (of: Cards) => wins(exactly(0), of);
const onlyTrump = (one: Card) => all(takes(one), avoids(card(...TRUMPS.filter((other) => other !== one))));
const eachColour = (count: Range) => COLOURS.map((colour) => wins(count, suit(colour)));
const trick = (like: TrickPattern) => winsTrickLike('owner', like);
const pairs = (first: Colour, second: Colour) => trick({ matching: [first, second] });
const tricks = (count: number) => winsTricks('owner', exactly(count));
const inARow = (count: number) => longestRun('owner', atLeast(count));
/** Any count will do until the owner has predicted one. */
const predicted = winsTricks('owner', atLeast(0));

/** The Deep Sea tasks, which locales/en/tasks.ftl words. The totals of 48 and 49 depend on the number of seats. */
// biome-ignore format: one task a line
export const tasksFor = (over: number, under: number): Readonly<Record<number, TaskRow>> => ({
  1: [[2, 3, 3], compares('owner', 'more', 'each')],
  2: [[3, 4, 5], compares('owner', 'more', 'together')],
  3: [[2, 2, 3], compares('owner', 'fewer', 'each')],
  4: [[2, 2, 3], compares<Role>('owner', 'more', 'commander')],
  5: [[2, 2, 2], compares<Role>('owner', 'fewer', 'commander')],
  6: [[4, 3, 3], compares<Role>('owner', 'equal', 'commander')],
  7: [[2, 3, 3], trick({ only: rank(1, 2, 3, 4, 5, 6) })],
  8: [[2, 3, 4], trick({ only: rank(6, 7, 8, 9) })],
  9: [[2, 3, 3], trick({ using: rank(6) })],
  10: [[2, 3, 4], trick({ using: rank(5) })],
  11: [[3, 4, 5], trick({ using: rank(3) })],
  12: [[1, 2, 2], trick({ capturing: rank(5), using: rank(7) })],
  13: [[3, 4, 5], trick({ capturing: rank(8), using: rank(4) })],
  14: [[2, 3, 4], trick({ capturing: rank(6), using: rank(6) })],
  15: [[3, 4, 5], trick({ using: rank(2) })],
  16: [[1, 1, 1], takes('P3')],
  17: [[1, 1, 1], takes('Y1')],
  18: [[1, 1, 1], takes('B4')],
  19: [[1, 1, 1], takes('G6')],
  20: [[3, 4, 5], wins(exactly(4), rank(3))],
  21: [[3, 4, 5], wins(atLeast(3), rank(5))],
  22: [[3, 4, 5], wins(atLeast(3), rank(9))],
  23: [[2, 2, 2], wins(atLeast(2), rank(7))],
  24: [[4, 5, 6], wins(exactly(4), rank(9))],
  25: [[3, 4, 4], wins(exactly(3), rank(6))],
  26: [[2, 3, 3], wins(exactly(2), rank(9))],
  27: [[2, 3, 3], takes('B1', 'B2', 'B3')],
  28: [[2, 2, 3], takes('B6', 'Y7')],
  29: [[2, 2, 3], takes('P5', 'Y6')],
  30: [[2, 2, 3], takes('G5', 'B8')],
  31: [[2, 2, 3], takes('B5', 'P8')],
  32: [[2, 2, 3], takes('P9', 'Y8')],
  33: [[2, 2, 2], takes('P1', 'G7')],
  34: [[2, 3, 3], takes('Y9', 'B7')],
  35: [[3, 4, 4], takes('G3', 'Y4', 'Y5')],
  36: [[3, 4, 5], finale('owner', 'G2')],
  37: [[4, 4, 4], all(wins(exactly(1), suit('P')), wins(exactly(1), suit('G')))],
  38: [[3, 3, 3], wins(atLeast(7), suit('Y'))],
  39: [[2, 3, 3], wins(atLeast(5), suit('P'))],
  40: [[3, 4, 4], wins(exactly(2), suit('G'))],
  41: [[3, 4, 4], wins(exactly(2), suit('B'))],
  42: [[3, 3, 4], wins(exactly(1), suit('P'))],
  43: [[2, 2, 2], avoids(suit('P'))],
  44: [[2, 3, 4], all(...eachColour(atLeast(1)))],
  45: [[3, 4, 5], any(...eachColour(exactly(9)))],
  46: [[2, 5, 6], trick({ only: rank(2, 4, 6, 8) })],
  47: [[2, 4, 5], trick({ only: rank(1, 3, 5, 7, 9) })],
  48: [[3, 3, 4], trick({ sum: atLeast(over + 1) })],
  49: [[3, 3, 4], trick({ sum: atMost(under - 1) })],
  50: [[3, 3, 4], trick({ sum: { min: 22, max: 23 } })],
  51: [[3, 3, 3], wins(exactly(1), trump)],
  52: [[3, 3, 3], onlyTrump('R1')],
  53: [[3, 3, 3], onlyTrump('R2')],
  54: [[1, 1, 1], takes('R3')],
  55: [[3, 3, 4], wins(exactly(2), trump)],
  56: [[3, 4, 4], wins(exactly(3), trump)],
  57: [[1, 1, 1], avoids(trump)],
  58: [[3, 3, 3], trick({ capturing: card('P7'), using: trump })],
  59: [[3, 3, 3], trick({ capturing: card('G9'), using: trump })],
  60: [[4, 3, 3], neverLeads('owner', suit('P', 'Y', 'B'))],
  61: [[2, 1, 1], neverLeads('owner', suit('P', 'G'))],
  62: [[2, 2, 2], avoids(suit('G'))],
  63: [[2, 2, 2], avoids(suit('Y'))],
  64: [[3, 3, 3], avoids(suit('P', 'B'))],
  65: [[3, 3, 3], avoids(suit('Y', 'G'))],
  66: [[3, 3, 2], avoids(rank(8, 9))],
  67: [[1, 1, 1], avoids(rank(9))],
  68: [[1, 2, 2], avoids(rank(5))],
  69: [[2, 2, 2], avoids(rank(1))],
  70: [[3, 3, 3], avoids(rank(1, 2, 3))],
  71: [[1, 2, 3], losesTurns('owner', 1, 2, 3, 4)],
  72: [[1, 2, 2], losesTurns('owner', 1, 2, 3)],
  73: [[2, 3, 3], losesTurns('owner', 1, 2, 3, 4, 5)],
  74: [[4, 3, 3], tricks(0)],
  75: [[3, 2, 2], longestRun('owner', atMost(1))],
  76: [[2, 3, 3], winsTurns('owner', 'last')],
  77: [[2, 3, 4], winsTurns('owner', 1, 2, 3)],
  78: [[1, 1, 2], winsTurns('owner', 1, 2)],
  79: [[1, 1, 1], winsTurns('owner', 1)],
  80: [[3, 4, 4], winsTurns('owner', 1, 'last')],
  81: [[4, 4, 4], winsOnly('owner', 'last')],
  82: [[4, 3, 3], winsOnly('owner', 1)],
  83: [[3, 2, 2], tricks(1)],
  84: [[2, 2, 2], tricks(2)],
  85: [[1, 1, 1], inARow(2)],
  86: [[2, 3, 4], inARow(3)],
  87: [[2, 3, 5], tricks(4)],
  88: [[3, 3, 4], all(tricks(3), inARow(3))],
  89: [[3, 3, 3], all(tricks(2), inARow(2))],
  90: [[3, 2, 2], predicted],
  91: [[4, 3, 3], predicted],
  92: [[4, 4, 4], winsColours('owner', 'P', 'equal', 'Y')],
  93: [[2, 3, 3], pairs('G', 'Y')],
  94: [[2, 3, 3], pairs('P', 'B')],
  95: [[1, 1, 1], winsColours('owner', 'Y', 'more', 'B')],
  96: [[1, 1, 1], winsColours('owner', 'P', 'more', 'G')],
});

export const PREDICTIONS: Readonly<Record<number, 'open' | 'secret'>> = { 90: 'open', 91: 'secret' };
