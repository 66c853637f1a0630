// Generates the messages' types and, unless they are up to date, the Prisma clients for SQLite and PostgreSQL.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { generateMessageTypes } from './messages.js';
import { derive, GENERATED, PROVIDERS, prisma, SCHEMA, writeDerived } from './prisma.js';

// Generating never runs the schema engine, but the CLI downloads it unless it is told of one.
const noDownload = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
const { version } = createRequire(import.meta.url)('prisma/package.json');

for (const kind of Object.keys(PROVIDERS)) {
  const stamp = join(GENERATED, kind, 'source.txt');
  const source = `${version}\n${derive(SCHEMA, kind)}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === source) continue;
  prisma(['generate', '--schema', writeDerived(SCHEMA, kind)], noDownload);
  writeFileSync(stamp, source);
}

generateMessageTypes();
