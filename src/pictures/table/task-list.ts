import type { TablePresentation } from '../../presentation/table.ts';
import type { Game } from '../../rules/index.ts';
import { badge } from '../art/icons.ts';
import { around, fill, INK, outline, type Pen, write } from '../art/pen.ts';
import type { Band } from '../art/sheet.ts';
import { lengthOf, writeLine } from '../art/wording.ts';
import { drawTray, TRAY_GAP } from './lanes.ts';
import {
  type Cell,
  type Entry,
  type Layout,
  LIST_WIDTH,
  layoutOf,
  MAX_NAME,
  MAX_NOTE,
  markWidth,
  noteWidth,
} from './task-layout.ts';

const PADDING = TRAY_GAP + 10;

/** Its difficulty while it is on offer, and then its status. */
function drawMark(pen: Pen, { status, difficulty }: Entry, x: number, y: number, size: number): void {
  if (difficulty) {
    fill(pen, around(x, y, size), 6, INK.paper);
    write(pen, String(difficulty), x, y, { size: size - 2, bold: true, colour: INK.dark, align: 'center' });
  } else if (status === 'open') outline(pen, around(x, y, size * 0.66), size, INK.soft);
  else badge(pen, status, x, y, size * 0.46);
}

function drawCell(pen: Pen, { entry, lines, name, note, box }: Cell, size: number, game: Game): void {
  const last = lines.length - 1;
  const middle = (line: number) => box.y + box.h / 2 + (line - last / 2) * (size + 4);
  const isFailed = entry.status === 'failed';
  const bold = { size, bold: true, align: 'right' } as const;
  const mark = markWidth(size);
  if (isFailed) fill(pen, { ...box, y: box.y + 1, h: box.h - 2 }, 8, `${INK.bad}80`);
  const nameColour = entry.owner === null ? INK.gold : INK.radio;
  write(pen, name ?? '', box.x - 6, middle(0), {
    ...bold,
    colour: nameColour,
    width: MAX_NAME,
    isWhole: true,
  });
  drawMark(pen, entry, box.x + mark / 2 - 2, middle(0), size);
  const colour = entry.status === 'met' ? INK.dim : INK.text;
  for (const [index, line] of lines.entries()) {
    const width = box.w - mark - 6 - (index === last ? noteWidth(note, size) : 0);
    writeLine(pen, line, box.x + mark, middle(index), { game, size, colour, width });
  }
  write(pen, note, box.x + box.w - 8, middle(last), {
    ...bold,
    colour: isFailed ? INK.text : INK.gold,
    width: MAX_NOTE,
  });
}

/** Where the longest line ends. */
function extentOf({ cells, size }: Layout): number {
  const ends = cells.flatMap(({ box, lines }) =>
    lines.map((line) => box.x + markWidth(size) + lengthOf(line, { size })),
  );
  return Math.min(LIST_WIDTH, Math.max(...ends));
}

/** Takes as little of `room` as it can; or, if it `fills` it, stands in the middle. */
export function taskList(
  table: TablePresentation,
  entries: readonly Entry[],
  room: number,
  fills: boolean,
): Band & { readonly hidden: number } {
  const layout = layoutOf(table, entries, room - PADDING);
  const { size, cells, height, hidden } = layout;
  return {
    hidden,
    height: fills ? room : height + PADDING,
    draw(pen, band) {
      const { x, y, w, h } = drawTray(pen, band);
      pen.save();
      pen.translate(
        x + (w - (fills && hidden === 0 ? extentOf(layout) : LIST_WIDTH)) / 2,
        y + (h - height) / 2,
      );
      for (const cell of cells) drawCell(pen, cell, size, table.game);
      if (hidden > 0)
        write(pen, `+${hidden}`, LIST_WIDTH - 4, height - 14, { size: 24, bold: true, align: 'right' });
      pen.restore();
    },
  };
}
