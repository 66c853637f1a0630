import { type Card, isCard, rankOf, type Suit, suitOf, TRUMP } from '../rules/cards.ts';
import type { Game } from '../rules/game.ts';
import type { Seat } from '../rules/seats.ts';

export const GAME_NAMES: Record<Game, string> = {
  'planet-nine': 'Planet Nine',
  'deep-sea': 'Deep Sea',
  academy: 'Deep Sea Academy',
};

const SPACE = { commander: 'commander', trump: 'rocket', radio: 'radio' };
const SEA = { commander: 'captain', trump: 'submarine', radio: 'sonar' };

/** What this game calls the things that the boxes name differently. */
export const wordsOf = (game: Game): typeof SPACE => (game === 'planet-nine' ? SPACE : SEA);

const COLOUR_NAMES = { P: 'pink', B: 'blue', G: 'green', Y: 'yellow' };

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const suitName = (suit: Suit, game: Game): string =>
  suit === TRUMP ? wordsOf(game).trump : COLOUR_NAMES[suit];

export const cardName = (card: Card, game: Game): string =>
  `${capitalised(suitName(suitOf(card), game))} ${rankOf(card)}`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** "a", "a and b", "a, b and c". */
export const listed = (items: readonly string[], last = 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : items.join('');

/**
 * Words with blanks for what only the reader's side knows: `{2}` is a seat, `{B3}` a card, and
 * `{commander}`, `{trump}` and `{radio}` (capitalised or not) the game's own terms.
 * A phrase holds no name, so it can be stored.
 */
export type Phrase = string;

export interface Voice {
  readonly game: Game;
  seat(seat: Seat): string;
}

export function say(phrase: Phrase, voice: Voice): string {
  const words: Record<string, string> = wordsOf(voice.game);
  return phrase.replace(/\{(\w+)\}/g, (blank, key: string) => {
    if (isCard(key)) return cardName(key, voice.game);
    if (/^\d$/.test(key)) return voice.seat(Number(key));
    const word = words[key.toLowerCase()];
    if (!word) return blank;
    return key === key.toLowerCase() ? word : capitalised(word);
  });
}
