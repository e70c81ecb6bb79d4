// When `allow` lets members be overloaded, this spreads the excess so that each is over by the same fraction of their
// capacity.

import { exact, sum } from '../basics/numbers.js';
import { type Allowance, ceilingOf } from './bins.js';
import type { Member } from './members.js';
import type { BinPlan } from './solver/plan.js';
import { at, type Problem } from './solver/problem.js';
import { solveAlike } from './solver/solve.js';

/** The steps of the binary search, and how many members may be left uneven because they carry one big thing. */
const [HALVINGS, MOST_SET_ASIDE] = [8, 3];

/** Takes a plan that keeps to the `loose` allowances, and spreads whatever is over the `strict` ones. */
export function spread(
  start: BinPlan,
  members: readonly Member[],
  [strict, loose]: readonly [readonly Allowance[], readonly Allowance[]],
  problemOf: (allowances: readonly Allowance[]) => Problem,
): BinPlan {
  const ranges = members.map(({ before }, place) => ({
    least: Math.max(before.total, ceilingOf(before, at(strict, place))),
    most: ceilingOf(before, at(loose, place)),
    capacity: before.capacity || 1,
  }));
  /** Each member's load where all are over by `level` times their capacity. */
  const loadsAt = (level: number): number[] =>
    ranges.map(({ least, most, capacity }) => Math.min(most, exact(least + level * capacity)));
  const tryAt = (level: number, plan: BinPlan): BinPlan | undefined =>
    solveAlike(plan, problemOf(loadsAt(level).map((most, place) => ({ rank: at(loose, place).rank, most }))));
  const levelsIn = (totals: readonly number[]): number[] =>
    ranges.map(({ least, capacity }, place) => (at(totals, place) - least) / capacity);

  let plan = start;
  for (let round = 0; round <= MOST_SET_ASIDE && start.layout.problem.budget.allowsSearch(); round++) {
    const totals = totalsIn(plan, members);
    let high = Math.max(...levelsIn(totals));
    // The level at which the whole load would just fit, if everything could be split.
    let low = leastLevel(high, (level) => sum(loadsAt(level), Number) >= sum(totals, Number));
    const even = tryAt(low, plan);
    if (even) return even;
    for (let halving = 0; halving < HALVINGS; halving++) {
      const level = (low + high) / 2;
      const found = tryAt(level, plan);
      if (found) [plan, high] = [found, level];
      else low = level;
    }
    // Fix the most overloaded member at their present load, and spread the rest among the others again.
    const after = totalsIn(plan, members);
    const levels = levelsIn(after);
    const place = levels.indexOf(Math.max(...levels));
    Object.assign(at(ranges, place), { least: at(after, place), most: at(after, place) });
  }
  return plan;
}

function leastLevel(most: number, isEnough: (level: number) => boolean): number {
  let [low, high] = [0, most];
  for (let halving = 0; halving < 50; halving++) {
    const level = (low + high) / 2;
    if (isEnough(level)) high = level;
    else low = level;
  }
  // Add a tiny margin, since the loads at a level are rounded.
  return high + 1e-7;
}

function totalsIn({ layout, shares }: BinPlan, members: readonly Member[]): number[] {
  const added = (place: number): number => {
    const bin = at(layout.problem.bins, place);
    return bin.weigh(at(shares, place), sum(bin.riders, added)).load;
  };
  return members.map(({ before }, place) => exact(before.total + added(place)));
}
