import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['browser/*.test.ts'],
    globalSetup: ['browser/serve-site.ts'],
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
