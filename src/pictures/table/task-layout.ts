import type { GoalPresentation, TablePresentation, TaskPresentation } from '../../presentation/table.ts';
import { widthOf } from '../art/font.ts';
import { type Box, SQUEEZE } from '../art/pen.ts';
import { INNER_WIDTH } from '../art/sheet.ts';
import { lengthOf, type Piece, piecesOf, wrapped } from '../art/wording.ts';

/** A task in words, or a goal, which has no owner. */
export type Entry = GoalPresentation & Partial<Pick<TaskPresentation, 'owner' | 'difficulty'>>;

/** An entry and where it goes. Its owner's name is to the left of its box, and its progress at the right end. */
export interface Cell {
  readonly entry: Entry;
  readonly lines: readonly (readonly Piece[])[];
  readonly name: string | null;
  readonly note: string;
  readonly box: Box;
}

export interface Layout {
  readonly size: number;
  readonly cells: readonly Cell[];
  readonly height: number;
  /** How many entries found no room. */
  readonly hidden: number;
}

export const LIST_WIDTH = INNER_WIDTH - 16;
export const MAX_NAME = 112;
export const MAX_NOTE = LIST_WIDTH / 2.5;
const FIGURES = 60;
const HIDDEN_COUNT = 48;
/** How far a line is narrowed rather than broken. */
const NARROWED = 0.9;

/** A line or two for each entry, from the largest print down. */
const LISTS = [
  { size: 36, pitch: 66, lines: 2, form: 'text' },
  { size: 31, pitch: 52, lines: 2, form: 'text' },
  { size: 28, pitch: 44, lines: 2, form: 'text' },
  { size: 26, pitch: 38, lines: 2, form: 'text' },
  { size: 26, pitch: 36, lines: 1, form: 'short' },
  { size: 24, pitch: 32, lines: 1, form: 'short' },
  { size: 22, pitch: 28, lines: 1, form: 'short' },
] as const;
/** In play the cards come first. */
const LARGEST_IN_PLAY = 28;

/** Then several entries to a line: each seat's on lines of their own, and at last not even that. */
const TIGHTEST = { size: 21, pitch: 26, isBySeat: false };
const PACKINGS = [{ size: 23, pitch: 33, isBySeat: true }, { ...TIGHTEST, isBySeat: true }, TIGHTEST];

export const markWidth = (size: number): number => size * 1.2 + 4;

export const noteWidth = (note: string, size: number): number =>
  note ? Math.min(MAX_NOTE, widthOf(note, { size, bold: true })) + 10 : 0;

const nameWidth = (name: string | null, size: number): number =>
  name ? Math.min(MAX_NAME, widthOf(name, { size, bold: true })) + 10 : 0;

const ownerOf = ({ seats, labels }: TablePresentation, { owner }: Entry): string | null =>
  owner === null ? labels.offer : (seats.find(({ seat }) => seat === owner)?.name ?? null);

const figuresOf = ({ status, figures }: Entry): string => (status === 'met' ? '' : (figures ?? ''));

function noteFor(entry: Entry, size: number, room: number): string {
  const { status, progress } = entry;
  const fits = progress && widthOf(progress, { size, bold: true }) < Math.min(room - 12, MAX_NOTE);
  return fits && status !== 'met' ? progress : figuresOf(entry);
}

function listed(table: TablePresentation, entries: readonly Entry[], style: (typeof LISTS)[number]): Layout {
  const { size, pitch, form } = style;
  const indent = Math.max(...entries.map((entry) => nameWidth(ownerOf(table, entry), size)));
  let y = 0;
  const cells = entries.map((entry, index) => {
    const name = ownerOf(table, entry);
    const x = name ? indent : 0;
    const width = LIST_WIDTH - x - markWidth(size) - 6;
    // Room is kept for the figures even while there are none, so that no line breaks anew in play.
    const room = width - (table.isPlaying ? FIGURES : 0);
    const pieces = piecesOf(entry[form]);
    const lines = wrapped(
      pieces,
      { size },
      room,
      lengthOf(pieces, { size }) * NARROWED > room ? style.lines : 1,
    );
    const note = noteFor(entry, size, width - lengthOf(lines.at(-1) ?? [], { size }));
    const box = { x, y, w: LIST_WIDTH - x, h: pitch + (lines.length - 1) * (size + 4) };
    y += box.h;
    return { entry, lines, name: entry.owner === entries[index - 1]?.owner ? null : name, note, box };
  });
  return { size, cells, height: y, hidden: 0 };
}

function packed(
  table: TablePresentation,
  entries: readonly Entry[],
  style: typeof TIGHTEST,
  hidden = 0,
): Layout {
  const { size, pitch, isBySeat } = style;
  let [x, y] = [0, 0];
  const cells = entries.map((entry, index) => {
    const name = entry.owner === entries[index - 1]?.owner ? null : ownerOf(table, entry);
    const [line, note] = [piecesOf(entry.short), figuresOf(entry)];
    const indent = nameWidth(name, size);
    const length = markWidth(size) + lengthOf(line, { size }) * NARROWED + noteWidth(note, size) + 8;
    const w = Math.min(LIST_WIDTH - indent, length);
    if (x + indent + w > LIST_WIDTH || (isBySeat && name && x > 0)) [x, y] = [0, y + pitch];
    const box = { x: x + indent, y, w, h: pitch };
    x += indent + w;
    return { entry, lines: [line], name, note, box };
  });
  const isFull = hidden > 0 && x > LIST_WIDTH - HIDDEN_COUNT;
  return { size, cells, height: y + (isFull ? 2 : 1) * pitch, hidden };
}

/** Whether a line is too long even when narrowed, and would lose its end. */
const isCut = ({ cells, size }: Layout): boolean =>
  cells.some(({ lines, note, box }) => {
    const room = box.w - markWidth(size) - 6 - noteWidth(note, size);
    return lengthOf(lines.at(-1) ?? [], { size }) * SQUEEZE > room;
  });

const URGENCY = ['failed', 'open', 'met'];

/** The ways to lay the entries out, best first. The last ones leave out what is done, then each seat's later tasks. */
function* layouts(table: TablePresentation, entries: readonly Entry[]): Generator<Layout> {
  for (const style of LISTS.filter(({ size }) => !table.isPlaying || size <= LARGEST_IN_PLAY)) {
    const layout = listed(table, entries, style);
    if (style === LISTS.at(-1) || !isCut(layout)) yield layout;
  }
  for (const style of PACKINGS) yield packed(table, entries, style);
  const place = (entry: Entry) => entries.filter(({ owner }) => owner === entry.owner).indexOf(entry);
  const byUrgency = entries.toSorted(
    (a, b) => URGENCY.indexOf(a.status) - URGENCY.indexOf(b.status) || place(a) - place(b),
  );
  for (let count = entries.length - 1; count > 0; count--) {
    const kept = entries.filter((entry) => byUrgency.indexOf(entry) < count);
    yield packed(table, kept, TIGHTEST, entries.length - count);
  }
}

export function layoutOf(table: TablePresentation, entries: readonly Entry[], room: number): Layout {
  for (const layout of layouts(table, entries)) if (layout.height <= room) return layout;
  return packed(table, [], TIGHTEST, entries.length);
}
