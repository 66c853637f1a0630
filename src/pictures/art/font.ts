import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import type { Seat } from '../../rules/index.ts';
import { graphemesOf, nameOf, seatLabel, titleOf } from '../words.ts';

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek'];

/** The font comes as one file a script, so each is a family of its own, and text names them all. */
const FAMILIES = SUBSETS.map((subset) => {
  const file = `@fontsource-variable/roboto-condensed/files/roboto-condensed-${subset}-wght-normal.woff2`;
  const family = `crew-${subset}`;
  const path = createRequire(import.meta.url).resolve(file);
  if (!GlobalFonts.registerFromPath(path, family, { weight: '100 900' }))
    throw new Error(`The font ${path} could not be loaded.`);
  return family;
}).join(', ');

export interface Face {
  readonly size: number;
  readonly bold?: boolean;
}

export const fontOf = ({ size, bold }: Face): string => `${bold ? 700 : 500} ${size}px ${FAMILIES}`;

const ruler = createCanvas(1, 1).getContext('2d');
ruler.lang = 'en';

function metricsOf(text: string, face: Face) {
  ruler.font = fontOf(face);
  return ruler.measureText(text);
}

export const widthOf = (text: string, face: Face): number => metricsOf(text, face).width;

function outlineOf(text: string): string {
  const metrics = metricsOf(text, { size: 100 });
  return [metrics.width, metrics.actualBoundingBoxAscent, metrics.actualBoundingBoxRight].join();
}

/** No font has a noncharacter, so this is the box that stands for every missing glyph. */
const BOX = outlineOf('\u{10FFFF}');

const MAX_REMEMBERED = 10_000;
const glyphs = new Map<string, boolean>();

/** Remembered, because a miss searches every installed font, and the same names are on every board. */
function hasGlyph(point: string): boolean {
  if (glyphs.size >= MAX_REMEMBERED) glyphs.clear();
  const has = glyphs.get(point) ?? outlineOf(point) !== BOX;
  glyphs.set(point, has);
  return has;
}

const hasGlyphs = (text: string): boolean => [...text].every(hasGlyph);

const lettersIn = (text: string): number => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;

/** The text without what no font here can draw; empty if that is most of its letters, or leaves no ink. */
function drawable(text: string): string {
  // Ornamental letters, such as 𝓐𝓷𝓪, read better as the plain ones that they stand for.
  const plain = text.replace(/[^…]+/g, (part) => part.normalize('NFKC')).replace(/(\p{M}{3})\p{M}+/gu, '$1');
  const kept = graphemesOf(plain).filter(hasGlyphs).join('').replace(/ +/g, ' ').trim();
  const isBlank = !/[^\p{Default_Ignorable_Code_Point}\p{M}\s\u2800…]/u.test(kept);
  return isBlank || lettersIn(kept) * 2 < lettersIn(plain) ? '' : kept;
}

export const drawnName = (names: readonly string[], seat: Seat): string =>
  drawable(nameOf(names, seat)) || seatLabel(seat);

export const drawnTitle = (title: string, otherwise: string): string => drawable(titleOf(title)) || otherwise;
