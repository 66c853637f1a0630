/** The table picture's cost beside that of a JPEG alone, and the memory that thousands leave behind. */

import { setImmediate } from 'node:timers/promises';
import { tablePicture } from '../src/pictures/table/picture.ts';
import { NAMES, presented, SCENES } from '../test/pictures/scenes.ts';
import { pictureCosts } from './load/picture-costs.ts';

const pictures = Number(process.argv[2] ?? 2000);
if (!Number.isInteger(pictures) || pictures < 0)
  throw new Error('Usage: bench/pictures.ts [number of pictures]');

pictureCosts();

const scenes = Object.values(SCENES).map((state) => state());
const quarters = [];
for (let quarter = 0, drawn = 0; quarter < 4 && pictures > 0; quarter++) {
  let peak = 0;
  while (drawn < (pictures * (quarter + 1)) / 4) {
    // Ever new names, so that a cache of text would show as growth.
    const state = scenes[drawn++ % scenes.length];
    tablePicture(presented(state, { names: NAMES.map((name) => `${name} ${drawn}`) }));
    await setImmediate();
    peak = Math.max(peak, process.memoryUsage.rss());
  }
  quarters.push(peak);
  console.log(
    `${drawn} pictures: peak RSS ${Math.round(peak / 1e6)} MB, ${(peak / quarters[0]).toFixed(2)}× the first quarter's`,
  );
}
