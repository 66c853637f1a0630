import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // The default spares a core, which on two cores doubles the time of tests that mostly wait.
    maxWorkers: availableParallelism(),
    // Loading discord.js and Prisma takes longer than most files' tests do.
    isolate: false,
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    // Worker threads and child processes that a test starts inherit this, and so run the source too.
    execArgv: ['--import', new URL('./scripts/typescript.js', import.meta.url).href],
  },
});
