// What has to be won, as the messages and arguments that the goals' sentences share.
import { type Message, message } from '../../message.ts';
import { RANKS } from '../cards.ts';
import type { Seat } from '../seats.ts';
import type { Cards, Range, Role, TrickNumber, TrickPattern } from './goal.ts';

/** A seat, a role, a seat's rivals, or (`null`) the crew. */
export const named = (who: Seat | Role | 'each' | 'together' | null): Message =>
  typeof who === 'number' ? message('who-seat', { seat: who }) : message(`who-${who ?? 'crew'}`);

export const wins = (who: Seat | Role, need: Message): Message =>
  message('goal-wins', { who: named(who), need });

/** What `KINDS` takes. */
export const kindsOf = (of: Cards): readonly (string | number)[] =>
  'cards' in of ? of.cards : 'suits' in of ? of.suits : of.ranks;

function boundOf({ min, max }: Range) {
  if (max === 0) return 'none';
  if (max === undefined) return min === 0 ? 'any' : 'least';
  if (min === max) return 'exactly';
  return min === 0 ? 'most' : 'between';
}

/** The arguments of `quantity`. With no upper end, the lower one decides the plural. */
export const quantity = (range: Range) =>
  ({ bound: boundOf(range), min: range.min, max: range.max ?? range.min }) as const;

const isAtLeastOne = ({ min, max }: Range): boolean => min === 1 && max === undefined;

/** "no pink or blue", "exactly two 9s", "Blue 1 and Blue 2". */
export function cardsNeeded(cards: Cards, count: Range): Message {
  const of = kindsOf(cards);
  if (isAtLeastOne(count)) return message('need-one', { of });
  if (!('cards' in cards)) return message('need-some', { of, ...quantity(count) });
  return count.min === of.length
    ? message('need-each', { of })
    : message('need-some-of', { of, ...quantity(count) });
}

function likeOnly(only: Cards): Message {
  const of = kindsOf(only);
  const are = (fits: (rank: number) => boolean) => RANKS.filter(fits).join() === of.join();
  if (are((rank) => rank % 2 === 0)) return message('like-even');
  if (are((rank) => rank % 2 === 1)) return message('like-odd');
  for (const limit of RANKS) {
    if (are((rank) => rank < limit)) return message('like-below', { limit });
    if (are((rank) => rank > limit)) return message('like-above', { limit });
  }
  return message('like-only', { of });
}

function likeSum({ min, max }: Range): Message {
  if (max === undefined) return message('like-sum-over', { limit: min - 1 });
  if (min === 0) return message('like-sum-under', { limit: max + 1 });
  return message('like-sum', { min, max, spread: max - min });
}

/** Which tricks count: one message for each part of the pattern. */
export const likeness = ({ only, sum, matching, capturing, using }: TrickPattern = {}): Message[] =>
  [
    only && likeOnly(only),
    sum && likeSum(sum),
    matching && message('like-matching', { of: matching }),
    capturing && message('like-capturing', { of: kindsOf(capturing) }),
    using && message('like-using', { of: kindsOf(using) }),
  ].filter((part) => part !== undefined);

/** "a trick using a 6", "a 5 using a 7", "exactly two tricks". */
export function tricksNeeded(count: Range, like: TrickPattern = {}): Message {
  if (!like.capturing || !like.using || !isAtLeastOne(count))
    return message('need-tricks', { ...quantity(count), like: likeness(like) });
  const [of, using] = [kindsOf(like.capturing), kindsOf(like.using)];
  const isAlike = of.length === 1 && of.join() === using.join();
  return isAlike ? message('need-capture-alike', { of }) : message('need-capture', { of, using });
}

/** "the first three tricks", "the first and the last trick". */
export function turnsNeeded(turns: readonly TrickNumber[]): Message {
  if (turns.length > 1 && turns.every((turn, index) => turn === index + 1))
    return message('need-opening', { count: turns.length });
  if (turns.join() === '1,last') return message('need-first-and-last');
  const needs = turns.map((trick) =>
    trick === 'last' ? message('need-last-trick') : message('need-trick', { trick }),
  );
  return message('need-several', { needs });
}
