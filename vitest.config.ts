import { defineConfig } from 'vitest/config';

const SLOW = '**/*.slow.test.ts';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    // On two cores the default is one worker.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: ['{packages,apps}/*/test/**/*.test.ts', 'test/*.test.ts'], exclude: [SLOW] },
      },
      { extends: true, test: { name: 'slow', include: [`packages/*/test/${SLOW}`] } },
    ],
  },
});
