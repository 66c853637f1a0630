import type { TablePresentation } from '../../presentation/table.ts';
import { drawCard } from '../art/card.ts';
import { widthOf } from '../art/font.ts';
import { badge } from '../art/icons.ts';
import { around, type Box, fill, grown, INK, outline, type Pen, write } from '../art/pen.ts';
import type { Band } from '../art/sheet.ts';

const OUTCOMES = { won: { paper: INK.good, ink: INK.dark }, lost: { paper: INK.bad, ink: INK.text } };

export const header = ({ title, byline, stage, outcome }: TablePresentation): Band => ({
  height: 52,
  draw(pen, { x, y, w }) {
    const [middle, face] = [y + 27, { size: 28, bold: true }];
    const stageWidth = Math.min(w / 2, widthOf(stage, face)) + (outcome ? 28 : 12);
    const pill = { x: x + w - stageWidth, y: middle - 19, w: stageWidth, h: 38 };
    if (outcome) fill(pen, pill, 19, OUTCOMES[outcome].paper);
    const colour = outcome ? OUTCOMES[outcome].ink : INK.text;
    write(pen, stage, pill.x + pill.w / 2, middle, { ...face, colour, align: 'center', width: w / 2 });
    write(pen, title, x + 6, middle, { ...face, width: pill.x - x - 16 });
    const left = x + 20 + widthOf(title, face);
    if (byline)
      write(pen, byline, left, middle + 1, { size: 24, colour: INK.soft, width: pill.x - left - 12 });
  },
});

const SMALL = { size: 22, colour: INK.soft };
const CHIP = { w: 48, h: 30, step: 54 };
const TOKEN_STEP = 30;

/** In the order of the seats above, with a ring round the card that won. Answers with where it ends. */
function drawLastTrick(
  pen: Pen,
  { lastTrick, seats, game }: TablePresentation,
  x: number,
  y: number,
): number {
  if (!lastTrick) return x;
  write(pen, lastTrick.label, x, y, SMALL);
  const left = x + widthOf(lastTrick.label, SMALL) + 12;
  for (const { seat, card } of lastTrick.plays) {
    const place = seats.findIndex((one) => one.seat === seat);
    const box = around(left + place * CHIP.step + CHIP.w / 2, y, CHIP.w, CHIP.h);
    drawCard(pen, card, game, box);
    if (seat === lastTrick.winner) outline(pen, grown(box, 2), 7, INK.good, 3);
  }
  return left + seats.length * CHIP.step;
}

function drawRadioRules(pen: Pen, { sharedTokens, notes, labels }: TablePresentation, box: Box): void {
  const { left = 0, total = 0 } = sharedTokens ?? {};
  const right = box.x + box.w - total * TOKEN_STEP;
  for (let token = 0; token < total; token++)
    badge(pen, token < left ? 'radio' : 'used', right + (token + 0.5) * TOKEN_STEP + 4, box.y, 13);
  const text = [...notes, ...(sharedTokens ? [labels.shared] : [])].join(' · ');
  write(pen, text, right - 2, box.y, { ...SMALL, align: 'right', width: right - box.x - 8 });
}

export const footer = (table: TablePresentation): Band => ({
  height: 40,
  draw(pen, { x, y, w }) {
    const left = drawLastTrick(pen, table, x + 6, y + 23);
    drawRadioRules(pen, table, { x: left, y: y + 23, w: x + w - 4 - left, h: 0 });
  },
});
