import { type Card, COLOURS, type Colour, TRUMPS } from '../cards.ts';
import {
  all,
  any,
  atLeast,
  atMost,
  card,
  compares,
  exactly,
  finale,
  longestRun,
  losesTurns,
  neverLeads,
  rank,
  suit,
  trump,
  winsCards,
  winsColours,
  winsOnly,
  winsTrickLike,
  winsTricks,
  winsTurns,
} from '../goals/constructors.ts';
import type { Cards, Goal, Range, Role, TrickPattern } from '../goals/goal.ts';
import type { Phrase } from '../phrase.ts';

/** A value for three, four and five seats. */
export type BySeats<T> = readonly [T, T, T];

export type Task = readonly [difficulty: BySeats<number>, text: Phrase, goal: Goal<Role>];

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

/** The Deep Sea tasks. The totals of 48 and 49 depend on the number of seats. */
// biome-ignore format: one task a line
export const tasksFor = (over: number, under: number): Readonly<Record<number, Task>> => ({
  1: [[2, 3, 3], 'Win more tricks than anyone else', compares('owner', 'more', 'each')],
  2: [[3, 4, 5], 'Win more tricks than all the others together', compares('owner', 'more', 'together')],
  3: [[2, 2, 3], 'Win fewer tricks than anyone else', compares('owner', 'fewer', 'each')],
  4: [[2, 2, 3], 'Win more tricks than the {commander}', compares<Role>('owner', 'more', 'commander')],
  5: [[2, 2, 2], 'Win fewer tricks than the {commander}', compares<Role>('owner', 'fewer', 'commander')],
  6: [[4, 3, 3], 'Win as many tricks as the {commander}', compares<Role>('owner', 'equal', 'commander')],
  7: [[2, 3, 3], 'Win a trick of colour cards, all below 7', trick({ only: rank(1, 2, 3, 4, 5, 6) })],
  8: [[2, 3, 4], 'Win a trick of colour cards, all above 5', trick({ only: rank(6, 7, 8, 9) })],
  9: [[2, 3, 3], 'Win a trick using a 6', trick({ using: rank(6) })],
  10: [[2, 3, 4], 'Win a trick using a 5', trick({ using: rank(5) })],
  11: [[3, 4, 5], 'Win a trick using a 3', trick({ using: rank(3) })],
  12: [[1, 2, 2], 'Win a 5 using a 7', trick({ capturing: rank(5), using: rank(7) })],
  13: [[3, 4, 5], 'Win an 8 using a 4', trick({ capturing: rank(8), using: rank(4) })],
  14: [[2, 3, 4], 'Win a 6 using another 6', trick({ capturing: rank(6), using: rank(6) })],
  15: [[3, 4, 5], 'Win a trick using a 2', trick({ using: rank(2) })],
  16: [[1, 1, 1], 'Win {P3}', takes('P3')],
  17: [[1, 1, 1], 'Win {Y1}', takes('Y1')],
  18: [[1, 1, 1], 'Win {B4}', takes('B4')],
  19: [[1, 1, 1], 'Win {G6}', takes('G6')],
  20: [[3, 4, 5], 'Win all four 3s', wins(exactly(4), rank(3))],
  21: [[3, 4, 5], 'Win at least three 5s', wins(atLeast(3), rank(5))],
  22: [[3, 4, 5], 'Win at least three 9s', wins(atLeast(3), rank(9))],
  23: [[2, 2, 2], 'Win at least two 7s', wins(atLeast(2), rank(7))],
  24: [[4, 5, 6], 'Win all four 9s', wins(exactly(4), rank(9))],
  25: [[3, 4, 4], 'Win exactly three 6s', wins(exactly(3), rank(6))],
  26: [[2, 3, 3], 'Win exactly two 9s', wins(exactly(2), rank(9))],
  27: [[2, 3, 3], 'Win {B1}, {B2} and {B3}', takes('B1', 'B2', 'B3')],
  28: [[2, 2, 3], 'Win {B6} and {Y7}', takes('B6', 'Y7')],
  29: [[2, 2, 3], 'Win {P5} and {Y6}', takes('P5', 'Y6')],
  30: [[2, 2, 3], 'Win {G5} and {B8}', takes('G5', 'B8')],
  31: [[2, 2, 3], 'Win {B5} and {P8}', takes('B5', 'P8')],
  32: [[2, 2, 3], 'Win {P9} and {Y8}', takes('P9', 'Y8')],
  33: [[2, 2, 2], 'Win {P1} and {G7}', takes('P1', 'G7')],
  34: [[2, 3, 3], 'Win {Y9} and {B7}', takes('Y9', 'B7')],
  35: [[3, 4, 4], 'Win {G3}, {Y4} and {Y5}', takes('G3', 'Y4', 'Y5')],
  36: [[3, 4, 5], 'Win {G2} in the last trick', finale('owner', 'G2')],
  37: [[4, 4, 4], 'Win exactly one pink and exactly one green', all(wins(exactly(1), suit('P')), wins(exactly(1), suit('G')))],
  38: [[3, 3, 3], 'Win at least seven yellows', wins(atLeast(7), suit('Y'))],
  39: [[2, 3, 3], 'Win at least five pinks', wins(atLeast(5), suit('P'))],
  40: [[3, 4, 4], 'Win exactly two greens', wins(exactly(2), suit('G'))],
  41: [[3, 4, 4], 'Win exactly two blues', wins(exactly(2), suit('B'))],
  42: [[3, 3, 4], 'Win exactly one pink', wins(exactly(1), suit('P'))],
  43: [[2, 2, 2], 'Win no pink', avoids(suit('P'))],
  44: [[2, 3, 4], 'Win a card of each of the four colours', all(...eachColour(atLeast(1)))],
  45: [[3, 4, 5], 'Win all nine cards of any one colour', any(...eachColour(exactly(9)))],
  46: [[2, 5, 6], 'Win a trick of colour cards, all even', trick({ only: rank(2, 4, 6, 8) })],
  47: [[2, 4, 5], 'Win a trick of colour cards, all odd', trick({ only: rank(1, 3, 5, 7, 9) })],
  48: [[3, 3, 4], `Win a trick of colour cards adding up to more than ${over}`, trick({ sum: atLeast(over + 1) })],
  49: [[3, 3, 4], `Win a trick of colour cards adding up to less than ${under}`, trick({ sum: atMost(under - 1) })],
  50: [[3, 3, 4], 'Win a trick of colour cards adding up to 22 or 23', trick({ sum: { min: 22, max: 23 } })],
  51: [[3, 3, 3], 'Win exactly one {trump}', wins(exactly(1), trump)],
  52: [[3, 3, 3], 'Win {R1} and no other {trump}', onlyTrump('R1')],
  53: [[3, 3, 3], 'Win {R2} and no other {trump}', onlyTrump('R2')],
  54: [[1, 1, 1], 'Win {R3}', takes('R3')],
  55: [[3, 3, 4], 'Win exactly two {trump}s', wins(exactly(2), trump)],
  56: [[3, 4, 4], 'Win exactly three {trump}s', wins(exactly(3), trump)],
  57: [[1, 1, 1], 'Win no {trump}', avoids(trump)],
  58: [[3, 3, 3], 'Win {P7} using a {trump}', trick({ capturing: card('P7'), using: trump })],
  59: [[3, 3, 3], 'Win {G9} using a {trump}', trick({ capturing: card('G9'), using: trump })],
  60: [[4, 3, 3], 'Never lead pink, yellow or blue', neverLeads('owner', suit('P', 'Y', 'B'))],
  61: [[2, 1, 1], 'Never lead pink or green', neverLeads('owner', suit('P', 'G'))],
  62: [[2, 2, 2], 'Win no green', avoids(suit('G'))],
  63: [[2, 2, 2], 'Win no yellow', avoids(suit('Y'))],
  64: [[3, 3, 3], 'Win no pink and no blue', avoids(suit('P', 'B'))],
  65: [[3, 3, 3], 'Win no yellow and no green', avoids(suit('Y', 'G'))],
  66: [[3, 3, 2], 'Win no 8 and no 9', avoids(rank(8, 9))],
  67: [[1, 1, 1], 'Win no 9', avoids(rank(9))],
  68: [[1, 2, 2], 'Win no 5', avoids(rank(5))],
  69: [[2, 2, 2], 'Win no 1', avoids(rank(1))],
  70: [[3, 3, 3], 'Win no 1, 2 or 3', avoids(rank(1, 2, 3))],
  71: [[1, 2, 3], 'Win none of the first four tricks', losesTurns('owner', 1, 2, 3, 4)],
  72: [[1, 2, 2], 'Win none of the first three tricks', losesTurns('owner', 1, 2, 3)],
  73: [[2, 3, 3], 'Win none of the first five tricks', losesTurns('owner', 1, 2, 3, 4, 5)],
  74: [[4, 3, 3], 'Win no trick', tricks(0)],
  75: [[3, 2, 2], 'Never win two tricks in a row', longestRun('owner', atMost(1))],
  76: [[2, 3, 3], 'Win the last trick', winsTurns('owner', 'last')],
  77: [[2, 3, 4], 'Win the first three tricks', winsTurns('owner', 1, 2, 3)],
  78: [[1, 1, 2], 'Win the first two tricks', winsTurns('owner', 1, 2)],
  79: [[1, 1, 1], 'Win the first trick', winsTurns('owner', 1)],
  80: [[3, 4, 4], 'Win the first and the last trick', winsTurns('owner', 1, 'last')],
  81: [[4, 4, 4], 'Win the last trick and no other', winsOnly('owner', 'last')],
  82: [[4, 3, 3], 'Win the first trick and no other', winsOnly('owner', 1)],
  83: [[3, 2, 2], 'Win exactly one trick', tricks(1)],
  84: [[2, 2, 2], 'Win exactly two tricks', tricks(2)],
  85: [[1, 1, 1], 'Win two tricks in a row (more are fine)', inARow(2)],
  86: [[2, 3, 4], 'Win three tricks in a row (more are fine)', inARow(3)],
  87: [[2, 3, 5], 'Win exactly four tricks', tricks(4)],
  88: [[3, 3, 4], 'Win exactly three tricks, all in a row', all(tricks(3), inARow(3))],
  89: [[3, 3, 3], 'Win exactly two tricks, in a row', all(tricks(2), inARow(2))],
  90: [[3, 2, 2], 'Win exactly as many tricks as you predict, openly', predicted],
  91: [[4, 3, 3], 'Win exactly as many tricks as you predict, in secret', predicted],
  92: [[4, 4, 4], 'Win equally many pinks and yellows, at least one of each', winsColours('owner', 'P', 'equal', 'Y')],
  93: [[2, 3, 3], 'Win a trick with as many greens as yellows, at least one', pairs('G', 'Y')],
  94: [[2, 3, 3], 'Win a trick with as many pinks as blues, at least one', pairs('P', 'B')],
  95: [[1, 1, 1], 'Win more yellows than blues', winsColours('owner', 'Y', 'more', 'B')],
  96: [[1, 1, 1], 'Win more pinks than greens', winsColours('owner', 'P', 'more', 'G')],
});

export const PREDICTIONS: Readonly<Record<number, 'open' | 'secret'>> = { 90: 'open', 91: 'secret' };

/** The cards are dealt again if one seat holds any of these sets, which put the task out of reach. */
// biome-ignore format: one task a line
export const HOPELESS_HANDS: Readonly<Record<number, readonly (readonly Card[])[]>> = {
  51: [TRUMPS],
  52: [['R1', 'R4'], ['R1', 'R2', 'R3']],
  53: [['R2', 'R4'], ['R1', 'R2', 'R3']],
  55: [['R2', 'R3', 'R4']],
  56: [TRUMPS],
};
