import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The path of a file of optional test data in `../shared`; undefined, with a notice, where it is absent. */
export function sharedFile(name) {
  const path = fileURLToPath(new URL(`../../../shared/${name}`, import.meta.url));
  if (existsSync(path)) return path;
  console.warn(`Optional test data ../shared/${name} is absent: the checks that need it are skipped.`);
}

export function sharedCases(name) {
  const path = sharedFile(`cases/${name}.jsonl`);
  if (!path) return [];
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
