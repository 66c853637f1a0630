// What the scripts that drive Prisma's CLI share.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const SCHEMA = join(ROOT, 'prisma/schema.prisma');
export const GENERATED = join(ROOT, 'src/store/generated');

/** Prisma's name for each kind of database. */
export const PROVIDERS = { sqlite: 'sqlite', postgres: 'postgresql' };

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

/**
 * The schema for one kind of database. Query plans are cached, so the small build of the query compiler is
 * as quick as the default one here, and it takes far less memory.
 */
export const derive = (schema, kind) =>
  readFileSync(schema, 'utf8')
    .replace(/provider\s*=\s*"sqlite"/, `provider = "${PROVIDERS[kind]}"`)
    .replace(/output\s*=\s*".*"/, `output = "./${kind}"\n  compilerBuild = "small"`);

/** Writes a derived schema where the CLI can read it, and gives its path. */
export function writeDerived(schema, kind, name = kind) {
  const path = join(GENERATED, `${name}.prisma`);
  mkdirSync(GENERATED, { recursive: true });
  writeFileSync(path, derive(schema, kind));
  return path;
}
