import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Game } from '../../rules/index.ts';
import { paintBackdrop } from './backdrop.ts';
import type { Box, Pen } from './pen.ts';

/** About twice the width that a phone shows, so no text is smaller than 20. */
export const WIDTH = 640;
export const MARGIN = 8;
export const INNER_WIDTH = WIDTH - 2 * MARGIN;
export const MAX_BYTES = 60_000;

const QUALITIES = [72, 55, 35, 15];

/** A strip across the picture. */
export interface Band {
  readonly height: number;
  draw(pen: Pen, box: Box): void;
}

export const heightOf = (bands: readonly { readonly height: number }[]): number =>
  bands.reduce((sum, band) => sum + band.height, 0);

export function drawBands(pen: Pen, bands: readonly Band[], { x, y, w }: Omit<Box, 'h'>): void {
  let top = y;
  for (const band of bands) {
    band.draw(pen, { x, y: top, w, h: band.height });
    top += band.height;
  }
}

/** One serves for every picture. A new one for each would keep its megabyte until it was collected. */
const canvas = createCanvas(WIDTH, 1);
const pen = canvas.getContext('2d');

/** The canvas shows these bands until the next call. */
export function drawSheet(game: Game, bands: readonly Band[], height = heightOf(bands) + MARGIN): Canvas {
  if (canvas.height !== height) canvas.height = height;
  pen.reset();
  pen.lang = 'en';
  paintBackdrop(pen, game === 'planet-nine' ? 'space' : 'sea');
  drawBands(pen, bands, { x: MARGIN, y: 0, w: INNER_WIDTH });
  return canvas;
}

/** JPEG, which encodes several times faster than WebP, at the best quality that keeps within the limit. */
export function encodeSheet(sheet: Canvas): Buffer {
  for (const quality of QUALITIES) {
    const data = sheet.encodeSync('jpeg', quality);
    if (data.length < MAX_BYTES) return data;
  }
  throw new Error(`The picture does not fit in ${MAX_BYTES} bytes.`);
}
