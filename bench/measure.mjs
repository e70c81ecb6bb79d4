// Measures pieces of work that take turns, and prints their ratio as a row of a Markdown table.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** CPU time is steadier on a busy machine, but it includes V8's background threads, which nobody waits for. */
const usesCpuTime = process.argv.includes('--cpu');

export const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

function now() {
  if (!usesCpuTime) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** How long a function takes. It is given the number of the round. */
export function milliseconds(work, round) {
  const start = now();
  work(round);
  return now() - start;
}

/** How long a new Node process takes with these arguments. */
export function processMilliseconds(args, cwd) {
  const preload = usesCpuTime ? ['--require', inRepository('bench/cpu-at-exit.cjs')] : [];
  const start = performance.now();
  // An empty environment, because NODE_EXTRA_CA_CERTS and the like slow every start, which flatters the ratio.
  const { status, stderr, output } = spawnSync(process.execPath, [...preload, ...args], {
    cwd,
    env: {},
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 2 ** 26,
  });
  if (status !== 0) throw new Error(String(stderr));
  return usesCpuTime ? Number(output[3]) : performance.now() - start;
}

/** The heap that a function's result holds on to. */
export function megabytes(work) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  const held = [work()];
  globalThis.gc();
  const after = process.memoryUsage().heapUsed;
  held.pop();
  return (after - before) / 2 ** 20;
}

/** Each piece of work's figure in each of several rounds, after one round to warm up. */
export function inTurn(measure, rounds, ...works) {
  const samples = works.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    // Each pays for the garbage of the one before it, so every other round runs backwards.
    const order = round % 2 === 0 ? [...works.keys()] : [...works.keys()].reverse();
    for (const index of order) samples[index].push(measure(works[index], round));
  }
  return samples.map((figures) => figures.slice(1));
}

/** An input for each round, and one for the warm-up, so that no round finds the last one's input in a cache. */
export function forEachRound(rounds, make) {
  return Array.from({ length: rounds + 1 }, (_, round) => make(round));
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function verdict(figure, target, unit) {
  return target === undefined ? '' : `${target}${unit}, ${figure <= target ? 'met' : 'missed'}`;
}

export function report(work, against, [ours, theirs], target, unit = 'ms') {
  // The ratio is taken within each round, because a machine's speed drifts.
  const ratio = median(ours.map((figure, round) => figure / theirs[round]));
  const figures = [ours, theirs].map(median).map((figure) => figure.toFixed(figure < 10 ? 1 : 0));
  const cells = [work, against, `${figures.join(' / ')} ${unit}`, `${ratio.toFixed(2)}×`, verdict(ratio, target, '×')];
  console.log(`| ${cells.join(' | ')} |`);
}
