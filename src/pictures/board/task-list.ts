import { type Phrase, say } from '../../rules/index.ts';
import { widthOf } from '../art/font.ts';
import { badge } from '../art/icons.ts';
import { around, type Box, fill, INK, outline, type Pen, write } from '../art/pen.ts';
import { lengthOf, wordsIn, wrapped, writeWords } from '../art/prose.ts';
import { type Band, heightOf, MARGIN, WIDTH } from '../art/sheet.ts';
import type { Duty } from './facts.ts';
import type { Table } from './lanes.ts';

interface Density {
  readonly size: number;
  readonly line: number;
  readonly padding: number;
  readonly wraps: boolean;
}

const TIGHTEST: Density = { size: 21, line: 24, padding: 1, wraps: false };
const DENSITIES: readonly Density[] = [
  { size: 25, line: 30, padding: 12, wraps: true },
  { size: 22, line: 26, padding: 6, wraps: true },
  TIGHTEST,
];

const STATUS = 34;
const OWNER = 88;
const GAP = 4;
/** Kept free on a row's last line whatever the progress is, so that the board's height holds still in play. */
const PROGRESS = { task: 76, offer: 126, goal: 240 };

/** "pinks: 2 of 5" as "2/5". */
const figuresOf = (progress: Phrase): Phrase =>
  progress
    .replace(/(^|, )[^:,]+: /g, '$1')
    .replaceAll(' of ', '/')
    .replace('against', 'v')
    .replace('difficulty ', '');

function drawStatus(pen: Pen, { status }: Duty, x: number, y: number): void {
  if (status === 'open') outline(pen, around(x, y, 17), 9, INK.soft);
  else badge(pen, status, x, y, 11);
}

function row(table: Table, duty: Duty, density: Density): Band {
  const { size, line, padding, wraps } = density;
  const { owner, status } = duty;
  const indent = STATUS + (owner === 'crew' ? 0 : OWNER + 8);
  const reserve = PROGRESS[owner === 'crew' ? 'goal' : owner === null ? 'offer' : 'task'];
  const width = WIDTH - 2 * MARGIN - indent - 8;
  const words = wordsIn(duty.text, table, density);
  const lines = wrapped(words, density, width, wraps ? 2 : 1);
  const count = wraps && lengthOf(words, density) > width - reserve ? 2 : 1;
  const used = lengthOf(lines[count - 1] ?? [], density);
  const full = status === 'met' || !duty.progress ? '' : say(duty.progress, table);
  const noteStyle = { size, bold: true, colour: INK.gold, align: 'right' } as const;
  const isRoomy = used + widthOf(full, noteStyle) + 12 <= width;
  const note = isRoomy || !full ? full : say(figuresOf(duty.progress ?? ''), table);
  const noteWidth = note ? Math.min(widthOf(note, noteStyle), Math.max(reserve, width - used - 12)) : 0;
  return {
    height: count * line + padding,
    draw(pen, { x, y, w, h }) {
      fill(pen, { x, y, w, h: h - 2 }, 6, status === 'failed' ? '#b3202e99' : INK.shade);
      const filled = note ? count : lines.length;
      const middle = (index: number) => y + h / 2 - 1 + (index - (filled - 1) / 2) * line;
      const colour = status === 'met' ? INK.soft : INK.text;
      if (owner !== null) drawStatus(pen, duty, x + STATUS / 2, middle(0));
      if (owner === null) write(pen, 'on offer', x + STATUS, middle(0), { size, colour: INK.soft });
      else if (owner !== 'crew')
        write(pen, table.seat(owner), x + STATUS, middle(0), {
          size,
          bold: true,
          colour: '#8fe3ff',
          width: OWNER,
        });
      for (const [index, some] of lines.entries()) {
        const room = index === count - 1 && note ? width - noteWidth - 10 : width;
        writeWords(pen, some, x + indent, middle(index), { size, colour, width: room, game: table.game });
      }
      if (note) write(pen, note, x + w - 8, middle(count - 1), { ...noteStyle, width: noteWidth });
    },
  };
}

function leftOut(duties: readonly Duty[]): Band {
  const done = duties.filter(({ status }) => status === 'met').length;
  const text = `and ${duties.length} more${done > 0 ? `, ${done} of them done` : ''}`;
  return {
    height: TIGHTEST.line + TIGHTEST.padding,
    draw: (pen: Pen, { x, y, h }: Box) =>
      write(pen, text, x + STATUS, y + h / 2, { size: 22, colour: INK.soft }),
  };
}

const URGENCY = ['failed', 'open', 'met'];

/** Tasks and goals by their wording: as large as there is room for, and at worst without those that matter least. */
export function taskList(table: Table, duties: readonly Duty[], room: number): Band[] {
  if (duties.length === 0) return [];
  const gap: Band = { height: GAP, draw() {} };
  for (const density of DENSITIES) {
    const rows = [gap, ...duties.map((duty) => row(table, duty, density))];
    if (heightOf(rows) <= room) return rows;
  }
  const count = Math.max(0, Math.floor((room - GAP) / (TIGHTEST.line + TIGHTEST.padding)) - 1);
  // Every owner's first task comes before anyone's second.
  const place = (duty: Duty) => duties.filter(({ owner }) => owner === duty.owner).indexOf(duty);
  const dropped = duties
    .toSorted((a, b) => URGENCY.indexOf(a.status) - URGENCY.indexOf(b.status) || place(a) - place(b))
    .slice(count);
  const kept = duties.filter((duty) => !dropped.includes(duty));
  return [gap, ...kept.map((duty) => row(table, duty, TIGHTEST)), leftOut(dropped)];
}
