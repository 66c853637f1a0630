import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Game } from '../../rules/index.ts';
import { paintBackdrop } from './backdrop.ts';
import { widthOf } from './font.ts';
import { type Box, INK, type Pen, write } from './pen.ts';

/** About twice the width that a phone shows, so no text is smaller than 20. No picture is taller than wide. */
export const WIDTH = 640;
export const MARGIN = 10;
export const MAX_BYTES = 60_000;

const QUALITIES = [72, 45, 15];

/** A strip across the picture. */
export interface Band {
  readonly height: number;
  draw(pen: Pen, box: Box): void;
}

export const heightOf = (bands: readonly Band[]): number => bands.reduce((sum, band) => sum + band.height, 0);

/** The height that these bands leave for others. */
export const roomBeside = (bands: readonly Band[]): number => WIDTH - MARGIN - heightOf(bands);

export const heading = (title: string, status: string): Band => ({
  height: 50,
  draw(pen, { x, y, w }) {
    const style = { size: 26, bold: true, colour: INK.gold, align: 'right' } as const;
    write(pen, title, x + 4, y + 26, { size: 28, bold: true, width: w - widthOf(status, style) - 28 });
    write(pen, status, x + w - 4, y + 26, style);
  },
});

export function drawSheet(game: Game, bands: readonly Band[]): Canvas {
  const canvas = createCanvas(WIDTH, heightOf(bands) + MARGIN);
  const pen = canvas.getContext('2d');
  pen.lang = 'en';
  paintBackdrop(pen, game === 'planet-nine' ? 'space' : 'sea');
  let y = 0;
  for (const band of bands) {
    band.draw(pen, { x: MARGIN, y, w: WIDTH - 2 * MARGIN, h: band.height });
    y += band.height;
  }
  return canvas;
}

/** WebP, at the best quality that keeps within the limit. All but the most crowded take one try. */
export async function encodeSheet(canvas: Canvas): Promise<Buffer> {
  for (const quality of QUALITIES) {
    const data = await canvas.encode('webp', quality);
    if (data.length <= MAX_BYTES) return data;
  }
  throw new Error(`The picture does not fit in ${MAX_BYTES} bytes.`);
}
