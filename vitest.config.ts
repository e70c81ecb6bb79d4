import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'test/*.test.ts'],
    testTimeout: 60_000,
  },
});
