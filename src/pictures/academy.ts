import { GAME_NAMES, LEVELS } from '../rules/index.ts';
import { drawnName, drawnTitle } from './art/font.ts';
import { icon } from './art/icons.ts';
import { type Box, fill, grown, INK, middleOf, type Pen, write } from './art/pen.ts';
import { type Band, drawSheet, encodeSheet, heading } from './art/sheet.ts';
import type { AcademyInput, Picture } from './picture.ts';
import { academyAlt, academyScore, type Lesson, lessonsOf, traineesOf } from './progress.ts';

const NAME = 164;

function cellOf({ x, y, w, h }: Box, level: number): Box {
  const across = (w - NAME) / LEVELS.length;
  return grown({ x: x + NAME + (level - 1) * across, y, w: across, h }, -3);
}

const columns: Band = {
  height: 34,
  draw(pen, box) {
    for (const level of LEVELS)
      write(pen, `Level ${level}`, ...middleOf(cellOf(box, level)), {
        size: 24,
        colour: INK.soft,
        align: 'center',
      });
  },
};

function drawLesson(pen: Pen, box: Box, { done, failures }: Lesson): void {
  const [x, middle] = middleOf(box);
  const y = failures > 0 ? middle - 13 : middle;
  fill(pen, box, 8, done ? INK.good : INK.shade);
  if (done) icon(pen, 'tick', x, y, 28, INK.dark);
  else write(pen, 'to do', x, y, { size: 24, colour: INK.soft, align: 'center' });
  if (failures === 0) return;
  fill(pen, { x: box.x + 4, y: middle + 3, w: box.w - 8, h: box.h / 2 - 7 }, 6, '#b3202e');
  write(pen, `${failures} failed`, x, middle + 15, {
    size: 22,
    bold: true,
    align: 'center',
    width: box.w - 12,
  });
}

export async function academyPicture(input: AcademyInput): Promise<Picture> {
  const { training, names, title } = input;
  const rows = traineesOf(training).map(
    (seat): Band => ({
      height: 70,
      draw(pen, box) {
        write(pen, drawnName(names, seat), box.x + 4, box.y + box.h / 2, {
          size: 28,
          bold: true,
          width: NAME - 12,
        });
        for (const lesson of lessonsOf(training, seat)) drawLesson(pen, cellOf(box, lesson.level), lesson);
      },
    }),
  );
  const top = heading(drawnTitle(title, GAME_NAMES.academy), academyScore(training));
  const data = await encodeSheet(drawSheet('academy', [top, columns, ...rows]));
  return { name: 'academy.webp', data, alt: academyAlt(input) };
}
