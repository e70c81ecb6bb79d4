// Writes the extension to dist/, with the version that the packages share.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licencesIn } from '../../scripts/licences.mjs';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { version, repository } = json('../../packages/core/package.json');

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['src/extension.ts'],
  outfile: 'dist/extension.cjs',
  bundle: true,
  minify: true,
  metafile: true,
  format: 'cjs',
  platform: 'node',
  target: 'es2023',
  external: ['vscode'],
  // fdir, under tinyglobby, asks where it is as a module would.
  define: { 'import.meta.url': '__filename' },
});
const manifest = { ...json('manifest.json'), version, repository: repository?.url };
writeFileSync('dist/package.json', JSON.stringify(manifest, null, 2));
writeFileSync('dist/extension.cjs.LICENSE.txt', licencesIn(metafile));
copyFileSync('../../packages/core/style.css', 'dist/preview.css');
copyFileSync('README.md', 'dist/README.md');
for (const name of ['LICENSE', 'NOTICE.md']) copyFileSync(`../../${name}`, `dist/${name}`);
