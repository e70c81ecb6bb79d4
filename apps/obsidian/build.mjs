// Writes the plugin's three files to dist/, with the version that the packages share.
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licencesIn } from '../../scripts/licences.mjs';

const read = (path) => readFileSync(path, 'utf8');
const { version } = JSON.parse(read('../../packages/core/package.json'));

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['src/main.ts'],
  outfile: 'dist/main.js',
  bundle: true,
  minify: true,
  metafile: true,
  format: 'cjs',
  // For a browser, so that anything from Node fails the build: a phone has none.
  platform: 'browser',
  target: 'es2022',
  external: ['obsidian', '@codemirror/*'],
});
const notices = [read('../../LICENSE'), read('../../NOTICE.md'), licencesIn(metafile)].join('\n\n');
appendFileSync('dist/main.js', `/*\n${notices.replaceAll('*/', '* /')}\n*/\n`);
writeFileSync('dist/manifest.json', JSON.stringify({ ...JSON.parse(read('manifest.json')), version }, null, 2));
writeFileSync('dist/styles.css', `${read('../../packages/core/style.css')}\n${read('src/editor.css')}`);
