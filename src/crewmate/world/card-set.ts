import { type Card, DECK } from '../../rules/index.ts';

/** A card by its place in the deck: nine of each colour, then the trumps. */
export type Index = number;
export const NONE = -1;
export const TRUMPS = 4;
const SUIT = 0x1ff;
const SPLIT = 27;

export const indexOf = (card: Card): Index => DECK.indexOf(card);
export function cardAt(index: Index): Card {
  const card = DECK[index];
  if (!card) throw new RangeError(`There is no card ${index}.`);
  return card;
}
export const suitAt = (card: Index): number => (card / 9) | 0;
/** From 0, for a 1. */
export const rankAt = (card: Index): number => card % 9;

export const overtakes = (card: Index, best: Index): boolean =>
  suitAt(card) === suitAt(best) ? card > best : suitAt(card) === TRUMPS;

// The cards of one suit are a `ranks` word, with a bit for each.
export function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
export const highest = (ranks: number): number => 31 - Math.clz32(ranks);
export const lowest = (ranks: number): number => highest(ranks & -ranks);
export const countAbove = (ranks: number, rank: number): number => bitCount(ranks >> (rank + 1));
export const countBelow = (ranks: number, rank: number): number => bitCount(ranks & ((1 << rank) - 1));

/** Some of the deck, in two small integers. It is changed in place, so that a playout allocates nothing. */
export class CardSet {
  private low = 0;
  private high = 0;

  static of(cards: readonly Card[]): CardSet {
    return CardSet.at(cards.map(indexOf));
  }

  static at(cards: readonly Index[]): CardSet {
    const set = new CardSet();
    for (const card of cards) set.add(card);
    return set;
  }

  get size(): number {
    return bitCount(this.low) + bitCount(this.high);
  }

  has(card: Index): boolean {
    return ((card < SPLIT ? this.low >> card : this.high >> (card - SPLIT)) & 1) === 1;
  }

  ranks(suit: number): number {
    return (suit < 3 ? this.low >> (suit * 9) : this.high >> (suit * 9 - SPLIT)) & SUIT;
  }

  /** How many cards are in both. */
  shared(other: CardSet): number {
    return bitCount(this.low & other.low) + bitCount(this.high & other.high);
  }

  add(card: Index): void {
    if (card < SPLIT) this.low |= 1 << card;
    else this.high |= 1 << (card - SPLIT);
  }

  remove(card: Index): void {
    this.removeRanks(suitAt(card), 1 << rankAt(card));
  }

  removeRanks(suit: number, ranks = SUIT): void {
    if (suit < 3) this.low &= ~((ranks & SUIT) << (suit * 9));
    else this.high &= ~((ranks & SUIT) << (suit * 9 - SPLIT));
  }

  clear(): this {
    this.low = 0;
    this.high = 0;
    return this;
  }

  copy(other: CardSet): this {
    this.low = other.low;
    this.high = other.high;
    return this;
  }

  join(other: CardSet): this {
    this.low |= other.low;
    this.high |= other.high;
    return this;
  }

  keep(other: CardSet): this {
    this.low &= other.low;
    this.high &= other.high;
    return this;
  }

  drop(other: CardSet): this {
    this.low &= ~other.low;
    this.high &= ~other.high;
    return this;
  }

  list(): Index[] {
    const cards: Index[] = [];
    for (let card = 0; card < DECK.length; card++) if (this.has(card)) cards.push(card);
    return cards;
  }
}
