// The size of what a page must load to calculate in the browser.
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { inRepository, verdict } from '../measure.mjs';

const contents = "export { calculate, present, toHtml } from '@encumbrance/core'";
const { outputFiles } = buildSync({
  stdin: { contents, resolveDir: inRepository('bench') },
  bundle: true,
  minify: true,
  format: 'esm',
  charset: 'utf8',
  write: false,
});
const size = gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
const work = '`calculate`, `present` and `toHtml`, minified and gzipped';
console.log(`| ${work} | | ${size.toFixed(0)} kB | | ${verdict(size, 200, ' kB')} |`);
