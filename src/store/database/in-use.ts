import { existsSync } from 'node:fs';
import { type Location, schemaOf } from './location.ts';
import { withSession } from './session.ts';
import { type Connection, connect, isBusy } from './sqlite-connection.ts';

/** A pooler hides an idle bot, and keeps its name on connections after it has gone. So behind one, it is never idle. */
export const HEARTBEAT_MS = 1000;

/** What PostgreSQL calls a running bot's connections. */
export function applicationName(url: string): string {
  const schema = schemaOf(url) ?? 'public';
  return schema === 'public' ? 'crew-bot' : `crew-bot ${encodeURIComponent(schema)}`.slice(0, 63);
}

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
  const name = [applicationName(location.url)];
  return withSession(location, async (session) => {
    if (!session.isPooled) return (await session.query(sql, name)).length > 0;
    // The transaction holds on to one of the pooler's connections, so that a bot must use another.
    await session.script(`BEGIN; SELECT pg_sleep(${(2.5 * HEARTBEAT_MS) / 1000})`);
    const active = await session.query(`${sql} AND state_change > now()`, name);
    await session.script('COMMIT');
    return active.length > 0;
  });
}
