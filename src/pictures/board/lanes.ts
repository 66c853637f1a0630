import type { PublicView, Seat, Voice } from '../../rules/index.ts';
import { type Box, fill, INK, type Pen, write } from '../art/pen.ts';
import { type Band, MARGIN, WIDTH } from '../art/sheet.ts';

/** The board is a lane for each seat, in playing order, with the rows' labels to their left. */
export interface Table extends Voice {
  readonly view: PublicView;
}

export const GUTTER = 62;
const GAP = 4;

export const laneWidth = ({ order }: PublicView): number =>
  (WIDTH - 2 * MARGIN - GUTTER) / order.length - GAP;

export const writeLabel = (pen: Pen, label: string, x: number, y: number): void =>
  write(pen, label, x + 2, y, { size: 22, colour: INK.soft, width: GUTTER - 2 });

export interface Row {
  readonly height: number;
  /** A word, or something to draw in its place. */
  readonly label: string | Band['draw'];
  cell(pen: Pen, box: Box, seat: Seat): void;
}

export const lanes = (view: PublicView, { height, label, cell }: Row): Band => ({
  height,
  draw(pen, { x, y, h }) {
    if (typeof label === 'string') writeLabel(pen, label, x, y + h / 2);
    else label(pen, { x, y, w: GUTTER, h });
    const w = laneWidth(view);
    const boxes = view.order.map((seat, lane) => ({ seat, x: x + GUTTER + GAP + lane * (w + GAP), y, w, h }));
    for (const box of boxes)
      fill(pen, { ...box, h: h - 2 }, 6, view.awaiting.includes(box.seat) ? '#ffffff2e' : INK.glass);
    for (const box of boxes) cell(pen, { ...box, h: h - 2 }, box.seat);
  },
});

/** The middles of `count` things, centred in a box and `step` apart, or closer if they must be. */
export function spread(box: Box, count: number, size: number, step: number): (index: number) => number {
  const apart = Math.min(step, (box.w - size) / Math.max(1, count - 1));
  return (index) => box.x + box.w / 2 + (index - (count - 1) / 2) * apart;
}
