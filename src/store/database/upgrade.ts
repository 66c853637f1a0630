import { backUp, backupPath } from './backup.ts';
import type { Location } from './location.ts';
import {
  applyMigrations,
  type Migration,
  pendingMigrations,
  shippedMigrations,
  tryWriting,
} from './migrations.ts';
import { refuseStrandingGames } from './schema.ts';
import { withSession } from './session.ts';

/** What an upgrade did to a database that was there before. */
export interface Upgrade {
  readonly applied: readonly string[];
  readonly backup: string;
}

/** Creates the database or brings it up to date, and fails if it cannot be written. */
export function upgrade(
  location: Location,
  migrations: readonly Migration[] = shippedMigrations(location.kind),
): Promise<Upgrade | undefined> {
  return withSession(location, async (session) => {
    // Refuses a database that is not ours to change, before anything is written.
    await pendingMigrations(session, migrations);
    await refuseStrandingGames(session);
    if (session.kind === 'sqlite') await session.script('PRAGMA journal_mode = WAL');
    return session.exclusively(async () => {
      const pending = await pendingMigrations(session, migrations);
      const isUpgrade = pending.length > 0 && pending.length < migrations.length;
      // Under the lock, so of two processes that start at once only one takes it.
      const backup = isUpgrade ? await backUp(location, backupPath(location, 'before-upgrade')) : undefined;
      await applyMigrations(session, migrations);
      await tryWriting(session);
      return backup ? { applied: pending.map(({ name }) => name), backup } : undefined;
    });
  });
}
