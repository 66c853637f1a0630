// Builds dist/, unless it was built from these very sources. It prints nothing to standard output,
// which belongs to the command that runs next.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './prisma.js';

const SOURCES = [
  'src',
  'commands',
  'locales',
  'scripts',
  'prisma/schema.prisma',
  'tsconfig.json',
  'package.json',
];
const DIST = join(ROOT, 'dist');
const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
/** Types are checked by `npm run typecheck`. Without them a file compiles alone, with no library to read. */
const STRIP_TYPES = ['--noCheck', '--noResolve', '--declaration', 'false'];

function* files(path) {
  if (basename(path) === 'generated' || !existsSync(path)) return;
  if (!statSync(path).isDirectory()) yield path;
  else for (const name of readdirSync(path).sort()) yield* files(join(path, name));
}

const hash = createHash('sha256');
for (const file of SOURCES.flatMap((source) => [...files(join(ROOT, source))])) {
  hash.update(file.slice(ROOT.length)).update(readFileSync(file));
}
const fingerprint = hash.digest('hex');
const stampIn = (folder) => join(folder, 'sources.sha256');
const isFresh = () => existsSync(stampIn(DIST)) && readFileSync(stampIn(DIST), 'utf8') === fingerprint;

function run(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

if (!isFresh()) {
  if (!existsSync(TSC)) {
    console.error('Building needs the development dependencies: run `npm ci --include=dev`.');
    process.exit(1);
  }
  console.error('Building crew-bot…');
  // Built aside and then swapped in, so that a failed build is never run.
  const next = join(ROOT, `dist.${process.pid}`);
  process.on('exit', () => rmSync(next, { recursive: true, force: true }));
  run('scripts/generate.js');
  run(TSC, ...STRIP_TYPES, '--outDir', next);
  run(TSC, ...STRIP_TYPES, '-p', 'src/sandbox/page', '--outDir', join(next, 'src/sandbox/page'));
  run(TSC, '-p', 'scripts/tsconfig.library.json', '--outDir', next);
  chmodSync(join(next, 'src/cli/main.js'), 0o755);
  writeFileSync(stampIn(next), fingerprint);
  // Another command may have built it meanwhile, and be running it.
  if (!isFresh()) {
    rmSync(DIST, { recursive: true, force: true });
    renameSync(next, DIST);
  }
}
