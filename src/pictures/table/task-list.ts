import type { GoalPresentation, TablePresentation, TaskPresentation } from '../../presentation/table.ts';
import { widthOf } from '../art/font.ts';
import { badge } from '../art/icons.ts';
import { around, type Box, fill, INK, outline, type Pen, write } from '../art/pen.ts';
import { type Band, INNER_WIDTH } from '../art/sheet.ts';
import { lengthOf, type Piece, piecesOf, wrapped, writeLine } from '../art/wording.ts';

/** A task in words, or a goal, which has no owner. */
export type Entry = GoalPresentation & Partial<Pick<TaskPresentation, 'owner' | 'difficulty'>>;

/** An entry, or part of one, and where it goes. */
interface Cell {
  readonly entry: Entry;
  readonly lines: readonly (readonly Piece[])[];
  readonly name: string | null;
  readonly note: string;
  readonly box: Box;
}

interface Layout {
  readonly size: number;
  readonly cells: readonly Cell[];
  readonly height: number;
  /** How many entries found no room. */
  readonly hidden: number;
}

const PADDING = 8;
const WIDTH = INNER_WIDTH - 2 * PADDING;
const MARK = 32;
const MAX_NAME = 104;
const PACKED = { size: 21, pitch: 28 };

/** From the most generous to the tightest that still gives each entry a line of its own. */
const LISTS = [
  { size: 28, pitch: 44, lines: 2, form: 'text' },
  { size: 26, pitch: 38, lines: 2, form: 'text' },
  { size: 26, pitch: 36, lines: 1, form: 'short' },
  { size: 24, pitch: 32, lines: 1, form: 'short' },
  { size: 22, pitch: 28, lines: 1, form: 'short' },
] as const;

const nameOf = ({ seats }: TablePresentation, { owner }: Entry): string | null =>
  seats.find(({ seat }) => seat === owner)?.name ?? null;

const noteOf = ({ status, figures }: Entry): string => (status === 'met' ? '' : (figures ?? ''));

const nameWidth = (name: string | null, size: number): number =>
  name ? Math.min(MAX_NAME, widthOf(name, { size, bold: true })) + 10 : 0;

const noteWidth = (note: string, size: number): number =>
  note ? Math.min(WIDTH / 3, widthOf(note, { size, bold: true })) + 10 : 0;

function listed(table: TablePresentation, entries: readonly Entry[], style: (typeof LISTS)[number]): Layout {
  const { size, pitch, form } = style;
  const indent = Math.max(...entries.map((entry) => nameWidth(nameOf(table, entry), size)));
  let y = 0;
  const cells = entries.map((entry) => {
    const name = nameOf(table, entry);
    const x = name ? indent : 0;
    // Room is kept for the progress even while there is none, so that no line breaks anew in play.
    const lines = wrapped(piecesOf(entry[form]), { size }, WIDTH - x - MARK - 70, style.lines);
    const box = { x, y, w: WIDTH - x, h: pitch + (lines.length - 1) * (size + 4) };
    y += box.h;
    return { entry, lines, name, note: noteOf(entry), box };
  });
  return { size, cells, height: y, hidden: 0 };
}

/** Several to a line, each seat's after its name. */
function packed(table: TablePresentation, entries: readonly Entry[], hidden: number): Layout {
  const { size, pitch } = PACKED;
  let [x, y] = [0, 0];
  const cells = entries.map((entry, index) => {
    const name = entry.owner === entries[index - 1]?.owner ? null : nameOf(table, entry);
    const [line, note] = [piecesOf(entry.short), noteOf(entry)];
    const indent = nameWidth(name, size);
    const w = Math.min(WIDTH - indent, MARK + lengthOf(line, { size }) * 0.9 + noteWidth(note, size) + 8);
    if (x + indent + w > WIDTH) [x, y] = [0, y + pitch];
    const box = { x: x + indent, y, w, h: pitch };
    x += indent + w;
    return { entry, lines: [line], name, note, box };
  });
  const isFull = hidden > 0 && x > WIDTH - 48;
  return { size, cells, height: y + (isFull ? 2 : 1) * pitch, hidden };
}

const URGENCY = ['failed', 'open', 'met'];

/** As large as there is room for. At worst it leaves out what is done, and then each seat's later tasks. */
function layoutOf(table: TablePresentation, entries: readonly Entry[], room: number): Layout {
  for (const style of LISTS) {
    const layout = listed(table, entries, style);
    if (layout.height <= room) return layout;
  }
  const place = (entry: Entry) => entries.filter(({ owner }) => owner === entry.owner).indexOf(entry);
  const byUrgency = entries.toSorted(
    (a, b) => URGENCY.indexOf(a.status) - URGENCY.indexOf(b.status) || place(a) - place(b),
  );
  for (let count = entries.length; ; count--) {
    const kept = entries.filter((entry) => byUrgency.indexOf(entry) < count);
    const layout = packed(table, kept, entries.length - count);
    if (layout.height <= room || count <= 1) return layout;
  }
}

function drawMark(pen: Pen, { status, difficulty }: Entry, x: number, y: number): void {
  if (difficulty) {
    fill(pen, around(x, y, 24), 6, INK.paper);
    write(pen, String(difficulty), x, y, { size: 22, bold: true, colour: INK.dark, align: 'center' });
  } else if (status === 'open') outline(pen, around(x, y, 17), 9, INK.soft);
  else badge(pen, status, x, y, 11);
}

function drawCell(pen: Pen, cell: Cell, size: number, { game }: TablePresentation): void {
  const { entry, lines, name, note, box } = cell;
  const middle = (line: number) => box.y + box.h / 2 + (line - (lines.length - 1) / 2) * (size + 4);
  const isFailed = entry.status === 'failed';
  if (isFailed) fill(pen, { ...box, y: box.y + 1, h: box.h - 2 }, 8, `${INK.bad}80`);
  const bold = { size, bold: true, align: 'right' } as const;
  if (name)
    write(pen, name, box.x - 6, middle(0), { ...bold, colour: INK.radio, width: MAX_NAME, isWhole: true });
  drawMark(pen, entry, box.x + MARK / 2 - 1, middle(0));
  const width = box.w - MARK - noteWidth(note, size) - 6;
  const colour = entry.status === 'met' ? INK.dim : INK.text;
  for (const [index, line] of lines.entries())
    writeLine(pen, line, box.x + MARK, middle(index), { game, size, colour, width });
  const noteStyle = { ...bold, colour: isFailed ? INK.text : INK.gold, width: WIDTH / 3 };
  write(pen, note, box.x + box.w - 8, middle(0), noteStyle);
}

/** Takes no more than `room`, and less if it can. */
export function taskList(table: TablePresentation, entries: readonly Entry[], room: number): Band {
  const { size, cells, height, hidden } = layoutOf(table, entries, room - 6 - 2 * 5);
  return {
    height: height + 6 + 2 * 5,
    draw(pen, { x, y, w, h }) {
      fill(pen, { x, y: y + 6, w, h: h - 6 }, 14, INK.tray);
      pen.save();
      pen.translate(x + PADDING, y + 6 + (h - 6 - height) / 2);
      for (const cell of cells) drawCell(pen, cell, size, table);
      if (hidden > 0)
        write(pen, `+${hidden}`, WIDTH - 4, height - 14, { size: 24, bold: true, align: 'right' });
      pen.restore();
    },
  };
}
