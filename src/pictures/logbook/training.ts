import type { LevelRecord, TrainingPresentation } from '../../presentation/logbook.ts';
import { drawnNames } from '../art/font.ts';
import { icon } from '../art/icons.ts';
import { type Box, columnsOf, fill, INK, middleOf, type Pen, write } from '../art/pen.ts';
import type { Band } from '../art/sheet.ts';

const NAME = 164;

const besideName = ({ x, y, w, h }: Box): Box => ({ x: x + NAME, y: y + 3, w: w - NAME, h: h - 6 });

function drawLevel(pen: Pen, box: Box, { isDone, state, failures }: LevelRecord): void {
  const [x, middle] = middleOf(box);
  const y = failures ? middle - 13 : middle;
  const style = { align: 'center', width: box.w - 12 } as const;
  fill(pen, box, 8, isDone ? INK.good : INK.shade);
  if (isDone) icon(pen, 'tick', x, y, 28, INK.dark);
  else write(pen, state, x, y, { ...style, size: 24, colour: INK.soft });
  if (!failures) return;
  fill(pen, { x: box.x + 4, y: middle + 3, w: box.w - 8, h: box.h / 2 - 7 }, 6, INK.bad);
  write(pen, failures, x, middle + 15, { ...style, size: 22, bold: true });
}

export function trainingBands({ levels, players }: TrainingPresentation): Band[] {
  const names = drawnNames(players);
  const headings: Band = {
    height: 34,
    draw(pen, box) {
      for (const [level, cell] of columnsOf(besideName(box), levels))
        write(pen, level, ...middleOf(cell), { size: 24, colour: INK.soft, align: 'center', width: cell.w });
    },
  };
  const rows = players.map(
    (player, index): Band => ({
      height: 70,
      draw(pen, box) {
        const style = { size: 28, bold: true, width: NAME - 12, isWhole: true };
        write(pen, names[index] ?? '', box.x + 4, box.y + box.h / 2, style);
        for (const [level, cell] of columnsOf(besideName(box), player.levels)) drawLevel(pen, cell, level);
      },
    }),
  );
  return [headings, ...rows];
}
