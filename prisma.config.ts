import { defineConfig } from 'prisma/config';

// For Prisma's own tools, such as `npx prisma studio`. The bot applies its migrations itself.
export default defineConfig({
  schema: 'prisma/schema.prisma',
  migrations: { path: 'prisma/migrations/sqlite' },
  datasource: { url: process.env.DATABASE_URL || 'file:data/crew.db' },
});
