// Plain SQL on either database, for the work that Prisma's client cannot do: it knows only today's schema.
import type { Kind } from './database.ts';
import type { Location } from './location.ts';
import { connect, patiently, rollBack } from './sqlite-connection.ts';

export type Row = Record<string, unknown>;

export interface Session {
  readonly kind: Kind;
  /** One statement, with its values as $1, $2 and so on, in order. */
  query<R = Row>(sql: string, values?: readonly unknown[]): Promise<R[]>;
  script(sql: string): Promise<void>;
  tables(): Promise<string[]>;
  /** One transaction, which no other process's `exclusively` runs beside. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** Long enough for another process to finish migrating. */
const LOCK_WAIT_MS = 10_000;
/** Any number that all processes agree on; this is the one that Prisma's own migrations lock. */
const ADVISORY_LOCK = 72_707_369;

function sqliteSession(path: string): Session {
  const connection = connect(path);
  const script = (sql: string) => patiently(LOCK_WAIT_MS, () => void connection.exec(sql));
  const query = <R>(sql: string, values: readonly unknown[] = []) =>
    patiently(LOCK_WAIT_MS, () => connection.prepare(sql.replace(/\$\d+/g, '?')).all(values) as R[]);
  return {
    kind: 'sqlite',
    query,
    script,
    async tables() {
      const sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
      return (await query<{ name: string }>(sql)).map(({ name }) => name);
    },
    async exclusively(work) {
      // Prisma changes a table by copying and dropping it, which would cascade to its children.
      // The pragma does nothing inside a transaction.
      await script('PRAGMA foreign_keys = OFF');
      await script('BEGIN IMMEDIATE');
      try {
        const result = await work();
        await script('COMMIT');
        return result;
      } finally {
        rollBack(connection);
      }
    },
    close: async () => void connection.close(),
  };
}

async function postgresSession(url: string): Promise<Session> {
  const { default: pg } = await import('pg');
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: LOCK_WAIT_MS });
  // A lost connection also fails the query under way, which is where it is reported.
  client.on('error', () => {});
  // Prisma keeps UTC in columns that have no time zone, which `pg` would read as local time.
  client.setTypeParser(pg.types.builtins.TIMESTAMP, (text: string) => new Date(`${text}Z`));
  await client.connect();
  const query = async <R>(sql: string, values: readonly unknown[] = []) =>
    (await client.query(sql, [...values])).rows as R[];
  return {
    kind: 'postgres',
    query,
    script: async (sql) => void (await client.query(sql)),
    async tables() {
      const sql = 'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()';
      return (await query<{ name: string }>(sql)).map(({ name }) => name);
    },
    async exclusively(work) {
      await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${ADVISORY_LOCK})`);
      try {
        const result = await work();
        await client.query('COMMIT');
        return result;
      } catch (error) {
        await client.query('ROLLBACK');
        throw error;
      }
    },
    close: () => client.end(),
  };
}

export async function withSession<T>(location: Location, work: (session: Session) => Promise<T>): Promise<T> {
  const session =
    location.kind === 'sqlite' ? sqliteSession(location.path) : await postgresSession(location.url);
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}
