import type { Database } from './database.ts';
import { locate } from './location.ts';
import { applyMigrations, shippedMigrations } from './migrations.ts';
import { withSession } from './session.ts';

export type { Database, Queries } from './database.ts';
export { isStorageFailure, isUniqueViolation } from './errors.ts';

/** Opens the database, having created or migrated it as needed. Only its own driver and client are loaded. */
export async function openDatabase(url: string): Promise<Database> {
  const location = locate(url);
  await withSession(location, async (session) => {
    if (session.kind === 'sqlite') await session.script('PRAGMA journal_mode = WAL');
    await session.exclusively(() => applyMigrations(session, shippedMigrations(session.kind)));
  });
  return location.kind === 'sqlite'
    ? (await import('./sqlite.ts')).openSqlite(location.path)
    : (await import('./postgres.ts')).openPostgres(location.url);
}
