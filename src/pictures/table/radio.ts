import type { CallPresentation, TablePresentation } from '../../presentation/table.ts';
import type { Game } from '../../rules/index.ts';
import { drawCard } from '../art/card.ts';
import { widthOf } from '../art/font.ts';
import { badge, icon } from '../art/icons.ts';
import { around, type Box, fill, INK, middleOf, type Pen, write } from '../art/pen.ts';
import type { Row } from './lanes.ts';

const CHIP = { w: 48, h: 30 };

/** The card and its mark in words. Where no marks are allowed, the waves say that it was shown. */
function drawCall(pen: Pen, box: Box, { card, markText }: CallPresentation, game: Game): void {
  const [x, y] = middleOf(box);
  const style = { size: 22, bold: true, colour: INK.dark, width: box.w - CHIP.w - 17, isWhole: true };
  const beside = markText ? Math.min(style.width, widthOf(markText, style)) : 26;
  const pill = around(x, y, CHIP.w + beside + 11, CHIP.h + 4);
  fill(pen, pill, 7, INK.radio);
  drawCard(pen, card, game, { x: pill.x + 2, y: pill.y + 2, ...CHIP });
  if (markText) write(pen, markText, pill.x + CHIP.w + 6, y - 1, style);
  else icon(pen, 'waves', pill.x + CHIP.w + 19, y, 22, INK.dark);
}

/** Shared tokens let a seat show several cards, which leaves room for a sign but no word. */
function drawCalls(pen: Pen, box: Box, calls: readonly CallPresentation[], game: Game): void {
  const [x, y] = middleOf(box);
  const step = Math.min(CHIP.w + 22, (box.w - 8) / calls.length);
  const sign = Math.min(18, step * 0.34);
  const pill = around(x, y, step * calls.length + 2, CHIP.h + 4);
  fill(pen, pill, 7, INK.radio);
  for (const [index, { card, mark }] of calls.entries()) {
    const left = pill.x + 2 + index * step;
    drawCard(pen, card, game, { x: left, y: pill.y + 2, w: step - sign - 2, h: CHIP.h });
    icon(pen, mark ?? 'waves', left + step - sign / 2 - 1, y, sign - 2, INK.dark);
  }
}

export const radioRow = ({ game }: TablePresentation): Row => ({
  height: 42,
  draw(pen, row, { calls, radio, isDummy }) {
    const box = { ...row, h: row.h - 2 };
    const [call, second] = calls;
    if (second) drawCalls(pen, box, calls, game);
    else if (call) drawCall(pen, box, call, game);
    else if (radio && !isDummy) badge(pen, radio === 'ready' ? 'radio' : radio, ...middleOf(box), 13);
  },
});
