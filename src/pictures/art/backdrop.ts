import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { type Random, seeded } from '../../rules/index.ts';
import { icon } from './icons.ts';
import { around, disc, outline, type Pen } from './pen.ts';

function wash(pen: Pen, w: number, h: number, colours: readonly string[]): void {
  const gradient = pen.createLinearGradient(0, 0, 0, h);
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, w, h);
}

function glow(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
  disc(pen, x, y, radius, gradient);
}

function space(pen: Pen, w: number, h: number, random: Random): void {
  wash(pen, w, h, ['#0a0d2a', '#171548', '#271659']);
  glow(pen, w * 0.1, h * 0.55, 280, '#8a2f9c40');
  glow(pen, w * 0.75, 0, 260, '#2a5bd740');
  // Dim, so that none is taken for a full stop.
  for (let star = 0; star < h / 6; star++)
    disc(pen, random(w), random(h), 0.7 + random(7) / 10, `#ffffff${30 + random(40)}`);
  const [x, y] = [w - 70, h + 50];
  glow(pen, x, y, 270, '#5f8dff70');
  const planet = pen.createLinearGradient(x - 130, y - 190, x, y);
  planet.addColorStop(0, '#3f4cb5');
  planet.addColorStop(1, '#120f3a');
  disc(pen, x, y, 190, planet);
  disc(pen, x - 80, y - 110, 24, '#00000024');
  disc(pen, x + 10, y - 140, 14, '#00000024');
}

function weed(pen: Pen, x: number, floor: number, height: number): void {
  pen.beginPath();
  pen.moveTo(x - 6, floor);
  pen.bezierCurveTo(x - 26, floor - height * 0.4, x + 14, floor - height * 0.6, x - 4, floor - height);
  pen.bezierCurveTo(x + 28, floor - height * 0.6, x - 10, floor - height * 0.4, x + 8, floor);
  pen.fill();
}

function sea(pen: Pen, w: number, h: number, random: Random): void {
  wash(pen, w, h, ['#06425f', '#052c4e', '#041a36']);
  const light = pen.createLinearGradient(0, 0, 0, h);
  light.addColorStop(0, '#9fefff1e');
  light.addColorStop(1, '#9fefff00');
  pen.fillStyle = light;
  for (let x = 90; x < w + 100; x += 110 + random(50)) {
    pen.beginPath();
    pen.moveTo(x, 0);
    pen.lineTo(x + 24 + random(30), 0);
    pen.lineTo(x - 60, h);
    pen.lineTo(x - 190, h);
    pen.fill();
  }
  for (let bubble = 0; bubble < 16; bubble++)
    outline(pen, around(random(w), random(h), 5 + random(10)), 8, '#bff3ff22', 1.5);
  for (let fish = 0; fish < 6; fish++)
    icon(pen, 'fish', w - 40 - random(170), h * 0.45 + random(90), 20 + random(14), '#7fd8ee1c');
  pen.fillStyle = '#0d5c6666';
  for (const x of [14, 38, 66, w - 84, w - 50, w - 20]) weed(pen, x, h, 60 + random(80));
}

const SCENES = { space, sea };
type Scene = keyof typeof SCENES;

const painted = new Map<Scene, Canvas>();

/** Its gradients cost more than all the rest of a picture, so each scene is painted once, as a square. */
function sceneOf(scene: Scene, side: number): Canvas {
  const known = painted.get(scene);
  if (known) return known;
  const canvas = createCanvas(side, side);
  SCENES[scene](canvas.getContext('2d'), side, side, seeded(9));
  painted.set(scene, canvas);
  return canvas;
}

/** A picture that is less than square shows the lower part, which has the planet or the sea bed. */
export function paintBackdrop(pen: Pen, scene: Scene): void {
  const { width, height } = pen.canvas;
  pen.drawImage(sceneOf(scene, width), 0, height - width);
}
