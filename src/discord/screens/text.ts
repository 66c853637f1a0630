import type { APIMessageComponentEmoji } from 'discord.js';
import { phraseOf } from '../../library/phrases.ts';
import type { Message } from '../../message.ts';
import {
  type Card,
  type Game,
  type Phrase,
  rankOf,
  type Seat,
  type Suit,
  say,
  suitOf,
  type Token,
  TRUMP,
  tokenSign,
} from '../../rules/index.ts';
import { clip, oneLine } from '../../text/names.ts';

/** The bot's own emoji for a card, once it has been uploaded. */
export type Faces = (card: Card, game: Game) => { readonly id: string; readonly name: string } | undefined;
export const NO_FACES: Faces = () => undefined;

const DUMMY_NAME = 'Dummy';
/** Short enough for a seat to keep to one line on a phone. */
const SHORT_NAME = 10;

/** Each has its own shape as well as its colour. */
const SIGNS = { P: '💗', B: '🔷', G: '🟩', Y: '🟡' };

const signOf = (suit: Suit, game: Game): string =>
  suit === TRUMP ? (game === 'planet-nine' ? '🚀' : '⚓') : SIGNS[suit];

export const tokenMark = (token: Token): string => '①②③④⑤'[Number(token) - 1] ?? tokenSign(token);

/** A person's own text, so that it cannot format, link or mention. */
export const asText = (text: string): string =>
  oneLine(text)
    .replace(/[\\*_~|`<>#[\]:/-]/g, '\\$&')
    .replaceAll('@', '@\u200b');

/** Every line in small print, once. */
export const small = (text: string): string => text.replace(/^(-# )?/gm, '-# ');
export const timeOf = (time: number, style: 'R' | 'd'): string => `<t:${Math.floor(time / 1000)}:${style}>`;

/** Puts one table's seats, cards and phrases into words. */
export interface Pen {
  readonly game: Game;
  /** For message text. */
  name(seat: Seat): string;
  shortName(seat: Seat): string;
  say(phrase: Phrase | Message): string;
  card(card: Card): string;
  cards(cards: readonly Card[]): string;
  /** For labels and pictures, where there is no markdown. */
  label(phrase: Phrase | Message): string;
  emoji(card: Card): APIMessageComponentEmoji;
}

export function penFor(game: Game, sitters: readonly { kind?: string; name: string }[], faces: Faces): Pen {
  const rawName = (seat: Seat) =>
    oneLine(sitters[seat]?.name ?? DUMMY_NAME) + (sitters[seat]?.kind === 'ai' ? ' (AI)' : '');
  const name = (seat: Seat) => asText(rawName(seat));
  const card = (one: Card) => {
    const face = faces(one, game);
    return face ? `<:${face.name}:${face.id}>` : `${signOf(suitOf(one), game)}${rankOf(one)}`;
  };
  return {
    game,
    name,
    shortName: (seat) => asText(clip(rawName(seat), SHORT_NAME)),
    say: (phrase) => say(typeof phrase === 'string' ? phrase : phraseOf(phrase), { game, seat: name }),
    card,
    cards: (cards) => cards.map(card).join(' '),
    label: (phrase) => say(typeof phrase === 'string' ? phrase : phraseOf(phrase), { game, seat: rawName }),
    emoji: (one) => faces(one, game) ?? { name: signOf(suitOf(one), game) },
  };
}
