import type { SeatPresentation, TablePresentation } from '../../presentation/table.ts';
import { widthOf } from '../art/font.ts';
import { icon } from '../art/icons.ts';
import { type Box, columnsOf, fill, grown, INK, outline, type Pen, write } from '../art/pen.ts';
import { type Band, heightOf } from '../art/sheet.ts';

/** One row of every seat's lane. */
export interface Row {
  readonly height: number;
  draw(pen: Pen, box: Box, seat: SeatPresentation): void;
}

export const RADIUS = 14;
const CROWN = 20;
export const PLATE = 66;

/** The name, and under it the tricks won or, before there are any, the seat's role. Gold while it is awaited. */
function drawPlate(
  pen: Pen,
  box: Box,
  seat: SeatPresentation,
  { labels }: TablePresentation,
  isAlone: boolean,
): void {
  const { name, isAwaited, isCommander, tricksText, role } = seat;
  const x = box.x + box.w / 2;
  fill(pen, box, isAlone ? RADIUS : [RADIUS, RADIUS, 0, 0], isAwaited ? INK.gold : INK.glass);
  const detail = tricksText ?? role ?? (isCommander ? labels.commander : '');
  const style = { align: 'center', colour: isAwaited ? INK.dark : INK.text } as const;
  const size = widthOf(name, { size: 28, bold: true }) > box.w - 10 ? 24 : 28;
  const nameStyle = { ...style, size, bold: true, width: box.w - 10, isWhole: true };
  write(pen, name, x, box.y + (detail ? 21 : box.h / 2), nameStyle);

  const indent = isCommander ? CROWN + 4 : 0;
  const small = { ...style, size: 22, colour: isAwaited ? INK.dark : INK.soft, width: box.w - 8 - indent };
  const left = x - (Math.min(small.width, widthOf(detail, small)) + indent) / 2;
  write(pen, detail, x + indent / 2, box.y + 49, { ...small, isWhole: true });
  if (isCommander) icon(pen, 'crown', left + CROWN / 2, box.y + 49, CROWN, isAwaited ? INK.dark : INK.gold);
}

/** A column for each seat, in playing order. */
export const lanes = (table: TablePresentation, rows: readonly Row[]): Band => ({
  height: PLATE + heightOf(rows),
  draw(pen, whole) {
    for (const [seat, lane] of columnsOf(whole, table.seats)) {
      fill(pen, lane, RADIUS, INK.lane);
      drawPlate(pen, { ...lane, h: PLATE }, seat, table, lane.h === PLATE);
      let y = lane.y + PLATE;
      for (const row of rows) {
        row.draw(pen, { ...lane, y, h: row.height }, seat);
        y += row.height;
      }
      if (seat.isAwaited) outline(pen, grown(lane, -1), RADIUS, INK.gold, 2.5);
    }
  },
});

export const TRAY_GAP = 6;

/** A panel across the picture, a little below what is above it. */
export function drawTray(pen: Pen, band: Box, colour: string = INK.tray): Box {
  const box = { ...band, y: band.y + TRAY_GAP, h: band.h - TRAY_GAP };
  fill(pen, box, RADIUS, colour);
  return box;
}
