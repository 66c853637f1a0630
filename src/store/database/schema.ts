// A PostgreSQL schema that the URL names with `?schema=`.
import { Problem } from '../../problem.ts';
import type { Session } from './session.ts';

/** A user who has only a schema of their own may not run this, though it would do nothing. */
export const withoutPublicSchema = (sql: string): string =>
  sql.replace('CREATE SCHEMA IF NOT EXISTS "public";', '');

export async function createSchema(session: Session): Promise<void> {
  if (!session.schema) return;
  const [row] = await session.query('SELECT current_schema() AS found');
  if (!row?.found) await session.script(`CREATE SCHEMA "${session.schema}"`);
}

/** The first release ignored `?schema=`. Starting afresh beside what it stored would look like losing it all. */
export async function refuseStrandingGames(session: Session): Promise<void> {
  if (!session.schema || (await session.tables()).includes('Table')) return;
  const readable = await session.query(
    `SELECT 1 FROM information_schema.tables
     WHERE table_schema = 'public' AND table_name IN ('Table', 'Crew', '_prisma_migrations')`,
  );
  if (readable.length < 3) return;
  const stranded = await session.query(
    `SELECT 1 FROM public._prisma_migrations HAVING max(migration_name) = '0001_init'
     AND (EXISTS (SELECT 1 FROM public."Table") OR EXISTS (SELECT 1 FROM public."Crew"))`,
  );
  if (stranded.length === 0) return;
  throw new Problem(
    `The database ${session.name} is empty, but an earlier release kept its games in the schema public: remove schema= from DATABASE_URL, or move them with \`crew copy-db\`.`,
  );
}
