// `npm run migration -- NAME` writes the next migration, for SQLite and for PostgreSQL. It needs no server:
// it compares the schema with the copy that was kept when the last migration was written.
import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROVIDERS, prisma, ROOT, SCHEMA, writeDerived } from './prisma.js';

const MIGRATIONS = join(ROOT, 'prisma/migrations');
const MIGRATED = join(MIGRATIONS, 'migrated.prisma');

/** The CLI wants a URL of the right kind, though it connects to nothing. */
const UNUSED_URLS = { sqlite: 'file:unused.db', postgres: 'postgres://unused.invalid/unused' };

function fail(message) {
  console.error(message);
  process.exit(1);
}

function changes(kind) {
  const from = existsSync(MIGRATED)
    ? ['--from-schema', writeDerived(MIGRATED, kind, 'migrated')]
    : ['--from-empty'];
  const to = ['--to-schema', writeDerived(SCHEMA, kind)];
  return prisma(['migrate', 'diff', ...from, ...to, '--script'], { DATABASE_URL: UNUSED_URLS[kind] });
}

const name = process.argv[2] ?? '';
if (!/^[a-z][a-z0-9_]*$/.test(name)) fail('Give the migration a name: npm run migration -- add_reminders');

const scripts = Object.keys(PROVIDERS).map((kind) => ({ kind, sql: changes(kind) }));
const isEmpty = ({ sql }) => sql.replace(/^--.*$/gm, '').trim() === '';
if (scripts.every(isEmpty)) fail('The migrations already match the schema.');

const sqliteFolder = join(MIGRATIONS, 'sqlite');
const written = existsSync(sqliteFolder)
  ? readdirSync(sqliteFolder).filter((entry) => /^\d/.test(entry))
  : [];
const numbered = `${String(written.length + 1).padStart(4, '0')}_${name}`;

for (const { kind, sql } of scripts) {
  mkdirSync(join(MIGRATIONS, kind, numbered), { recursive: true });
  writeFileSync(join(MIGRATIONS, kind, numbered, 'migration.sql'), `${sql.trim()}\n`);
  writeFileSync(join(MIGRATIONS, kind, 'migration_lock.toml'), `provider = "${PROVIDERS[kind]}"\n`);
  console.log(`Wrote prisma/migrations/${kind}/${numbered}/migration.sql`);
}
copyFileSync(SCHEMA, MIGRATED);
