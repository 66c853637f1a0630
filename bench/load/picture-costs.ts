import { encodeSheet } from '../../src/pictures/art/sheet.ts';
import { drawTable, tablePicture } from '../../src/pictures/table/picture.ts';
import { presented, SCENES } from '../../test/pictures/scenes.ts';
import { compare, median } from './report.ts';

const RUNS = 41;

function msFor(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Drawing and encoding each scene, against encoding the same pixels. */
export function pictureCosts() {
  console.log('A picture, against encoding a JPEG of it alone');
  for (const [scene, state] of Object.entries(SCENES)) {
    const table = presented(state());
    const runs = Array.from({ length: RUNS }, () => {
      const whole = msFor(() => tablePicture(table));
      // The canvas puts off its painting until it is first encoded.
      const sheet = drawTable(table);
      encodeSheet(sheet);
      return { whole, alone: msFor(() => encodeSheet(sheet)) };
    });
    const [whole, alone] = ['whole', 'alone'].map((key) => median(runs.map((run) => run[key])));
    compare(`${scene}, ${Math.round(tablePicture(table).length / 1000)} KB`, whole, alone, 'ms', 2);
  }
}
