// npm run -s locale -- de [FILE…]: what a language lacks or has wrong, against the English.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { faultsIn } from './locale/faults.js';
import { ROOT } from './prisma.js';

const LOCALES = join(ROOT, 'locales');
const all = readdirSync(LOCALES);
const [asked, ...files] = process.argv.slice(2);
if (asked && !all.includes(asked)) {
  console.error(`There is no folder locales/${asked}. The languages are: ${all.join(', ')}.`);
  process.exit(2);
}

const isWanted = ({ file }) =>
  files.length === 0 || files.some((name) => [name, `${name}.ftl`].includes(file));

for (const language of asked ? [asked] : all) {
  const faults = faultsIn(join(LOCALES, language)).filter(isWanted);
  faults.sort((a, b) => a.file.localeCompare(b.file));
  for (const { file, id, kind, detail } of faults)
    console.log(`${language}/${file}: ${kind}${id ? ` ${id}` : ''}: ${detail}`);
  console.log(`${language}: ${faults.length === 0 ? 'complete' : `${faults.length} to mend`}`);
  if (faults.length > 0) process.exitCode = 1;
}
