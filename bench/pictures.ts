/** The table picture's size, the time to draw and to encode it, and the memory that thousands leave behind. */

import { encodeSheet, MAX_BYTES } from '../src/pictures/art/sheet.ts';
import { drawTable, tablePicture } from '../src/pictures/table/picture.ts';
import { NAMES, presented, SCENES } from '../test/pictures/scenes.ts';

const RUNS = 21;
const AT_ONCE = 4;
const pictures = Number(process.argv[2] ?? 2000);
if (!Number.isInteger(pictures) || pictures < 0)
  throw new Error('Usage: bench/pictures.ts [number of pictures]');

const median = (values) => Number(values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(1));

async function measure(state) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    // A state that has been presented before would be remembered.
    const fresh = { ...state };
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    const table = presented(fresh);
    const worded = performance.now();
    const canvas = drawTable(table);
    // The canvas puts off its painting until it is asked to encode, so that call counts as drawing.
    const encoding = encodeSheet(canvas);
    const drawn = performance.now();
    const { length } = await encoding;
    const { user, system } = process.cpuUsage(cpu);
    runs.push({
      canvas,
      length,
      present: worded - start,
      draw: drawn - worded,
      encode: performance.now() - drawn,
      cpu: (user + system) / 1000,
    });
  }
  const [{ canvas, length }] = runs;
  const [present, draw, encode, cpu] = ['present', 'draw', 'encode', 'cpu'].map((key) =>
    median(runs.map((run) => run[key])),
  );
  return {
    pixels: `${canvas.width}×${canvas.height}`,
    KB: Math.round(length / 1000),
    'of limit': Number((length / MAX_BYTES).toFixed(2)),
    'present ms': present,
    'draw ms': draw,
    'encode ms (pool)': encode,
    'CPU ms': cpu,
  };
}

const scenes = Object.entries(SCENES).map(([scene, state]) => [scene, state()]);
const rows = {};
for (const [scene, state] of scenes) rows[scene] = await measure(state);
console.table(rows);

const quarters = [];
for (let quarter = 0, drawn = 0; quarter < 4 && pictures > 0; quarter++) {
  let peak = 0;
  while (drawn < (pictures * (quarter + 1)) / 4) {
    // Ever new names, so that a cache of text would show as growth.
    const next = () => {
      const [, state] = scenes[drawn++ % scenes.length];
      return tablePicture(presented(state, { names: NAMES.map((name) => `${name} ${drawn}`) }));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, next));
    peak = Math.max(peak, process.memoryUsage.rss());
  }
  quarters.push(peak);
  console.log(
    `${drawn} pictures: peak RSS ${Math.round(peak / 1e6)} MB, ${(peak / quarters[0]).toFixed(2)}× the first quarter's`,
  );
}
