import { type Card, isCard, type Phrase, say, type Voice } from '../../rules/index.ts';
import { drawCard } from './card.ts';
import { type Face, widthOf } from './font.ts';
import { type Pen, SQUEEZE, type Style, write } from './pen.ts';

type Piece = { readonly width: number } & ({ readonly text: string } | { readonly card: Card });

/** A phrase, measured: words, and its cards as little cards. */
export type Word = readonly Piece[];

const SPACE = 0.24;
const CHIP = { w: 1.85, h: 1.16 };

export function wordsIn(phrase: Phrase, voice: Voice, face: Face): Word[] {
  const pieceOf = (part: string): Piece => {
    const card = part.slice(1, -1);
    if (part.startsWith('{') && isCard(card)) return { card, width: face.size * CHIP.w + 2 };
    const text = say(part, voice);
    return { text, width: widthOf(text, face) };
  };
  // A name is a piece of its own, so that one written right to left cannot reorder the sentence.
  const parts = (word: string) => word.split(/(\{[A-Z]?\d\})/).filter(Boolean);
  return phrase.split(' ').map((word) => parts(word).map(pieceOf));
}

export const lengthOf = (words: readonly Word[], { size }: Face): number =>
  words.flat().reduce((sum, piece) => sum + piece.width, Math.max(0, words.length - 1) * size * SPACE);

/** How many of the words fit on a line; at least one. */
function fitting(words: readonly Word[], face: Face, width: number): number {
  let count = words.length;
  while (count > 1 && lengthOf(words.slice(0, count), face) > width) count--;
  return count;
}

/** At most this many lines; the last takes all that is left. */
export function wrapped(words: readonly Word[], face: Face, width: number, lines: number): Word[][] {
  const count = lines > 1 ? fitting(words, face, width) : words.length;
  const rest = words.slice(count);
  return [words.slice(0, count), ...(rest.length > 0 ? wrapped(rest, face, width, lines - 1) : [])];
}

function cut(words: readonly Word[], face: Face, width: number): readonly Word[] {
  if (lengthOf(words, face) <= width) return words;
  const dots = { text: '…', width: widthOf('…', face) };
  return [...words.slice(0, fitting(words, face, width - face.size)), [dots]];
}

export interface Setting extends Omit<Style, 'align'> {
  readonly width: number;
  readonly game: Voice['game'];
}

export function writeWords(pen: Pen, words: readonly Word[], x: number, y: number, setting: Setting): void {
  const { width, game, ...style } = setting;
  const shown = cut(words, style, width / SQUEEZE);
  const [w, h] = [style.size * CHIP.w, style.size * CHIP.h];
  pen.save();
  pen.translate(x, 0);
  pen.scale(Math.min(1, width / lengthOf(shown, style)), 1);
  let left = 0;
  for (const word of shown) {
    for (const piece of word) {
      if ('card' in piece) drawCard(pen, piece.card, game, { x: left + 1, y: y - h / 2, w, h });
      else write(pen, piece.text, left, y, style);
      left += piece.width;
    }
    left += style.size * SPACE;
  }
  pen.restore();
}
