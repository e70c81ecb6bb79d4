import { coinMeter } from './coin-meter.js';
import type { BinPlan } from './plan.js';
import { at, NOISE } from './problem.js';
import type { Subsets } from './subsets.js';

const NO_FIT = Number.POSITIVE_INFINITY;
/** Used in place of infinity, so that sums stay finite. */
const VAST = 1e12;

/**
 * The best way for one bin, or several together, to take each subset of the lots in `Enumerated`. Each subset has a
 * number (see `Subsets`), which is its index in these arrays.
 */
export interface SubsetTable {
  /** What each subset adds to the load. */
  load: Float64Array;
  /** How much room for coins each subset uses up. Infinite if it does not fit. */
  used: Float64Array;
  /** The room for coins when the subset is empty. */
  room: number;
  /** Adds the pieces in a subset to a plan. `subset` is the number that `Subsets` gives to that choice of pieces. */
  pack(plan: BinPlan, subset: number): void;
}

/** The lots whose every subset is tried. `coin` is the lot that is used to measure the room left for coins. */
export interface Enumerated {
  subsets: Subsets;
  lots: readonly number[];
  coin: number | undefined;
}

/**
 * Weighs every subset in one bin. A rider's load also falls on its mount, so a rider adds room only for coins that add
 * no load.
 */
export function tableOf(
  empty: BinPlan,
  bin: number,
  things: Enumerated,
  isRider: boolean,
): SubsetTable & { slack: Float64Array } {
  const { subsets, lots, coin } = things;
  const own = at(empty.layout.problem.bins, bin);
  const share = new Float64Array(empty.left.length);
  const coinRoom =
    coin === undefined || own.isBag ? undefined : coinMeter(own, coin, at(empty.layout.problem.lots, coin).size);
  const load = new Float64Array(subsets.size);
  const slack = new Float64Array(subsets.size);
  const used = new Float64Array(subsets.size).fill(NO_FIT);
  let room = 0;
  for (let subset = 0; subset < subsets.size; subset++) {
    // If a smaller subset did not fit, this one cannot, since adding an item never lowers the load.
    if (subset > 0 && used[subsets.parent(subset)] === NO_FIT) continue;
    for (const [place, count] of subsets.counts(subset).entries()) share[at(lots, place)] = count;
    const weighing = own.weigh(share, 0);
    if (weighing.slack < 0) continue;
    const isVast = weighing.slack >= VAST;
    const forCoins = isVast ? VAST - weighing.load : (coinRoom?.(share, weighing) ?? weighing.slack);
    const spare = isRider ? (isVast ? 0 : Math.max(0, forCoins - weighing.slack)) - weighing.load : forCoins;
    if (subset === 0) room = spare;
    [load[subset], slack[subset], used[subset]] = [weighing.load, weighing.slack, room - spare];
  }
  const pack = (plan: BinPlan, subset: number): void => {
    for (const [place, count] of subsets.counts(subset).entries()) plan.put(bin, at(lots, place), count);
  };
  return { load, slack, used, room, pack };
}

/** Combines the tables of two groups of bins. With `slack`, the first is a mount and the second its riders. */
export function join(first: SubsetTable, second: SubsetTable, subsets: Subsets, slack?: Float64Array): SubsetTable {
  const load = new Float64Array(subsets.size);
  const used = new Float64Array(subsets.size).fill(NO_FIT);
  const firstParts = new Int32Array(subsets.size);
  for (let subset = 0; subset < subsets.size; subset++) {
    for (const rest of subsets.parts(subset)) {
      const part = subset - rest;
      const together = at(first.used, part) + at(second.used, rest);
      if (!(together < at(used, subset) - NOISE) || (slack && at(second.load, rest) > at(slack, part) + NOISE))
        continue;
      used[subset] = together;
      load[subset] = at(first.load, part) + at(second.load, rest);
      firstParts[subset] = part;
    }
  }
  const pack = (plan: BinPlan, subset: number): void => {
    first.pack(plan, at(firstParts, subset));
    second.pack(plan, subset - at(firstParts, subset));
  };
  return { load, used, room: first.room + second.room, pack };
}
