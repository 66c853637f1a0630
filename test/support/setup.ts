import { afterAll, vi } from 'vitest';
import { cleanUp } from './database.ts';

// Registered first, so it runs after the hooks with which a test file closes what it opened.
afterAll(async () => {
  await cleanUp();
  vi.unstubAllEnvs();
});
