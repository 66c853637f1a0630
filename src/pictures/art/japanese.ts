import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const PACKAGE = '@fontsource-variable/noto-sans-jp';

/** From the circled digits up. What comes before is for the pictures' own font. */
const BEYOND_ALPHABETS = /[\u2460-\u{10FFFF}]/gu;

/** One of the 120 files that the font is cut into. */
export interface Slice {
  readonly family: string;
  readonly file: string;
}

function readSlices(): Map<number, Slice> {
  const index = createRequire(import.meta.url).resolve(`${PACKAGE}/unicode.json`);
  const byCodePoint = new Map<number, Slice>();
  for (const [key, ranges] of Object.entries<string>(JSON.parse(readFileSync(index, 'utf8')))) {
    const name = key.replace(/[[\]]/g, '');
    const slice = {
      family: `crew-jp-${name}`,
      file: `${PACKAGE}/files/noto-sans-jp-${name}-wght-normal.woff2`,
    };
    for (const range of ranges.split(',')) {
      const [first = 0, last = first] = range
        .slice(2)
        .split('-')
        .map((hex) => Number.parseInt(hex, 16));
      for (let point = first; point <= last; point++) byCodePoint.set(point, slice);
    }
  }
  return byCodePoint;
}

let slices: Map<number, Slice> | undefined;

/** The slices of the Japanese font that a text needs. */
export function slicesFor(text: string): Slice[] {
  const needed = (text.match(BEYOND_ALPHABETS) ?? []).flatMap((character) => {
    slices ??= readSlices();
    return slices.get(character.codePointAt(0) ?? 0) ?? [];
  });
  return [...new Set(needed)];
}
