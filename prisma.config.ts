import { defineConfig } from 'prisma/config';

// For Prisma's own tools, such as `npx prisma studio`. The bot applies its migrations itself.
const url = process.env.DATABASE_URL || 'file:data/crew.db';
const isSqlite = url.startsWith('file:');

export default defineConfig({
  schema: isSqlite ? 'prisma/schema.prisma' : 'src/store/generated/postgres.prisma',
  migrations: { path: `prisma/migrations/${isSqlite ? 'sqlite' : 'postgres'}` },
  datasource: { url },
});
