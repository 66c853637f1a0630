// Generates the Prisma clients for SQLite and PostgreSQL from the one schema.
import { derivePostgres, prisma, SCHEMA } from './prisma.js';

// Generating never runs the schema engine, but the CLI downloads it unless it is told of one.
const noDownload = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };

for (const schema of [SCHEMA, derivePostgres(SCHEMA, 'postgres.prisma')]) {
  prisma(['generate', '--schema', schema], noDownload);
}
