import { type Card, type Colour, type Rank, rankOf, type Suit, suitOf, TRUMP } from '../cards.ts';
import type { Seat } from '../seats.ts';
import type { CardGoal } from './kinds/cards.ts';
import type { GroupGoal } from './kinds/groups.ts';
import type { OrderGoal } from './kinds/order.ts';
import type { PlayGoal } from './kinds/plays.ts';
import type { StandingGoal } from './kinds/standings.ts';
import type { TricksGoal } from './kinds/tricks.ts';
import type { TurnGoal } from './kinds/turns.ts';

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
  | CardGoal<Who>
  | TricksGoal<Who>
  | TurnGoal<Who>
  | StandingGoal<Who>
  | PlayGoal<Who>
  | OrderGoal
  | GroupGoal<Who>;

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
