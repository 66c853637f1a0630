import type { Wording } from '../../presentation/wording.ts';
import type { Card, Game } from '../../rules/index.ts';
import { drawCard } from './card.ts';
import { type Face, widthOf } from './font.ts';
import { type Pen, SQUEEZE, write } from './pen.ts';

/** A word with the space after it, a Japanese phrase, or a card. A line may break between any two. */
export type Piece = string | { readonly card: Card };

const CHIP = { w: 1.8, h: 1.14 };

/** Japanese has no spaces. Its phrases end in hiragana or a stop, and no line begins with a closing mark. */
const BREAK =
  /(?<= )|(?<=[、。）」：・])(?![、。）」])|(?<=\p{sc=Hiragana})(?![\p{sc=Hiragana}、。）」：・ー！？ ])/u;

export const piecesOf = (wording: Wording): Piece[] =>
  wording.flatMap<Piece>((part) => (typeof part === 'string' ? part.split(BREAK) : part));

const pieceWidth = (piece: Piece, face: Face): number =>
  typeof piece === 'string' ? widthOf(piece, face) : face.size * CHIP.w + 2;

export const lengthOf = (pieces: readonly Piece[], face: Face): number =>
  pieces.reduce((sum, piece) => sum + pieceWidth(piece, face), 0);

/** How many of the pieces fit on a line; at least one. */
function fitting(pieces: readonly Piece[], face: Face, width: number): number {
  let count = pieces.length;
  while (count > 1 && lengthOf(pieces.slice(0, count), face) > width) count--;
  return count;
}

/** At most this many lines; the last takes all that is left. */
export function wrapped(pieces: readonly Piece[], face: Face, width: number, lines: number): Piece[][] {
  const count = lines > 1 ? fitting(pieces, face, width) : pieces.length;
  const rest = pieces.slice(count);
  return [pieces.slice(0, count), ...(rest.length > 0 ? wrapped(rest, face, width, lines - 1) : [])];
}

function cut(pieces: readonly Piece[], face: Face, width: number): readonly Piece[] {
  if (pieces.length === 1 || lengthOf(pieces, face) <= width) return pieces;
  return [...pieces.slice(0, fitting(pieces, face, width - face.size)), '…'];
}

/** Neighbouring words are written together, which is quicker, and keeps a right-to-left name in order. */
function joined(pieces: readonly Piece[]): Piece[] {
  const runs: Piece[] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    if (typeof piece === 'string' && typeof last === 'string') runs[runs.length - 1] = last + piece;
    else runs.push(piece);
  }
  return runs;
}

export interface LineStyle extends Face {
  readonly game: Game;
  readonly width: number;
  readonly colour?: string;
  readonly isCentred?: boolean;
}

/** One line, with its cards as little cards. It is narrowed a little to fit, and then cut short. */
export function writeLine(pen: Pen, pieces: readonly Piece[], x: number, y: number, style: LineStyle): void {
  const { width, game, isCentred, ...face } = style;
  const runs = joined(cut(pieces, face, width / SQUEEZE));
  const length = lengthOf(runs, face);
  const [w, h] = [face.size * CHIP.w, face.size * CHIP.h];
  pen.save();
  pen.translate(isCentred ? x - Math.min(length, width) / 2 : x, 0);
  pen.scale(Math.min(1, width / length), 1);
  let left = 0;
  for (const run of runs) {
    if (typeof run === 'string') write(pen, run, left, y, face);
    else drawCard(pen, run.card, game, { x: left + 1, y: y - h / 2, w, h });
    left += pieceWidth(run, face);
  }
  pen.restore();
}
