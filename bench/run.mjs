// Measures each speed target as a ratio of two pieces of work that take turns in this one run.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { inspect, rewrite } from '@encumbrance/document';
import { buildSync } from 'esbuild';
import { Marked, marked } from 'marked';
import definitionLists from 'marked-definition-lists';
import extendedTables from 'marked-extended-tables';
import subSuperText from 'marked-subsuper-text';
import { markedVariables } from 'marked-variables';
import rehypeStringify from 'rehype-stringify';
import remarkEncumbrance from 'remark-encumbrance';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { block, documentOf } from './documents.mjs';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The heap that a piece of work's result holds on to. */
function megabytes(work) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  const held = [work()];
  globalThis.gc();
  const after = process.memoryUsage().heapUsed;
  held.pop();
  return (after - before) / 2 ** 20;
}

/** Each piece of work's figure in each of several rounds, after one round to warm up. */
function inTurn(measure, rounds, ...works) {
  const samples = works.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    // Each pays for the garbage of the one before it, so every other round runs backwards.
    const order = round % 2 === 0 ? [...works.keys()] : [...works.keys()].reverse();
    for (const index of order) samples[index].push(measure(works[index]));
  }
  return samples.map((figures) => figures.slice(1));
}

function report(work, against, [ours, theirs], unit, target) {
  // Within a round, because a machine's speed drifts.
  const ratio = median(ours.map((figure, round) => figure / theirs[round]));
  const figures = `${median(ours).toFixed(1)} ${unit} / ${median(theirs).toFixed(1)} ${unit}`;
  console.log(
    `| ${work} | ${against} | ${figures} | ${ratio.toFixed(2)}× | ≤ ${target}× | ${ratio <= target ? 'met' : 'missed'} |`,
  );
}

const source = documentOf(1000);
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; ${(source.length / 1e6).toFixed(2)} MB, 1,000 blocks\n`,
);
console.log('| Work | Against | Measured | Ratio | Target | |\n|---|---|---|--:|--:|---|');

const toHtml = (plugins, text) => () =>
  unified().use(remarkParse).use(remarkGfm).use(plugins).use(remarkRehype).use(rehypeStringify).processSync(text);
const byHand = rewrite(source, { to: 'markdown' }).text;
const [plugin, asCode, asTables] = inTurn(
  milliseconds,
  15,
  toHtml([remarkEncumbrance], source),
  toHtml([], source),
  toHtml([], byHand),
);
report('remark to HTML with the plugin', 'blocks left as code', [plugin, asCode], 'ms', 1.25);
report('the same', 'tables written by hand', [plugin, asTables], 'ms', 0.7);

const brew = rewrite(source).text;
const homebrewery = new Marked(markedVariables(), definitionLists(), subSuperText(), extendedTables());
// The Homebrewery renders a page at a time.
const pages = brew.split(/(?=^## Chapter \d*[05]$)/m);
const [rewriting, plainMarked, extendedMarked] = inTurn(
  milliseconds,
  21,
  () => rewrite(source),
  () => marked.parse(brew),
  () => pages.map((page) => homebrewery.parse(page)),
);
report('Homebrewery rewrite', 'plain marked rendering the result', [rewriting, plainMarked], 'ms', 1);
report('the same', "marked with the Homebrewery's extensions", [rewriting, extendedMarked], 'ms', 1);

const folder = mkdtempSync(join(tmpdir(), 'encumbrance-bench-'));
writeFileSync(join(folder, 'one.md'), block(0));
const node =
  (...args) =>
  () => {
    // With no environment: NODE_EXTRA_CA_CERTS and the like slow every start, which flatters the ratio.
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, env: {} });
    if (status !== 0) throw new Error(String(stderr));
  };
const cli = node(inRepository('packages/cli/dist/bin.cjs'), 'render', 'one.md');
report('CLI on one block', '`node -e 0`', inTurn(milliseconds, 41, cli, node('-e', '0')), 'ms', 3);
rmSync(folder, { recursive: true });

const tenfold = [
  ['10,000 blocks', '1,000 blocks', documentOf(10_000), source],
  ['9,000 lines in a block', '900 lines', block(2, 9000), block(2, 900)],
];
for (const [work, against, large, small] of tenfold) {
  report(
    `${work}, time`,
    against,
    inTurn(
      milliseconds,
      7,
      () => rewrite(large),
      () => rewrite(small),
    ),
    'ms',
    12,
  );
  report(
    `${work}, memory`,
    against,
    inTurn(
      megabytes,
      3,
      () => inspect(large),
      () => inspect(small),
    ),
    'MB',
    12,
  );
}

function gzippedKilobytes(contents) {
  const stdin = { contents, resolveDir: inRepository('bench') };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    write: false,
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
}
const size = gzippedKilobytes("export * from '@encumbrance/core'");
console.log(
  `| core with its catalogue, minified and gzipped | | ${size.toFixed(1)} kB | | ≤ 40 kB | ${size <= 40 ? 'met' : 'missed'} |`,
);
