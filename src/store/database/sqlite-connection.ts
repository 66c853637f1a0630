import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';

export type Connection = Libsql.Database;

/** SQLite's own waiting for a lock would block the event loop, so it is off: see `patiently`. */
export function connect(path: string): Connection {
  mkdirSync(dirname(path), { recursive: true });
  // It holds every hand, so a new file is for its owner alone. Never open one that exists: closing it
  // would drop the locks that this process has on it.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  if (statSync(path).isDirectory()) throw new Error('it is a folder');
  accessSync(path, constants.R_OK);
  const connection = new Libsql(path, { timeout: 0 });
  connection.exec('PRAGMA foreign_keys = ON');
  return connection;
}

/** Recognises SQLITE_BUSY as libsql throws it, and as Prisma's adapter passes it on. */
export function isBusy(error: unknown): boolean {
  const { rawCode, cause } = error as { rawCode?: number; cause?: { kind?: string } };
  return ((rawCode ?? 0) & 0xff) === 5 || cause?.kind === 'SocketTimeout';
}

/** Tries again, for so long, while another process holds the lock. */
export async function patiently<T>(patienceMs: number, attempt: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + patienceMs;
  for (let pause = 1; ; pause = Math.min(2 * pause, 50)) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || performance.now() + pause > deadline) throw error;
    }
    await sleep(pause);
  }
}

/** After some errors, such as a full disk, SQLite has already rolled back. */
export function rollBack(connection: Connection): void {
  if (connection.inTransaction) connection.exec('ROLLBACK');
}
