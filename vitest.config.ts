import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Worker threads and child processes that a test starts inherit this, and so run the source too.
    execArgv: ['--import', new URL('./scripts/typescript.js', import.meta.url).href],
  },
});
