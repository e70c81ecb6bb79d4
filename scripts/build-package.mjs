// Builds the package in the working directory. Each entry point becomes one file, because Node starts
// markedly faster on one module than on dozens; tsc adds the type declarations.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: process.argv.slice(2),
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  format: 'esm',
  platform: 'neutral',
  external: ['node:*'],
  target: 'es2023',
});
execSync('tsc', { stdio: 'inherit' });
