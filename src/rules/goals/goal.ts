import { type Card, type Colour, type Rank, rankOf, type Suit, suitOf, TRUMP } from '../cards.ts';
import type { Seat } from '../seats.ts';

/** Some of the deck, kept in the terms it was asked in so that it can be put in words. A rank is never a trump. */
export type Cards =
  | { readonly suits: readonly Suit[] }
  | { readonly ranks: readonly Rank[] }
  | { readonly cards: readonly Card[] };

export function includes(cards: Cards, card: Card): boolean {
  if ('cards' in cards) return cards.cards.includes(card);
  if ('suits' in cards) return cards.suits.includes(suitOf(card));
  return suitOf(card) !== TRUMP && cards.ranks.includes(rankOf(card));
}

/** Both ends count. No `max` means no upper end. */
export interface Range {
  readonly min: number;
  readonly max?: number;
}

/** A trick fits when everything given holds. */
export interface TrickPattern {
  /** The card that wins it is one of these. */
  readonly using?: Cards;
  /** Some card other than the winning one is one of these. */
  readonly capturing?: Cards;
  /** Every card is one of these. */
  readonly only?: Cards;
  /** It holds no trump, and its ranks add up to this. */
  readonly sum?: Range;
  /** It holds equally many of both colours, and at least one of each. */
  readonly matching?: readonly [Colour, Colour];
}

/** A trick by its number, counted from 1. */
export type TrickNumber = number | 'last';

export const TOKENS = ['1', '2', '3', '4', '5', '>', '>>', '>>>', '>>>>', 'last'] as const;
export type Token = (typeof TOKENS)[number];

/** Who a goal is about, while that is still to be decided. */
export type Role = 'owner' | 'commander' | 'chosen' | 'first' | 'last';

/** Something that an attempt must achieve. Plain data: it is stored, sent to workers and compiled. */
export type Goal<Who = Seat> =
  /** The seat wins this many of these cards. */
  | { readonly type: 'cards'; readonly who: Who; readonly of: Cards; readonly count: Range }
  /** No other seat wins any of these cards. One left unplayed does no harm. */
  | { readonly type: 'sweep'; readonly who: Who; readonly of: Cards }
  /** The seat wins more of the first colour than of the second; or equally many, and at least one. */
  | {
      readonly type: 'colours';
      readonly who: Who;
      readonly relation: 'more' | 'equal';
      readonly colours: readonly [Colour, Colour];
    }
  /** The seat (`null`: the crew between them) wins this many tricks, counting only those that fit, if `like` is given. */
  | { readonly type: 'tricks'; readonly who: Who | null; readonly count: Range; readonly like?: TrickPattern }
  /** The seat wins each of `wins`, and none of `loses`. */
  | {
      readonly type: 'turns';
      readonly who: Who;
      readonly wins: readonly TrickNumber[];
      readonly loses: readonly TrickNumber[] | 'others';
    }
  /** The seat's longest run of tricks in a row has this length. */
  | { readonly type: 'run'; readonly who: Who; readonly length: Range }
  /** The seat's final trick count against that of one seat, of each other seat, or of the others together. */
  | {
      readonly type: 'compare';
      readonly who: Who;
      readonly relation: 'more' | 'fewer' | 'equal';
      readonly rival: Who | 'each' | 'together';
    }
  /** The seat (`null`: every seat) leads no trick with one of these. */
  | { readonly type: 'never-lead'; readonly who: Who | null; readonly of: Cards }
  /** The card is in the last trick: won by the seat, or (`null`) as the very last card played. */
  | { readonly type: 'finale'; readonly who: Who | null; readonly card: Card }
  /** Every trump in the deck wins a trick; if `rising`, from the lowest up. */
  | { readonly type: 'trumps-win'; readonly rising: boolean }
  /** After every trick, no seat has two more of these cards (`null`: two more tricks) than another. */
  | { readonly type: 'balance'; readonly of: Cards | null }
  /** After every trick, the first trick's winner has more tricks than any other seat. */
  | { readonly type: 'stay-ahead' }
  /** These task cards, which are all of the attempt's, are won in an order that their tokens allow. */
  | { readonly type: 'order'; readonly tasks: readonly { readonly card: Card; readonly token?: Token }[] }
  | { readonly type: 'all'; readonly goals: readonly Goal<Who>[] }
  | { readonly type: 'any'; readonly goals: readonly Goal<Who>[] };

export type Roles = Readonly<Partial<Record<Role, Seat>>>;

/** Puts seats in the place of roles. */
export function cast(goal: Goal<Role>, roles: Roles): Goal {
  const seatOf = (role: Role): Seat => {
    const seat = roles[role];
    if (seat === undefined) throw new Error(`No seat has the role "${role}".`);
    return seat;
  };
  switch (goal.type) {
    case 'all':
    case 'any':
      return { ...goal, goals: goal.goals.map((part) => cast(part, roles)) };
    case 'compare': {
      const { who, rival } = goal;
      return {
        ...goal,
        who: seatOf(who),
        rival: rival === 'each' || rival === 'together' ? rival : seatOf(rival),
      };
    }
    case 'tricks':
    case 'never-lead':
    case 'finale':
      return { ...goal, who: goal.who && seatOf(goal.who) };
    default:
      return 'who' in goal ? { ...goal, who: seatOf(goal.who) } : goal;
  }
}
