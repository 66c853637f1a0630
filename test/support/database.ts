import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withSession } from '../../src/store/database/session.ts';

/** A PostgreSQL server on which the tests may create and drop databases. */
export const postgresServer = process.env.TEST_POSTGRES_URL || undefined;

const cleanups: (() => unknown)[] = [];

export async function cleanUp(): Promise<void> {
  for (const cleanup of cleanups.splice(0)) await cleanup();
}

/** An empty folder, which is removed when the test file ends. */
export function freshFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'crew-test-'));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const freshSqliteUrl = (): string => `file:${join(freshFolder(), 'crew.db')}`;

/** An empty database, removed when the test file ends: on PostgreSQL if TEST_POSTGRES_URL is set, else SQLite. */
export async function freshDatabaseUrl(): Promise<string> {
  if (!postgresServer) return freshSqliteUrl();
  const name = `crew_test_${randomUUID().replaceAll('-', '')}`;
  const run = (sql: string) => withSession({ kind: 'postgres', url: postgresServer }, (s) => s.script(sql));
  await run(`CREATE DATABASE ${name}`);
  cleanups.push(() => run(`DROP DATABASE ${name} WITH (FORCE)`));
  const url = new URL(postgresServer);
  url.pathname = name;
  return url.href;
}

/** Keeps what the code under test writes to `data/` out of the checkout. */
export function workInFreshFolder(): void {
  const before = process.cwd();
  process.chdir(freshFolder());
  cleanups.unshift(() => process.chdir(before));
}
