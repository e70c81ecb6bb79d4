// The root package's `prepare`. npm cannot install one workspace of a repository, so for an install from a git URL
// this bundles the command line, the remark plugin, and each entry point of core into `dist/`, with their types.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

// pnpm runs `prepare` when it installs the workspace, which has no use for the bundle.
if (process.env.npm_config_user_agent?.startsWith('pnpm')) process.exit(0);

const { build } = await import('esbuild');
const tsconfig = 'scripts/tsconfig.bundle.json';
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    core: 'packages/core/src/index.ts',
    import: 'packages/core/src/import/index.ts',
    kit: 'packages/core/src/systems/kit/index.ts',
    index: 'packages/remark-encumbrance/src/index.ts',
  },
  outdir: 'dist',
  tsconfig,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'neutral',
  external: ['node:*', ...Object.keys(dependencies)],
  target: 'es2023',
});
execSync('node scripts/bundle-cli.mjs dist/bin.cjs', { stdio: 'inherit' });
await import('./copy-stylesheet.mjs');

execSync(`tsc --project ${tsconfig}`, { stdio: 'inherit' });
// The workspace's packages are not installed beside the bundle, so its types must reach each other by path.
for (const name of readdirSync('dist/types', { recursive: true })) {
  if (!name.endsWith('.d.ts')) continue;
  const file = join('dist/types', name);
  const top = relative(dirname(file), 'dist/types').replaceAll('\\', '/');
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/(?<=['"])@encumbrance\/(\w+)(?=['"])/g, `${top}/$1/src/index.js`),
  );
}
