import { createCanvas } from '@napi-rs/canvas';
import type { TablePresentation } from '../../presentation/table.ts';
import { paintBackdrop } from '../art/backdrop.ts';
import { drawCard, drawSlot } from '../art/card.ts';
import { around, write } from '../art/pen.ts';
import { heading, MARGIN, WIDTH } from '../art/sheet.ts';

export function tablePicture(table: TablePresentation): Promise<Buffer> {
  const canvas = createCanvas(WIDTH, 512);
  const pen = canvas.getContext('2d');
  paintBackdrop(pen, table.game === 'planet-nine' ? 'space' : 'sea');
  heading(table.title, table.stage).draw(pen, { x: MARGIN, y: 0, w: WIDTH - 2 * MARGIN, h: 50 });
  const width = WIDTH / table.seats.length;
  for (const [index, { name, card }] of table.seats.entries()) {
    const x = (index + 0.5) * width;
    write(pen, name, x, 90, { size: 28, bold: true, align: 'center', width });
    if (card) drawCard(pen, card, table.game, around(x, 200, 100, 140));
    else drawSlot(pen, around(x, 200, 100, 140));
  }
  return canvas.encode('jpeg', 72);
}
