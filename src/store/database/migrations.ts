// Applies the committed SQL without Prisma's CLI, and keeps the same history table as the CLI would.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packaged } from '../../package-root.ts';
import { Problem } from '../../problem.ts';
import type { Kind } from './database.ts';
import { createSchema, withoutPublicSchema } from './schema.ts';
import type { Session } from './session.ts';

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

const HISTORY = '_prisma_migrations';

export function shippedMigrations(kind: Kind): Migration[] {
  const folder = packaged('prisma', 'migrations', kind);
  return readdirSync(folder)
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }));
}

export async function appliedMigrations(session: Session): Promise<string[]> {
  if (!(await session.tables()).includes(HISTORY)) return [];
  const rows = await session.query<{ migration_name: string }>(
    `SELECT migration_name FROM ${HISTORY} WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY 1`,
  );
  return rows.map((row) => row.migration_name);
}

/** The tables that hold the bot's data, which is all but the history of migrations. */
export const dataTables = async (session: Session): Promise<string[]> =>
  (await session.tables()).filter((table) => table !== HISTORY);

export const forgetMigrations = (session: Session): Promise<void> =>
  session.script(`DROP TABLE IF EXISTS ${HISTORY}`);

/** Only reads. Refuses a database that this release does not understand. */
export async function pendingMigrations(
  session: Session,
  migrations: readonly Migration[] = shippedMigrations(session.kind),
): Promise<Migration[]> {
  // Read before the history, in case another process is creating both.
  const tables = await dataTables(session);
  const applied = await appliedMigrations(session);
  if (session.kind === 'sqlite' && applied.length === 0 && tables.length > 0) {
    throw new Problem(`The database ${session.name} belongs to another program, and was left untouched.`);
  }
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown) {
    throw new Problem(
      `The database ${session.name} is from a newer release (it has the migration ${unknown}) and was left untouched: upgrade crew-bot, or restore a backup.`,
    );
  }
  return migrations.filter(({ name }) => !applied.includes(name));
}

/** Call it inside `session.exclusively`, so that all are applied or none, and by one process. */
export async function applyMigrations(session: Session, migrations: readonly Migration[]): Promise<void> {
  const time = session.kind === 'sqlite' ? 'DATETIME' : 'TIMESTAMPTZ';
  await createSchema(session);
  await session.script(`CREATE TABLE IF NOT EXISTS ${HISTORY} (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at ${time},
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at ${time},
    started_at ${time} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`);
  for (const { name, sql } of await pendingMigrations(session, migrations)) {
    await session.script(withoutPublicSchema(sql));
    await session.query(
      `INSERT INTO ${HISTORY} (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, CURRENT_TIMESTAMP, 1)`,
      [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
    );
  }
}

/** Changes nothing, but fails on a database that is read-only. */
export const tryWriting = (session: Session): Promise<void> =>
  session.script(`UPDATE ${HISTORY} SET logs = logs`);
