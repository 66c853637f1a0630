import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Face, fontOf, graphemesOf, widthOf } from './font.ts';

export type Pen = SKRSContext2D;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

export const INK = {
  text: '#ffffff',
  soft: '#c3cde6',
  dim: '#8f9bbd',
  faint: '#ffffff40',
  dark: '#12152b',
  paper: '#fbf7ec',
  gold: '#ffd45e',
  /** Told apart by lightness as well as hue, and never without a tick or a cross. */
  good: '#7af0c8',
  bad: '#cf2634',
  alarm: '#ff4d5a',
  radio: '#8fe3ff',
  lane: '#ffffff12',
  tray: '#04061699',
  glass: '#ffffff1a',
  shade: '#00000047',
} as const;

export const around = (x: number, y: number, w: number, h = w): Box => ({ x: x - w / 2, y: y - h / 2, w, h });

export const middleOf = ({ x, y, w, h }: Box): [x: number, y: number] => [x + w / 2, y + h / 2];

export const grown = ({ x, y, w, h }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  w: w + 2 * by,
  h: h + 2 * by,
});

const GUTTER = 8;

/** Each item with its own equal part of the box, from left to right. */
export function columnsOf<Item>(box: Box, items: readonly Item[]): [Item, Box][] {
  const step = (box.w + GUTTER) / items.length;
  return items.map((item, index) => [item, { ...box, x: box.x + index * step, w: step - GUTTER }]);
}

export function fill(
  pen: Pen,
  { x, y, w, h }: Box,
  radius: number | number[],
  colour: Pen['fillStyle'],
): void {
  pen.beginPath();
  pen.roundRect(x, y, w, h, radius);
  pen.fillStyle = colour;
  pen.fill();
}

export function outline(pen: Pen, { x, y, w, h }: Box, radius: number, colour: string, width = 2): void {
  pen.beginPath();
  pen.roundRect(x, y, w, h, radius);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export const disc = (pen: Pen, x: number, y: number, radius: number, colour: Pen['fillStyle']): void =>
  fill(pen, around(x, y, 2 * radius), radius, colour);

export function faded(pen: Pen, alpha: number, draw: () => void): void {
  pen.save();
  pen.globalAlpha = alpha;
  draw();
  pen.restore();
}

export interface Style extends Face {
  readonly colour?: string;
  readonly align?: 'left' | 'center' | 'right';
  /** Wider text is narrowed a little, and then cut short. */
  readonly width?: number;
  /** It is narrowed as far as it takes: a name that is cut might read like another. */
  readonly isWhole?: boolean;
}

/** How far text may be narrowed and still read well. */
export const SQUEEZE = 0.84;

function shortened(text: string, face: Face, width: number): string {
  const characters = graphemesOf(text);
  let short = text;
  while (characters.length > 1 && widthOf(short, face) > width) {
    characters.pop();
    short = `${characters.join('').trimEnd()}…`;
  }
  return short;
}

/** Writes one line, with its capitals centred on `y`. */
export function write(pen: Pen, text: string, x: number, y: number, style: Style): void {
  const { colour = INK.text, align = 'left', size, width, isWhole } = style;
  if (!text || (width !== undefined && width <= 0)) return;
  pen.font = fontOf(text, style);
  pen.fillStyle = colour;
  pen.textAlign = align;
  const baseline = Math.round(y + size * 0.355);
  if (width === undefined || widthOf(text, style) <= width) pen.fillText(text, x, baseline);
  else pen.fillText(isWhole ? text : shortened(text, style, width / SQUEEZE), x, baseline, width);
}

export const TAG_FACE = { size: 21, bold: true };

/** A word on a rounded label, centred, and narrowed if the label would be wider than `room`. */
export function tag(pen: Pen, text: string, x: number, y: number, paper: string, room: number): void {
  const style = { ...TAG_FACE, colour: INK.dark, align: 'center', width: room - 14, isWhole: true } as const;
  const box = around(x, y, Math.min(room, Math.max(26, widthOf(text, style) + 14)), 26);
  fill(pen, grown(box, 2), 15, INK.dark);
  fill(pen, box, 13, paper);
  write(pen, text, x, y - 1, style);
}
