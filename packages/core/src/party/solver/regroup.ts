import { pour } from './fill.js';
import type { ExactFitter } from './fitter.js';
import type { BinPlan } from './plan.js';
import { at, indices } from './problem.js';

/** With more lots than this, only the lots that are split between bins are repacked, not the whole plan. */
const MOST_REPACKED = 60;

/** A plan that takes the same things, with as few lots split between bins as can quickly be found. */
export function regroup(start: BinPlan, fitter: ExactFitter): BinPlan {
  const lots = indices(start.left);
  const holders = (plan: BinPlan, lot: number): number =>
    plan.shares.reduce((count, share) => count + (share[lot] ? 1 : 0), 0);
  const lines = (plan: BinPlan): number => lots.reduce((total, lot) => total + holders(plan, lot), 0);
  const split = lots.filter((lot) => holders(start, lot) > 1);
  const groups = [...(lots.length > MOST_REPACKED ? [] : [lots]), split, ...split.slice(0, 20).map((lot) => [lot])];
  // Coins fill the gaps between items. If only the cheapest coin does that, the others may each stay in one heap.
  const coins = coinsOf(start);
  const meanest = coins.findLast((lot) => holders(start, lot) > 0);
  let best = start;
  for (const group of groups) {
    for (const fillers of meanest === coins[0] || group.length === 1 ? [coins] : [coins, [meanest]]) {
      if (fitter.isSpent || group.every((lot) => holders(best, lot) < 2)) continue;
      const plan = packAgain(best, fitter, group, fillers);
      if (plan && lines(plan) < lines(best)) best = plan;
    }
  }
  return best;
}

function coinsOf({ layout: { problem } }: BinPlan): number[] {
  const coins = indices(problem.lots).filter((lot) => at(problem.lots, lot).isCoin);
  return coins.sort((a, b) => at(problem.lots, b).gain - at(problem.lots, a).gain);
}

/**
 * Takes some lots out and packs them again, the largest first and `fillers` last, each in one place if it can be.
 * Undefined if they no longer all fit.
 */
export function packAgain(
  start: BinPlan,
  fitter: ExactFitter,
  group: readonly number[],
  fillers: ReadonlyArray<number | undefined> = coinsOf(start),
): BinPlan | undefined {
  const plan = start.copy();
  const { problem, bags, carriers } = plan.layout;
  const taken = (lot: number): number => at(plan.left, lot) - at(start.left, lot);
  for (const bin of indices(plan.shares)) for (const lot of group) plan.put(bin, lot, -plan.count(bin, lot));
  if (!fitter.check(plan, indices(plan.shares))) return undefined;

  const bulk = (lot: number): number => at(problem.lots, lot).size * taken(lot);
  const isLast = (lot: number): number => Number(fillers.includes(lot));
  for (const lot of group.toSorted((a, b) => isLast(a) - isLast(b) || bulk(b) - bulk(a))) {
    if (fitter.isSpent) return undefined;
    const count = taken(lot);
    const bins = bulk(lot) > 0 ? [...bags, ...carriers] : [...carriers, ...bags];
    const rooms = bins.map((bin) => {
      if (taken(lot) === 0) return 0;
      const room = fitter.load(plan, bin, lot, count);
      if (room > 0 && room < count) {
        plan.put(bin, lot, -room);
        fitter.check(plan, [bin]);
      }
      return room;
    });
    const roomiest = indices(bins).sort((a, b) => at(rooms, b) - at(rooms, a));
    pour(
      plan,
      fitter,
      lot,
      roomiest.map((place) => at(bins, place)),
      taken(lot),
    );
    if (taken(lot) > 0) return undefined;
  }
  return plan;
}
