import {
  type Call,
  capitalised,
  type Game,
  LEVELS,
  type Mark,
  poolOf,
  rowsOf,
  wordsOf,
} from '../../rules/index.ts';
import { drawBack, drawCard, drawSlot } from '../art/card.ts';
import { widthOf } from '../art/font.ts';
import { badge, icon } from '../art/icons.ts';
import { around, type Box, disc, faded, fill, INK, middleOf, type Pen, SQUEEZE, write } from '../art/pen.ts';
import type { Band } from '../art/sheet.ts';
import { isDealt, type RadioToken, radioOf, remarkOf } from './facts.ts';
import { GUTTER, lanes, spread, type Table, writeLabel } from './lanes.ts';

const REMARK = { size: 23 };

/** Names, with the commander's crown. The seats that are awaited are lit. */
export const plates = ({ view, seat: nameOf, game }: Table): Band =>
  lanes(view, {
    height: 64,
    label: '',
    cell(pen, box, seat) {
      const isAwaited = view.awaiting.includes(seat);
      const isCommander = isDealt(view) && seat === view.roles.commander;
      const remark = remarkOf(view, seat) ?? (isCommander ? wordsOf(game).commander : null);
      const [x, y] = middleOf(box);
      const style = { align: 'center', colour: isAwaited ? INK.dark : INK.text } as const;
      fill(pen, box, 8, isAwaited ? INK.paper : INK.shade);
      write(pen, nameOf(seat), x, remark ? y - 14 : y, { ...style, size: 26, bold: true, width: box.w - 8 });
      if (!remark) return;
      const crown = isCommander ? 27 : 0;
      const room = box.w - 6 - crown;
      // In a narrow lane the crown has to speak for itself.
      const words = widthOf(remark, REMARK) * SQUEEZE > room ? '' : remark;
      const width = Math.min(widthOf(words, REMARK), room);
      if (isCommander) badge(pen, 'commander', words ? x - width / 2 - 3 : x, y + 15, 10);
      write(pen, words, x + crown / 2, y + 15, { ...style, ...REMARK, width: room });
    },
  });

const MARKS: Record<Mark, { word: string; down: number }> = {
  highest: { word: 'high', down: -1 },
  only: { word: 'only', down: 0 },
  lowest: { word: 'low', down: 1 },
};

function drawToken(pen: Pen, box: Box, token: RadioToken, from: number): void {
  const [x, y] = middleOf(box);
  const style = { size: 22, colour: INK.soft, align: 'center' } as const;
  if (token === 'ready') badge(pen, 'radio', x, y, 17);
  else if (token === 'later') {
    faded(pen, 0.6, () => badge(pen, 'radio', x, y - 13, 13));
    write(pen, `from trick ${from}`, x, y + 16, { ...style, size: 21, width: box.w - 6 });
  } else if (token) write(pen, token, x, y, style);
}

/** A card on show, with the token at its top, middle or bottom; and that in words too, where there is room. */
function drawCall(pen: Pen, box: Box, { card, mark }: Call, game: Game): void {
  const [x, y] = middleOf(box);
  const hasWords = box.w >= 100;
  const w = Math.min(42, box.w - 6);
  const h = Math.round(w * 1.38);
  const left = x - (hasWords ? 48 : w / 2 + 3);
  drawCard(pen, card, game, { x: left, y: y - h / 2, w, h });
  if (mark) {
    const { word, down } = MARKS[mark];
    badge(pen, 'radio', left + w, y + down * h * 0.36, w * 0.19);
    if (hasWords) write(pen, word, left + 56, y + down * 18, { size: 23, bold: true, width: 42 });
  } else if (hasWords) {
    write(pen, 'no', left + 49, y - 11, { size: 22, colour: INK.soft });
    write(pen, 'mark', left + 49, y + 10, { size: 22, colour: INK.soft });
  }
}

export function radio({ view, game }: Table): Band {
  const pool = poolOf(view);
  const label = capitalised(wordsOf(game).radio);
  return lanes(view, {
    height: 68,
    label(pen, { x, y, h }) {
      writeLabel(pen, label, x, y + h / 2 - (pool === null ? 0 : 16));
      if (pool === null) return;
      faded(pen, pool > 0 ? 1 : 0.5, () => badge(pen, 'radio', x + 15, y + h / 2 + 14, 13));
      write(pen, `×${pool}`, x + 33, y + h / 2 + 14, { size: 24, bold: true });
    },
    cell(pen, box, seat) {
      const { calls, token } = radioOf(view, seat);
      if (calls.length === 0) drawToken(pen, box, token, view.radio.from);
      const w = box.w / calls.length;
      for (const [index, call] of calls.entries())
        drawCall(pen, { ...box, x: box.x + index * w, w }, call, game);
    },
  });
}

/** The dummy's seven stacks. A card that covers another has that one's back showing behind it. */
export const stacks = ({ view, game, seat }: Table, height: number): Band => ({
  height,
  draw(pen, { x, y, w, h }) {
    const box = { x: x + GUTTER + 4, y: y + 4, w: w - GUTTER - 4, h: h - 6 };
    fill(pen, box, 6, INK.shade);
    if (view.dummy !== null) writeLabel(pen, seat(view.dummy), x, y + h / 2);
    const middle = spread(box, view.stacks.length, 60, 77);
    for (const [index, { top, covers }] of view.stacks.entries()) {
      const place = around(middle(index) - 6, box.y + box.h / 2 - 3, 52, box.h - 14);
      if (covers) drawBack(pen, game, { ...place, x: place.x + 11, y: place.y + 6 });
      if (top) drawCard(pen, top, game, place);
      else if (!covers) drawSlot(pen, place);
    }
  },
});

/** The Academy's levels that each seat has still to do. This round's is gold. */
export const levels = ({ view }: Table): Band =>
  lanes(view, {
    height: 40,
    label: 'To do',
    cell(pen, box, seat) {
      if (seat === view.dummy) return;
      const [, y] = middleOf(box);
      const middle = spread(box, LEVELS.length, 28, 32);
      for (const [index, level] of LEVELS.entries()) {
        const isNow = view.tasks.some((task) => task.owner === seat && task.level === level);
        const isLeft = rowsOf(view.remaining, seat).some((task) => task.level === level);
        if (!isLeft || (isNow && view.ending?.outcome === 'won')) {
          icon(pen, 'tick', middle(index), y, 16, INK.good);
          continue;
        }
        disc(pen, middle(index), y, 13, isNow ? INK.gold : INK.shade);
        const colour = isNow ? INK.dark : INK.text;
        write(pen, String(level), middle(index), y, { size: 22, bold: true, align: 'center', colour });
      }
    },
  });
