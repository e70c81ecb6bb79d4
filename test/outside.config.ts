import { defineConfig } from 'vitest/config';

// The slow tests, which install the packages outside the checkout: `npm run test:hosts` and `npm run test:packaging`.
export default defineConfig({
  test: {
    include: ['test/{hosts,packaging}/*.test.ts'],
    globalSetup: 'test/support/pack.ts',
    fileParallelism: false,
    maxConcurrency: 2,
    reporters: 'verbose',
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
