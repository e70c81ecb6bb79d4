// Measures each speed target as a ratio of two pieces of work that take turns in this one run.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { inspect, rewrite } from '@encumbrance/document';
import { buildSync } from 'esbuild';
import { Marked } from 'marked';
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
import * as campaign from './campaign.mjs';
import { block, copiesOfBruce, documentOf } from './documents.mjs';
import { heapWhileTyping, opening, typing, typingAmong } from './editing.mjs';
import { writeParties } from './party.mjs';
import { fixesOf, longBlock, readingOf, writeNotes } from './tidy.mjs';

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

/** Each round has a document of its own, so that the reader cannot remember the lines of the last. */
function eachRound(rounds, make) {
  const texts = Array.from({ length: rounds + 1 }, (_, round) => make(round));
  return (work) => {
    let round = 0;
    return () => work(texts[round++]);
  };
}

const toHtml = (plugins) => (text) =>
  unified().use(remarkParse).use(remarkGfm).use(plugins).use(remarkRehype).use(rehypeStringify).processSync(text);
const varied = eachRound(5, (round) => documentOf(1000, round * 1000));
const byHand = rewrite(documentOf(1000, 50_000), { to: 'markdown' }).text;
const [plugin, asCode, asTables] = inTurn(
  milliseconds,
  5,
  varied(toHtml([remarkEncumbrance])),
  varied(toHtml([])),
  () => toHtml([])(byHand),
);
report('remark to HTML with the plugin', 'blocks left as code', [plugin, asCode], 'ms', 1.35);
report('the same', 'tables written by hand', [plugin, asTables], 'ms', 0.75);
const bruces = copiesOfBruce(400);
const dense = inTurn(
  milliseconds,
  9,
  () => toHtml([remarkEncumbrance])(bruces),
  () => toHtml([])(bruces),
);
report('remark on 400 copies of Bruce', 'blocks left as code', dense, 'ms', 1.35);

const homebrewery = new Marked(markedVariables(), definitionLists(), subSuperText(), extendedTables());
// The Homebrewery renders a page at a time.
const pages = rewrite(source).text.split(/(?=^## Chapter \d*[05]$)/m);
const brews = eachRound(9, (round) => documentOf(1000, 100_000 + round * 1000));
const rewriting = inTurn(milliseconds, 9, brews(rewrite), () => pages.map((page) => homebrewery.parse(page)));
report('Homebrewery rewrite', "marked with the Homebrewery's extensions", rewriting, 'ms', 1.3);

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
report('CLI on one block', '`node -e 0`', inTurn(milliseconds, 31, cli, node('-e', '0')), 'ms', 6);
for (const { system, withHaul, without } of writeParties(folder)) {
  const render = (file) => node(inRepository('packages/cli/dist/bin.cjs'), 'render', file);
  const times = inTurn(milliseconds, 21, render(withHaul), render(without));
  report(`CLI on a party with a haul, ${system}`, 'the same with no haul', times, 'ms', 3);
}
const onNotes = (command) => node(inRepository('packages/cli/dist/bin.cjs'), command, 'notes');
writeNotes(folder);
report('`tidy` on 100 notes', '`check`', inTurn(milliseconds, 9, onNotes('tidy'), onNotes('check')), 'ms', 4);
rmSync(folder, { recursive: true });

const long = longBlock(1);
report(
  'The fixes for a line of 100',
  'reading the block',
  inTurn(milliseconds, 101, fixesOf(long), readingOf(long)),
  'ms',
  20,
);

const tenfold = [
  ['10,000 blocks', '1,000 blocks', (times, round) => documentOf(1000 * times, round * 10_000), 1],
  // One small result is lost in the heap's noise, so many are held.
  ['9,000 lines in a block', '900 lines', (times, round) => block(2 + round * 4, 900 * times), 20],
];
for (const [work, against, make, copies] of tenfold) {
  const [large, small] = [10, 1].map((times) => eachRound(3, (round) => make(times, round * 2 + Number(times === 1))));
  report(`${work}, time`, against, inTurn(milliseconds, 3, large(rewrite), small(rewrite)), 'ms', 12);
  const held = [10, 1].map((times) => make(times, 0));
  const each = (text) => megabytes(() => Array.from({ length: copies }, () => inspect(text))) / copies;
  report(`${work}, memory`, against, inTurn(each, 3, ...held), 'MB', 12);
}

for (const [things, make, count] of [
  ['notes', campaign.notes, 200],
  ['notes in a chain', campaign.chain, 300],
  ['used definitions', campaign.usedDefinitions, 300],
  ['figures from another file', campaign.figuresFromAnother, 80],
])
  report(`${count * 10} ${things}`, count, inTurn(milliseconds, 5, make(count * 10), make(count)), 'ms', 12);
const beside = inTurn(milliseconds, 201, campaign.typingBeside(200, true), campaign.typingBeside(200, false));
report('An edit beside 200 figures from another file', 'beside none', beside, 'ms', 2);

const unseen = eachRound(15, (round) => documentOf(200, 200_000 + round * 200));
const editing = inTurn(milliseconds, 15, typing(documentOf(200, 300_000)), unseen(opening));
report('An edit in 200 blocks', 'reading them cold', editing, 'ms', 0.33);
report(
  'An edit among 2,000 notes',
  '20 notes',
  inTurn(milliseconds, 201, typingAmong(2000), typingAmong(20)),
  'ms',
  1.5,
);
// Until the reader's memory of lines is full, each new line adds to it.
const heaps = heapWhileTyping(5);
report('Heap over 10,000 edits', 'the edits before', [[heaps.at(-1)], [Math.max(...heaps.slice(0, -1))]], 'MB', 1.02);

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
const size = gzippedKilobytes("export { calculate, present, toHtml } from '@encumbrance/core'");
console.log(
  `| calculate, present and toHtml, gzipped | | ${size.toFixed(1)} kB | | ≤ 175 kB | ${size <= 175 ? 'met' : 'missed'} |`,
);
