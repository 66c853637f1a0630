import { expect, test } from 'vitest';
import { prisma, SCHEMA, writeDerived } from '../../scripts/prisma.js';
import { locate } from '../../src/store/database/location.ts';
import { upgrade } from '../../src/store/database/upgrade.ts';
import { freshDatabaseUrl, freshSqliteUrl, postgresServer } from '../support/database.ts';

// It needs Prisma's schema engine, which is a download, so it runs only with the PostgreSQL tests.
test.skipIf(!postgresServer).each([
  ['sqlite', freshSqliteUrl],
  ['postgres', freshDatabaseUrl],
])("on %s, Prisma's CLI finds that the migrations give the schema", async (kind, freshUrl) => {
  const url = await freshUrl();
  await upgrade(locate(url));
  const diff = ['migrate', 'diff', '--from-config-datasource', '--to-schema', writeDerived(SCHEMA, kind)];
  expect(prisma(diff, { DATABASE_URL: url })).toContain('No difference detected');
  expect(prisma(['migrate', 'status'], { DATABASE_URL: url })).toContain('up to date');
});
