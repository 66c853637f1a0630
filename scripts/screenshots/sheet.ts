import { createCanvas, loadImage } from '@napi-rs/canvas';

const GAP = 24;

/** Screenshots side by side, standing on one line as messages do at the foot of a chat. */
export async function sheetOf(
  rows: readonly (readonly Buffer[])[],
  scale: number,
  isLossy: boolean,
): Promise<Buffer> {
  const images = await Promise.all(rows.map((row) => Promise.all(row.map((png) => loadImage(png)))));
  const sum = (lengths: readonly number[]) => lengths.reduce((total, length) => total + length + GAP, GAP);
  const heights = images.map((row) => Math.max(...row.map(({ height }) => height)));
  const width = Math.max(...images.map((row) => sum(row.map((image) => image.width))));
  const canvas = createCanvas(Math.round(width * scale), Math.round(sum(heights) * scale));
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#1e1f22';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  for (const [line, row] of images.entries()) {
    const foot = sum(heights.slice(0, line + 1)) - GAP;
    for (const [place, image] of row.entries())
      pen.drawImage(image, sum(row.slice(0, place).map(({ width }) => width)), foot - image.height);
  }
  return isLossy ? canvas.encode('webp', 85) : canvas.encode('png');
}
