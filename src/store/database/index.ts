import type { Database } from './database.ts';
import { locate } from './location.ts';
import { type Upgrade, upgrade } from './upgrade.ts';

export type { Database, Queries } from './database.ts';
export { isStorageFailure, isUniqueViolation } from './errors.ts';

/** Opens the database, having created or migrated it as needed. Only its own client is loaded. */
export async function openDatabase(url: string, onUpgrade?: (done: Upgrade) => void): Promise<Database> {
  const location = locate(url);
  const done = await upgrade(location);
  if (done) onUpgrade?.(done);
  const database =
    location.kind === 'sqlite'
      ? (await import('./sqlite.ts')).openSqlite(location.path)
      : (await import('./postgres.ts')).openPostgres(location.url);
  // Prisma connects, and loads its query compiler, at the first query. That should not be a player's.
  await database.ping();
  return database;
}
