// Short ways to write the cards and counts that goals are made of.
import { type Card, type Rank, type Suit, TRUMP } from '../cards.ts';
import type { Cards, Range } from './goal.ts';

export const rank = (...ranks: Rank[]): Cards => ({ ranks });
export const suit = (...suits: Suit[]): Cards => ({ suits });
export const card = (...cards: Card[]): Cards => ({ cards });
export const trump: Cards = suit(TRUMP);

export const exactly = (count: number): Range => ({ min: count, max: count });
export const atLeast = (min: number): Range => ({ min });
export const atMost = (max: number): Range => ({ min: 0, max });
