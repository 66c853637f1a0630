import type { TablePresentation } from '../../presentation/table.ts';
import { drawBack, drawCard, drawSlot, SHAPE } from '../art/card.ts';
import { around, columnsOf, INK, middleOf, outline, write } from '../art/pen.ts';
import type { Band } from '../art/sheet.ts';
import { drawTray, RADIUS } from './lanes.ts';

const NAME = 104;

/** The dummy's stacks. A card that is still face down shows from under the one on top. */
export const stacksBand = ({ stacks, seats, game }: TablePresentation, height: number): Band => ({
  height,
  draw(pen, band) {
    const dummy = seats.find(({ isDummy }) => isDummy);
    const box = drawTray(pen, band, INK.lane);
    if (dummy?.isAwaited) outline(pen, box, RADIUS, INK.gold, 2.5);
    const style = { size: 24, bold: true, width: NAME - 20 };
    write(pen, dummy?.name ?? '', box.x + 12, box.y + box.h / 2, style);
    const h = box.h - 16;
    const w = h > 50 ? h * SHAPE : 54;
    for (const [{ top, covers }, cell] of columnsOf(
      { ...box, x: box.x + NAME, w: box.w - NAME - 8 },
      stacks,
    )) {
      const [x, y] = middleOf(cell);
      if (covers) drawBack(pen, game, around(x + 5, y + 2, w, h));
      if (top) drawCard(pen, top, game, around(x - 3, y - 2, w, h));
      else if (!covers) drawSlot(pen, around(x, y, w, h));
    }
  },
});
