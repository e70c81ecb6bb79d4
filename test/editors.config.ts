import { defineConfig } from 'vitest/config';

// The VS Code extension and the Obsidian plugin, in Chromium: `npm run test:editors`.
export default defineConfig({
  test: {
    include: ['apps/{vscode,obsidian}/browser/*.test.ts'],
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 45_000 } },
  },
});
