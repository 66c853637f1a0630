// Prisma's libsql adapter, on one connection. The client that it comes with opens a connection for each
// transaction and never closes it, and prepares every statement anew.
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type Libsql from 'libsql';
import { PrismaClient } from '../generated/sqlite/client.ts';
import { type Database, databaseOf, PATIENCE_MS, type PlainSql } from './database.ts';
import { type Connection, connect, patiently, rollBack } from './sqlite-connection.ts';

type Client = ReturnType<PrismaLibSql['createClient']>;

interface Query {
  readonly sql: string;
  readonly args: readonly unknown[];
}

interface Prepared {
  readonly statement: Libsql.Statement<unknown[]>;
  readonly columns: readonly string[];
  readonly columnTypes: readonly string[];
}

/** A list or a batch of another length is another statement, so their number has no natural bound. */
const STATEMENTS_KEPT = 200;

/** As much of a libsql client as the adapter uses. The adapter lets in one query or transaction at a time. */
class ReusedConnection {
  readonly #connection: Connection;
  readonly #prepared = new Map<string, Prepared>();

  constructor(path: string) {
    this.#connection = connect(path);
    this.#connection.exec('PRAGMA synchronous = FULL');
    // Someone who asks to be forgotten must not live on in the file's free pages.
    this.#connection.exec('PRAGMA secure_delete = ON');
  }

  async execute(query: Query) {
    if (/^\s*(SELECT|PRAGMA)/i.test(query.sql)) return this.#run(query);
    // libsql leaves a statement that met a lock unfinished, which bars every later commit. So lock first.
    this.#connection.exec('BEGIN IMMEDIATE');
    try {
      const result = this.#run(query);
      this.#connection.exec('COMMIT');
      return result;
    } finally {
      rollBack(this.#connection);
    }
  }

  async transaction() {
    const connection = this.#connection;
    connection.exec('BEGIN IMMEDIATE');
    let failure: unknown;
    return {
      execute: async (query: Query) => {
        // Once SQLite has rolled back by itself, a further query would be committed alone.
        if (failure) throw failure;
        try {
          return this.#run(query);
        } catch (error) {
          if (!connection.inTransaction) failure = error;
          throw error;
        }
      },
      commit: async () => {
        if (failure) throw failure;
        try {
          connection.exec('COMMIT');
        } finally {
          rollBack(connection);
        }
      },
      rollback: async () => rollBack(connection),
    };
  }

  close(): void {
    this.#prepared.clear();
    try {
      // libsql closes the file only once its statements are collected. Leave it whole without its log.
      this.#connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } finally {
      this.#connection.close();
    }
  }

  #run({ sql, args }: Query) {
    const { statement, columns, columnTypes } = this.#prepared.get(sql) ?? this.#prepare(sql);
    const values = args.map((value) => (typeof value === 'boolean' ? Number(value) : value));
    return columns.length > 0
      ? { columns, columnTypes, rows: statement.all(values), rowsAffected: 0 }
      : { columns, columnTypes, rows: [], rowsAffected: statement.run(values).changes };
  }

  #prepare(sql: string): Prepared {
    const statement = this.#connection.prepare<unknown[]>(sql);
    const columns = statement.columns();
    const prepared = {
      statement: columns.length > 0 ? statement.raw(true) : statement,
      columns: columns.map(({ name }) => name),
      columnTypes: columns.map(({ type }) => type ?? ''),
    };
    if (this.#prepared.size >= STATEMENTS_KEPT) this.#prepared.clear();
    this.#prepared.set(sql, prepared);
    return prepared;
  }
}

type Driver = Awaited<ReturnType<PrismaLibSql['connect']>>;

class Adapter extends PrismaLibSql {
  /** Once Prisma has connected. */
  driver?: Driver;

  override createClient({ url }: { url: string }): Client {
    return new ReusedConnection(url) as unknown as Client;
  }

  /** Waits for another process's lock outside the adapter's queue: reads go on, and waits do not add up. */
  override async connect() {
    const adapter = await super.connect();
    const patient = <A extends unknown[], R>(call: (...args: A) => Promise<R>) => {
      return (...args: A) => patiently(PATIENCE_MS, () => call.apply(adapter, args));
    };
    adapter.queryRaw = patient(adapter.queryRaw);
    adapter.executeRaw = patient(adapter.executeRaw);
    adapter.startTransaction = patient(adapter.startTransaction);
    this.driver = adapter;
    return adapter;
  }
}

async function plainTransaction(driver: Driver, work: (tx: PlainSql) => Promise<void>): Promise<void> {
  const tx = await driver.startTransaction();
  const $executeRaw: PlainSql['$executeRaw'] = (sql, ...args) =>
    tx.executeRaw({
      sql: sql.join('?'),
      args,
      argTypes: args.map(() => ({ scalarType: 'unknown', arity: 'scalar' })),
    });
  await work({ $executeRaw }).catch(async (error: unknown) => {
    await tx.rollback();
    throw error;
  });
  await tx.commit();
}

export function openSqlite(path: string): Database {
  const adapter = new Adapter({ url: path });
  const database = databaseOf('sqlite', new PrismaClient({ adapter, errorFormat: 'minimal' }));
  return {
    ...database,
    plainTransaction: (work) =>
      adapter.driver ? plainTransaction(adapter.driver, work) : database.transaction(work),
  };
}
