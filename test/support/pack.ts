import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { checkout, Project } from './project.js';

declare module 'vitest' {
  interface ProvidedContext {
    scratch: string;
    tarballs: string[];
  }
}

/** Packs the built packages into a scratch folder, which `KEEP_SCRATCH=1` leaves behind. */
export default async function setup({ provide }: TestProject): Promise<() => void> {
  const scratch = mkdtempSync(join(tmpdir(), 'encumbrance-'));
  const folder = join(scratch, 'tarballs');
  await new Project(checkout).run('node', 'scripts/pack.mjs', folder);
  provide('scratch', scratch);
  provide(
    'tarballs',
    readdirSync(folder)
      .filter((name) => name.endsWith('.tgz'))
      .map((name) => join(folder, name)),
  );
  return () => (process.env.KEEP_SCRATCH ? console.log(`Kept ${scratch}`) : rmSync(scratch, { recursive: true }));
}
