import { existsSync } from 'node:fs';
import { APPLICATION_NAME } from './database.ts';
import type { Location } from './location.ts';
import { withSession } from './session.ts';
import { type Connection, connect, isBusy } from './sqlite-connection.ts';

/** In WAL mode a connection holds a shared lock for as long as it is open, and loses it if its process dies. */
function isFileInUse(path: string): boolean {
  if (!existsSync(path)) return false;
  let connection: Connection | undefined;
  try {
    connection = connect(path);
    connection.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK');
    return false;
  } catch (error) {
    return isBusy(error);
  } finally {
    connection?.close();
  }
}

/** Whether a bot has the database open. */
export async function isInUse(location: Location): Promise<boolean> {
  if (location.kind === 'sqlite') return isFileInUse(location.path);
  const sql = 'SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1';
  return withSession(location, async (session) => (await session.query(sql, [APPLICATION_NAME])).length > 0);
}
