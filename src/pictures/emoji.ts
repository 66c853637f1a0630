import { createCanvas } from '@napi-rs/canvas';
import type { Card, Game } from '../rules/index.ts';
import { drawCard } from './art/card.ts';

const SIZE = 128;

export function cardEmoji(card: Card, game: Game): Promise<Buffer> {
  const canvas = createCanvas(SIZE, SIZE);
  drawCard(canvas.getContext('2d'), card, game, { x: 0, y: 0, w: SIZE, h: SIZE });
  return canvas.encode('png');
}
