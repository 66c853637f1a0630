// What the scripts that drive Prisma's CLI share.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const SCHEMA = join(ROOT, 'prisma/schema.prisma');

/** Runs Prisma's CLI and gives its output. */
export function prisma(args, env = {}) {
  const cli = createRequire(import.meta.url).resolve('prisma/build/index.js');
  return execFileSync(process.execPath, [cli, ...args], {
    cwd: ROOT,
    env: { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_HIDE_UPDATE_MESSAGE: '1', ...env },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
}

/** Writes the PostgreSQL twin of a SQLite schema beside the generated clients, and gives its path. */
export function derivePostgres(schema, name) {
  const folder = join(ROOT, 'src/store/generated');
  const derived = readFileSync(schema, 'utf8')
    .replace(/provider\s*=\s*"sqlite"/, 'provider = "postgresql"')
    .replace(/output\s*=\s*".*"/, 'output = "./postgres"');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), derived);
  return join(folder, name);
}
