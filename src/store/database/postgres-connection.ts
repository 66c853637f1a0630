// What the bot and the `crew` command share in connecting to PostgreSQL, directly or through a pooler.
import pg from 'pg';
import { schemaOf } from './location.ts';

type Settings = Readonly<Record<string, string | number>>;
type Statement = string | pg.QueryConfig;

/** `pg` takes these for `verify-full`, and prints a long warning that it does. */
const ALIASED_MODES = ['prefer', 'require', 'verify-ca'];

export function connectionString(url: string): string {
  const address = new URL(url);
  const { searchParams: options } = address;
  if (options.has('uselibpqcompat') || !ALIASED_MODES.includes(options.get('sslmode') ?? '')) return url;
  options.set('sslmode', 'verify-full');
  return address.href;
}

/** Has each transaction begin with `setUp`, and puts each lone statement in a transaction of its own. */
function setUpEachTransaction(client: pg.ClientBase, setUp: string): void {
  const send = client.query.bind(client);
  let isInTransaction = false;

  async function run(statement: Statement, values?: unknown[]): Promise<unknown> {
    const text = typeof statement === 'string' ? statement : statement.text;
    if (/^BEGIN\b/.test(text)) {
      isInTransaction = true;
      return send(text.replace(/^[^;]*/, (begin) => `${begin}; ${setUp}`));
    }
    if (isInTransaction) {
      isInTransaction = !/^(COMMIT|ROLLBACK)$/.test(text);
      return send(statement, values);
    }
    await send(`BEGIN; ${setUp}`);
    try {
      return await send(statement, values);
    } finally {
      // After a failure, this rolls back.
      await send('COMMIT');
    }
  }

  // A pool passes a callback, and everything else awaits.
  const query = (
    statement: Statement,
    values?: unknown[],
    done?: (error: unknown, result?: unknown) => void,
  ) =>
    done ? void run(statement, values).then((result) => done(null, result), done) : run(statement, values);
  client.query = query as pg.ClientBase['query'];
}

/**
 * Applies settings, and the URL's schema, to all that a new connection will do. A pooler such as PgBouncer refuses
 * them at login, and would hand a plain `SET` on to other programs, so there they are set for each transaction.
 */
export async function configure(
  client: pg.ClientBase,
  url: string,
  settings: Settings = {},
): Promise<{ isPooled: boolean; schema: string | undefined }> {
  const named = schemaOf(url);
  const all = Object.entries({ ...settings, ...(named && { search_path: pg.escapeIdentifier(named) }) });
  const setUp = (scope: string) => all.map(([name, value]) => `SET ${scope} ${name} = ${value}`).join('; ');
  const [server] = (await client.query('SELECT pg_backend_pid() AS pid, current_schema() AS schema')).rows;
  // A pooler makes up the process id that it tells at login.
  const isPooled = server.pid !== (client as { processID?: number }).processID;
  if (all.length > 0 && isPooled) setUpEachTransaction(client, setUp('LOCAL'));
  else if (all.length > 0) await client.query(setUp('SESSION'));
  return { isPooled, schema: named ?? server.schema ?? undefined };
}
