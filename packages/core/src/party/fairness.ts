// Chooses between ways of sharing the same loot. It evens out the loads or, with `split: equal`, the worth.

import type { GoodsLine } from './goods.js';
import type { Member } from './members.js';
import { type Dealing, evenOut } from './solver/even.js';
import type { BinPlan } from './solver/plan.js';
import { at, indices } from './solver/problem.js';

/** One piece of this many pounds goes on a beast first, even if it is kept or the haul has `split: equal`. */
const HEAVY_POUNDS = 20;

/**
 * Evens out the loads. Beasts carry all that they can, heaviest first, and each person is then loaded to the same
 * fraction of their limit.
 */
export function withEvenLoads(plan: BinPlan, members: readonly Member[], haul: readonly GoodsLine[]): BinPlan {
  const { lots, pools, bins } = plan.layout.problem;
  const nothing = new Float64Array(lots.length);
  const limits = members.map(({ before }, place) => before.total + at(bins, place).weigh(nothing, 0).slack);
  const { people, beasts } = rolesOf(members);
  // With `allow` a member may have no limit, and then loads cannot be compared.
  if (!people.every((person) => Number.isFinite(limits[person]))) return plan;
  return evenOut(plan, {
    people: people.filter((person) => at(limits, person) > 0),
    tolerance: 0.002,
    holds: [plan.layout.bags, beasts],
    isFreight: (lot) => at(lots, lot).size > 0 && !isKeepsake(at(haul, lot)),
    heldBy: ({ slack }, person) => at(limits, person) - at(slack, person),
    scaleOf: (person) => at(limits, person),
    amountOf: (lot) => at(lots, lot).size,
    stepOf(lot) {
      const { size, pool } = at(lots, lot);
      return size > 0 ? Math.max(1, Math.round(at(pools, pool).stack / size)) : 1;
    },
  });
}

/**
 * Makes each person's share as nearly equal in worth as room allows. `assigned` is the worth already given to each
 * member by name. `ownerOf` says who has each bag, since its contents count towards their share.
 */
export function withEvenWorth(
  plan: BinPlan,
  members: readonly Member[],
  haul: readonly GoodsLine[],
  assigned: readonly number[],
  ownerOf: (bag: number, plan: BinPlan) => number,
): BinPlan {
  const { problem, bags } = plan.layout;
  const { lots } = problem;
  const worthIn = ({ shares }: BinPlan, bin: number): number =>
    at(shares, bin).reduce((worth, count, lot) => worth + count * at(lots, lot).worth, 0);
  const { people, beasts } = rolesOf(members);
  const dealing: Dealing = {
    people,
    tolerance: 0,
    holds: [beasts, bags],
    isFreight: (lot) => !at(lots, lot).isCoin && at(haul, lot).entry.poundsEach >= HEAVY_POUNDS,
    heldBy: (now, person) =>
      bags.reduce(
        (worth, bag) => worth + (ownerOf(bag, now) === person ? worthIn(now, bag) : 0),
        at(assigned, person) + worthIn(now, person),
      ),
    scaleOf: () => 1,
    amountOf: (lot) => at(lots, lot).worth,
    stepOf: () => 1,
  };
  return evenOut(plan, dealing);
}

/** Whether goods are light and marked to keep. Those are safer with a person than on a mule. */
function isKeepsake({ entry }: GoodsLine): boolean {
  return entry.keep === true && entry.item.kind !== 'coin' && entry.poundsEach < HEAVY_POUNDS;
}

function rolesOf(members: readonly Member[]): Record<'people' | 'beasts', number[]> {
  const able = indices(members).filter((place) => at(members, place).before.capacity !== undefined);
  return {
    people: able.filter((place) => at(members, place).isPerson),
    beasts: able.filter((place) => !at(members, place).isPerson),
  };
}
