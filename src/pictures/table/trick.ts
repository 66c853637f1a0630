import type { SeatPresentation, TablePresentation } from '../../presentation/table.ts';
import { drawCard, drawHalo, drawSlot, SHAPE } from '../art/card.ts';
import { badge } from '../art/icons.ts';
import { around, type Box, disc, fill, INK, middleOf, type Pen, tag } from '../art/pen.ts';
import { piecesOf, wrapped, writeLine } from '../art/wording.ts';
import type { Row } from './lanes.ts';

const MAX_CARD = 168;
/** A finished trick's other cards are smaller rather than paler, which would change their colours. */
const BEATEN = 0.84;

function drawDots(pen: Pen, x: number, y: number): void {
  for (const step of [-1, 0, 1]) disc(pen, x + step * 18, y, 5, INK.gold);
}

function drawPlay(pen: Pen, box: Box, seat: SeatPresentation, table: TablePresentation): void {
  const { card, led, isWinning, isAwaited } = seat;
  const { game, trick, labels, tasks } = table;
  const full = Math.min(MAX_CARD, box.h - 26, (box.w - 18) / SHAPE);
  const h = trick?.isFinished && !isWinning ? full * BEATEN : full;
  const [x, y] = middleOf(box);
  const place = around(x, y, h * SHAPE, h);
  if (!card) {
    drawSlot(pen, place, isAwaited ? INK.gold : INK.faint);
    if (isAwaited) drawDots(pen, x, y);
    return;
  }
  drawCard(pen, card, game, place);
  if (isWinning) drawHalo(pen, place, INK.good);
  if (tasks.some((task) => task.card === card)) badge(pen, 'task', place.x + place.w - 4, place.y + 4, 13);
  if (isWinning && trick?.isFinished) tag(pen, labels.won, x, place.y + h + 2, INK.good);
  else if (led) tag(pen, labels.led, x, place.y + h + 2, INK.paper);
}

export const trickRow = (table: TablePresentation, height: number): Row => ({
  height,
  draw: (pen, box, seat) => drawPlay(pen, box, seat, table),
});

/** Before the first lead: what each seat has said, in a speech bubble. */
export const speechRow = ({ game }: TablePresentation, height: number): Row => ({
  height,
  draw(pen, box, { said, isAwaited }) {
    const [x, y] = [box.x + box.w / 2, box.y + Math.min(box.h / 2 + 4, 48)];
    if (!said) return isAwaited ? drawDots(pen, x, y) : undefined;
    const style = { game, size: 24, bold: true, colour: INK.dark, width: box.w - 20, isCentred: true };
    const lines = wrapped(piecesOf([said]), style, style.width + 8, 2);
    const bubble = around(x, y, Math.min(box.w - 12, 170), lines.length * 24 + 12);
    fill(pen, bubble, 12, INK.paper);
    pen.beginPath();
    pen.moveTo(x - 9, bubble.y + 1);
    pen.lineTo(x, bubble.y - 8);
    pen.lineTo(x + 9, bubble.y + 1);
    pen.fillStyle = INK.paper;
    pen.fill();
    for (const [index, line] of lines.entries()) writeLine(pen, line, x, bubble.y + 17 + index * 24, style);
  },
});
