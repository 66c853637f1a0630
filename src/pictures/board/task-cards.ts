import { type Game, type Token, tokenSign } from '../../rules/index.ts';
import { drawBack, drawCard } from '../art/card.ts';
import { badge, icon } from '../art/icons.ts';
import { around, type Box, faded, fill, grown, INK, type Pen, write } from '../art/pen.ts';
import type { Band } from '../art/sheet.ts';
import type { Duty } from './facts.ts';
import { GUTTER, lanes, laneWidth, spread, type Table, writeLabel } from './lanes.ts';

interface Size {
  readonly w: number;
  readonly h: number;
  /** From the middle of one card to that of the next. */
  readonly step: number;
}

const OWNED: Size = { w: 47, h: 64, step: 53 };
const OFFERED: Size = { w: 72, h: 98, step: 92 };

/** The height of a row of cards, whose tokens stand above them. */
const pitchOf = (size: Size, duties: readonly Duty[]): number =>
  size.h + (duties.some(({ token }) => token) ? 32 : 12);

function drawToken(pen: Pen, token: Token, x: number, y: number): void {
  const arrows = token.startsWith('>') ? token.length : 0;
  const box = around(x, y, Math.max(28, 10 * arrows + 10), 26);
  fill(pen, grown(box, 2), 9, INK.dark);
  fill(pen, box, 7, INK.paper);
  if (arrows === 0)
    write(pen, tokenSign(token), x, y, { size: 26, bold: true, colour: INK.dark, align: 'center' });
  for (let arrow = 0; arrow < arrows; arrow++)
    icon(pen, 'arrow', x + (arrow - (arrows - 1) / 2) * 10, y, 18, INK.dark);
}

function drawTask(pen: Pen, { card, token, status }: Duty, game: Game, box: Box): void {
  faded(pen, status === 'met' ? 0.55 : 1, () =>
    card && card !== 'down' ? drawCard(pen, card, game, box) : drawBack(pen, game, box),
  );
  if (token) drawToken(pen, token, box.x + box.w / 2, box.y - 10);
  if (status !== 'open') badge(pen, status, box.x + box.w - 6, box.y + box.h - 6, 10);
}

function drawRows(
  pen: Pen,
  box: Box,
  duties: readonly Duty[],
  game: Game,
  size: Size,
  rows: number,
  pitch: number,
): void {
  const across = Math.ceil(duties.length / rows);
  for (let row = 0; row < rows; row++) {
    const some = duties.slice(row * across, (row + 1) * across);
    const middle = spread(box, some.length, size.w + 4, size.step);
    const y = box.y + (row + 1) * pitch - 6 - size.h / 2;
    for (const [index, duty] of some.entries())
      drawTask(pen, duty, game, around(middle(index), y, size.w, size.h));
  }
}

/** Each seat's tasks, in its lane. */
export function ownedCards({ view, game }: Table, duties: readonly Duty[]): Band {
  const of = (seat: number) => duties.filter(({ owner }) => owner === seat);
  const across = Math.floor(laneWidth(view) / (OWNED.w + 2));
  const rowsFor = (seat: number) => Math.min(2, Math.ceil(of(seat).length / across));
  const pitch = pitchOf(OWNED, duties);
  return lanes(view, {
    height: pitch * Math.max(1, ...view.order.map(rowsFor)) + 2,
    label: 'Tasks',
    cell: (pen, box, seat) => drawRows(pen, box, of(seat), game, OWNED, rowsFor(seat), pitch),
  });
}

/** The tasks that nobody has yet. */
export function offeredCards({ game }: Table, duties: readonly Duty[]): Band {
  const rows = duties.length > 7 ? 2 : 1;
  const size = rows > 1 ? { w: 58, h: 78, step: 92 } : OFFERED;
  const pitch = pitchOf(size, duties) + 4;
  return {
    height: rows * pitch + 10,
    draw(pen, { x, y, w, h }) {
      const box = { x: x + GUTTER + 4, y, w: w - GUTTER - 4, h: h - 6 };
      writeLabel(pen, 'On', x, y + box.h / 2 - 12);
      writeLabel(pen, 'offer', x, y + box.h / 2 + 12);
      fill(pen, box, 8, INK.shade);
      drawRows(pen, box, duties, game, size, rows, pitch);
    },
  };
}
