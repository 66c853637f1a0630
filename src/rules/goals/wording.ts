import { RANKS, type Suit, TRUMP } from '../cards.ts';
import { listed, type Phrase, suitName } from '../phrase.ts';
import type { Cards, Range, TrickNumber, TrickPattern } from './goal.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export const spelled = (count: number): string => NUMBERS[count] ?? String(count);

/** "no trick", "one trick", "two tricks". */
export const numbered = (count: number, noun: string): Phrase =>
  `${spelled(count)} ${noun}${count > 1 ? 's' : ''}`;

/** The blank for a seat or a card. */
export const blank = (subject: number | string): Phrase => `{${subject}}`;

export const suitWord = (suit: Suit): Phrase => (suit === TRUMP ? '{trump}' : suitName(suit, 'planet-nine'));

const withArticle = (noun: Phrase): Phrase => `${noun === '8' ? 'an' : 'a'} ${noun}`;

function nouns(of: Cards): Phrase[] {
  if ('cards' in of) return of.cards.map(blank);
  return 'suits' in of ? of.suits.map(suitWord) : of.ranks.map(String);
}

/** "a 9", "a pink or a {trump}", "{B1} or {B2}". */
export const oneOf = (of: Cards): Phrase =>
  listed('cards' in of ? nouns(of) : nouns(of).map(withArticle), 'or');

/** "9s", "pinks and blues", "{B1} and {B2}". */
export const pluralOf = (of: Cards, joint = 'and'): Phrase =>
  listed('cards' in of ? nouns(of) : nouns(of).map((noun) => `${noun}s`), joint);

/** "no", "exactly two", "at least five". */
export function quantity({ min, max }: Range): string {
  if (max === 0) return 'no';
  if (max === undefined) return min === 0 ? 'any number of' : `at least ${spelled(min)}`;
  if (min === max) return `exactly ${spelled(min)}`;
  return min === 0 ? `at most ${spelled(max)}` : `${spelled(min)} to ${spelled(max)}`;
}

export const isSingular = ({ min, max }: Range): boolean => (max === undefined ? min === 1 : max <= 1);

/** "no trick", "a trick", "exactly two tricks". */
export function someTricks(count: Range): Phrase {
  if (count.min === 1 && count.max === undefined) return 'a trick';
  return `${quantity(count)} ${isSingular(count) ? 'trick' : 'tricks'}`;
}

/** "no pink or blue", "exactly two 9s", "{B1} and {B2}". */
export function someCards(of: Cards, count: Range): Phrase {
  if (count.min === 1 && count.max === undefined) return oneOf(of);
  if (!('cards' in of)) {
    return `${quantity(count)} ${isSingular(count) ? listed(nouns(of), 'or') : pluralOf(of, 'or')}`;
  }
  if (count.min === of.cards.length) return pluralOf(of);
  return `${count.max === 0 ? 'none' : quantity(count)} of ${pluralOf(of)}`;
}

function total({ min, max }: Range): string {
  if (max === undefined) return `more than ${min - 1}`;
  if (min === 0) return `less than ${max + 1}`;
  return min === max ? String(min) : `${min} ${max === min + 1 ? 'or' : 'to'} ${max}`;
}

/** "colour cards all below 7", "nothing but pinks". */
function nothingBut(only: Cards): Phrase {
  const kinds: [string, (rank: number) => boolean][] = [
    ['even', (rank) => rank % 2 === 0],
    ['odd', (rank) => rank % 2 === 1],
    ...RANKS.flatMap((limit): typeof kinds => [
      [`below ${limit}`, (rank) => rank < limit],
      [`above ${limit}`, (rank) => rank > limit],
    ]),
  ];
  const kind = 'ranks' in only && kinds.find(([, fits]) => RANKS.filter(fits).join() === only.ranks.join());
  return kind ? `colour cards that are all ${kind[0]}` : `nothing but ${pluralOf(only)}`;
}

/** What follows "a trick": " holding a 5, using a 7". Empty for no pattern. */
export function likeness({ only, sum, matching, capturing, using }: TrickPattern = {}): Phrase {
  const parts = [
    only && ` of ${nothingBut(only)}`,
    sum && ` of colour cards adding up to ${total(sum)}`,
    matching && ` with equally many ${pluralOf({ suits: matching })}`,
    capturing && ` holding ${oneOf(capturing)}`,
    using && ` using ${oneOf(using)}`,
  ];
  return parts.filter(Boolean).join(',');
}

/** "a trick using a 6", "a 5 using a 7", "exactly two tricks". */
export function tricksLike(count: Range, like: TrickPattern = {}): Phrase {
  const { capturing, using } = like;
  if (!capturing || !using || count.min !== 1 || count.max !== undefined)
    return `${someTricks(count)}${likeness(like)}`;
  const winner = oneOf(using) === oneOf(capturing) ? oneOf(using).replace(/^an? /, 'another ') : oneOf(using);
  return `${oneOf(capturing)} using ${winner}`;
}

function turnWord(turn: TrickNumber): string {
  if (turn === 'last') return 'the last trick';
  return turn === 1 ? 'the first trick' : `trick ${turn}`;
}

/** "the first three tricks", "the first trick and the last trick". */
export function someTurns(turns: readonly TrickNumber[]): Phrase {
  const opening = turns.length > 1 && turns.every((turn, index) => turn === index + 1);
  if (opening) return `the first ${spelled(turns.length)} tricks`;
  return listed(turns.map(turnWord)).replace('first trick and the last', 'first and the last');
}

export const MORE_OR_FEWER = {
  more: 'more tricks than',
  fewer: 'fewer tricks than',
  equal: 'as many tricks as',
};
export const RIVALS = { each: 'anyone else', together: 'all the others together' };
