import type { TablePresentation, TaskPresentation } from '../../presentation/table.ts';
import { type Game, type Token, tokenSign } from '../../rules/index.ts';
import { drawBack, drawCard, SHAPE } from '../art/card.ts';
import { badge, icon } from '../art/icons.ts';
import {
  around,
  type Box,
  columnsOf,
  faded,
  fill,
  grown,
  INK,
  middleOf,
  type Pen,
  write,
} from '../art/pen.ts';
import type { Band } from '../art/sheet.ts';

const GAP = 5;
export const LABEL = 30;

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

function drawTask(pen: Pen, { card, token, status }: TaskPresentation, game: Game, box: Box): void {
  faded(pen, status === 'met' ? 0.4 : 1, () =>
    card ? drawCard(pen, card, game, box) : drawBack(pen, game, box),
  );
  if (token) drawToken(pen, token, box.x + box.w / 2, box.y - 9);
  if (status === 'failed') {
    pen.strokeStyle = INK.bad;
    pen.lineWidth = 6;
    pen.beginPath();
    pen.roundRect(box.x - 1, box.y - 1, box.w + 2, box.h + 2, 8);
    pen.stroke();
  }
  if (status !== 'open') badge(pen, status, box.x + box.w - 7, box.y + box.h - 7, status === 'met' ? 12 : 15);
}

/** The rows and the card height that show this many cards largest. `above` is kept free over each row. */
function gridFor(box: Box, count: number, above: number, most: number): { across: number; h: number } {
  const grids = [1, 2].map((rows) => {
    const across = Math.ceil(count / rows);
    return { across, h: Math.min(most, box.h / rows - above - GAP, (box.w / across - GAP) / SHAPE) };
  });
  return grids.reduce((best, grid) => (grid.h > best.h ? grid : best));
}

function drawGrid(
  pen: Pen,
  box: Box,
  tasks: readonly TaskPresentation[],
  table: TablePresentation,
  most: number,
) {
  const above = table.tasks.some(({ token }) => token) ? 22 : 0;
  const { across, h } = gridFor(box, tasks.length, above, most);
  const rows = Math.ceil(tasks.length / across);
  const [x, y] = middleOf(box);
  const step = Math.min(box.w / across, h * SHAPE + 12);
  for (const [index, task] of tasks.entries()) {
    const [row, column] = [Math.floor(index / across), index % across];
    const inRow = Math.min(across, tasks.length - row * across);
    const middle = y + (row - (rows - 1) / 2) * (h + above + GAP) + above / 2;
    drawTask(pen, task, table.game, around(x + (column - (inRow - 1) / 2) * step, middle, h * SHAPE, h));
  }
}

/** A dark tray with a label. Answers with the room under the label. */
export function drawTray(pen: Pen, band: Box, label: string): Box {
  const box = { ...band, y: band.y + 6, h: band.h - 6 };
  fill(pen, box, 14, INK.tray);
  write(pen, label, box.x + 12, box.y + 17, { size: 21, colour: INK.soft, width: box.w - 24 });
  return { ...box, y: box.y + LABEL, h: box.h - LABEL - 4 };
}

/** Each seat's task cards, under its lane. */
export const ownedCards = (table: TablePresentation, height: number): Band => ({
  height,
  draw(pen, band) {
    const lanes = columnsOf(drawTray(pen, band, table.labels.tasks), table.seats);
    const share = Math.ceil(table.tasks.length / table.seats.length);
    for (const [index, [{ seat }, lane]] of lanes.entries()) {
      if (index > 0) fill(pen, { x: lane.x - 4, y: lane.y + 4, w: 2, h: lane.h - 12 }, 1, INK.glass);
      // All are as large as those of a seat with its full share, so that none shrinks as more are taken.
      const most = Math.min(104, (lane.w / share - GAP) / SHAPE);
      drawGrid(
        pen,
        lane,
        table.tasks.filter(({ owner }) => owner === seat),
        table,
        most,
      );
    }
  },
});

export const offeredCards = (table: TablePresentation, height: number): Band => ({
  height,
  draw(pen, band) {
    const offered = table.tasks.filter(({ owner }) => owner === null);
    drawGrid(pen, grown(drawTray(pen, band, table.labels.offer), -2), offered, table, 124);
  },
});
