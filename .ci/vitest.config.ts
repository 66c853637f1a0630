import { defineConfig } from 'vitest/config';

// These tests install the project afresh from the registry, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['.ci/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    reporters: ['verbose'],
  },
});
