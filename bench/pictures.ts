/** A board's size, the time to draw and to encode it, and the memory that thousands leave behind. */

import { encodeSheet, MAX_BYTES } from '../src/pictures/art/sheet.ts';
import { drawBoard } from '../src/pictures/board/picture.ts';
import { boardPicture } from '../src/pictures/index.ts';
import { boardOf, SCENES } from '../test/pictures/scenes.ts';

const RUNS = 21;
const AT_ONCE = 4;
const boards = Number(process.argv[2] ?? 2000);
if (!Number.isInteger(boards) || boards < 0) throw new Error('Usage: bench/pictures.ts [number of boards]');

const median = (values) => Number(values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(1));

async function measure(input) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    const canvas = drawBoard(input);
    // The canvas puts off its painting until it is asked to encode, so that call counts as drawing.
    const encoding = encodeSheet(canvas);
    const drawn = performance.now();
    const { length } = await encoding;
    const { user, system } = process.cpuUsage(cpu);
    runs.push({
      canvas,
      length,
      draw: drawn - start,
      encode: performance.now() - drawn,
      cpu: (user + system) / 1000,
    });
  }
  const [{ canvas, length }] = runs;
  const [draw, encode, cpu] = ['draw', 'encode', 'cpu'].map((key) => median(runs.map((run) => run[key])));
  return {
    pixels: `${canvas.width}×${canvas.height}`,
    KB: Math.round(length / 1000),
    'of limit': Number((length / MAX_BYTES).toFixed(2)),
    'draw ms (main thread)': draw,
    'encode ms (pool)': encode,
    'CPU ms': cpu,
  };
}

const inputs = Object.entries(SCENES).map(([scene, state]) => [scene, boardOf(state())]);
const rows = {};
for (const [scene, input] of inputs) rows[scene] = await measure(input);
console.table(rows);

const quarters = [];
for (let quarter = 0, drawn = 0; quarter < 4 && boards > 0; quarter++) {
  let peak = 0;
  while (drawn < (boards * (quarter + 1)) / 4) {
    // Ever new names, so that a cache of text would show as growth.
    const next = () => {
      const [, input] = inputs[drawn++ % inputs.length];
      return boardPicture({ ...input, names: input.names.map((name) => `${name} ${drawn}`) });
    };
    await Promise.all(Array.from({ length: AT_ONCE }, next));
    peak = Math.max(peak, process.memoryUsage.rss());
  }
  quarters.push(peak);
  console.log(
    `${drawn} boards: peak RSS ${Math.round(peak / 1e6)} MB, ${(peak / quarters[0]).toFixed(2)}× the first quarter's`,
  );
}
