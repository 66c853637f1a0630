export const COLOURS = ['P', 'B', 'G', 'Y'] as const;
export const TRUMP = 'R';
export const SUITS = [...COLOURS, TRUMP] as const;
export const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

export type Colour = (typeof COLOURS)[number];
export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Colour}${Rank}` | `R${1 | 2 | 3 | 4}`;

export const COLOUR_CARDS: readonly Card[] = COLOURS.flatMap((colour) =>
  RANKS.map((rank): Card => `${colour}${rank}`),
);
export const TRUMPS: readonly Card[] = ['R1', 'R2', 'R3', 'R4'];
export const DECK: readonly Card[] = [...COLOUR_CARDS, ...TRUMPS];

/** Whoever is dealt this card is the commander. */
export const COMMANDER_CARD: Card = 'R4';

export const suitOf = (card: Card): Suit => card[0] as Suit;
export const rankOf = (card: Card): Rank => Number(card[1]) as Rank;
export const isTrump = (card: Card): boolean => suitOf(card) === TRUMP;
export const isCard = (text: unknown): text is Card => DECK.includes(text as Card);

/** The challenge for three leaves out green and the lowest rocket. */
export const CHALLENGE_DECK: readonly Card[] = DECK.filter((card) => suitOf(card) !== 'G' && card !== 'R1');

const PLACES = new Map(DECK.map((card, place) => [card, place]));
const placeOf = (card: Card): number => PLACES.get(card) ?? 0;

/** The cards in groups by suit, with no empty group. */
export const bySuit = (cards: readonly Card[]): Card[][] =>
  SUITS.map((suit) => cards.filter((card) => suitOf(card) === suit)).filter((held) => held.length > 0);

export const sorted = (cards: readonly Card[]): Card[] =>
  [...new Set(cards)].sort((a, b) => placeOf(a) - placeOf(b));
