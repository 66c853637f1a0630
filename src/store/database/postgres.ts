import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from '../generated/postgres/client.ts';
import { APPLICATION_NAME, type Database, databaseOf, PATIENCE_MS } from './database.ts';

export function openPostgres(url: string): Database {
  const adapter = new PrismaPg({
    connectionString: url,
    application_name: APPLICATION_NAME,
    connectionTimeoutMillis: 2 * PATIENCE_MS,
    lock_timeout: PATIENCE_MS,
    // A frozen process must not keep its locks from the others.
    idle_in_transaction_session_timeout: 30_000,
    query_timeout: 30_000,
    keepAlive: true,
    // One connection stays open while the bot is idle, so that a restore can see it.
    min: 1,
  });
  // Both clients come from one schema, so the store is written against the types of one.
  const prisma = new PrismaClient({ adapter, errorFormat: 'minimal' }) as unknown as Database['prisma'];
  return databaseOf('postgres', prisma);
}
