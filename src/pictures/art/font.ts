import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { SeatName } from '../../presentation/wording.ts';
import { type Slice, slicesFor } from './japanese.ts';

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek'];

const registered = new Set<string>();

/** Each font comes as many files, so each file is a family of its own, and text names all that it needs. */
function load({ family, file }: Slice): string {
  if (registered.has(family)) return family;
  const path = createRequire(import.meta.url).resolve(file);
  // Fonts belong to the process, so an earlier thread may have loaded it.
  if (!GlobalFonts.has(family) && !GlobalFonts.registerFromPath(path, family, { weight: '100 900' }))
    throw new Error(`The font ${path} could not be loaded.`);
  registered.add(family);
  return family;
}

const FAMILIES = SUBSETS.map((subset) =>
  load({
    family: `crew-${subset}`,
    file: `@fontsource-variable/roboto-condensed/files/roboto-condensed-${subset}-wght-normal.woff2`,
  }),
).join(', ');

export interface Face {
  readonly size: number;
  readonly bold?: boolean;
}

export const fontOf = (text: string, { size, bold }: Face): string =>
  `${bold ? 700 : 500} ${size}px ${[FAMILIES, ...slicesFor(text).map(load)].join(', ')}`;

const ruler = createCanvas(1, 1).getContext('2d');
ruler.lang = 'en';

function metricsOf(text: string, face: Face) {
  ruler.font = fontOf(text, face);
  return ruler.measureText(text);
}

/** The same words are measured for every card that is played. */
const widths = new LRUCache<string, number>({ max: 10_000 });

export function widthOf(text: string, face: Face): number {
  const key = `${face.size}${face.bold ? 'b' : ' '}${text}`;
  const width = widths.get(key) ?? metricsOf(text, face).width;
  widths.set(key, width);
  return width;
}

const segmenter = new Intl.Segmenter('en');

export const graphemesOf = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

function outlineOf(text: string): string {
  const metrics = metricsOf(text, { size: 100 });
  return [metrics.width, metrics.actualBoundingBoxAscent, metrics.actualBoundingBoxRight].join();
}

/** No font has a noncharacter, so this is the box that stands for every missing glyph. */
const BOX = outlineOf('\u{10FFFF}');

/** A miss searches every installed font. */
const glyphs = new LRUCache<string, boolean>({
  max: 10_000,
  memoMethod: (point) => outlineOf(point) !== BOX,
});

const hasGlyphs = (text: string): boolean => [...text].every((point) => glyphs.memo(point));

const lettersIn = (text: string): number => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;

/** The text without what no font here can draw; empty if that is most of its letters, or leaves no ink. */
export function drawable(text: string): string {
  // Ornamental letters, such as 𝓐𝓷𝓪, read better as the plain ones that they stand for.
  const plain = text.replace(/[^…]+/g, (part) => part.normalize('NFKC')).replace(/(\p{M}{3})\p{M}+/gu, '$1');
  const kept = graphemesOf(plain).filter(hasGlyphs).join('').replace(/ +/g, ' ').trim();
  const isBlank = !/[^\p{Default_Ignorable_Code_Point}\p{M}\s\u2800…]/u.test(kept);
  return isBlank || lettersIn(kept) * 2 < lettersIn(plain) ? '' : kept;
}

/** Names that cannot be drawn, or would then read alike, give way to their stand-ins. */
export function drawnNames(seats: readonly SeatName[]): string[] {
  const names = seats.map(({ name, standIn }) => drawable(name) || standIn);
  return seats.map(({ name, standIn }, index) => {
    const drawn = names[index] ?? standIn;
    return drawn !== name && names.filter((other) => other === drawn).length > 1 ? standIn : drawn;
  });
}
