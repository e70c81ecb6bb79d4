import type { System } from '../model/system.js';
import { measure } from '../score/measure.js';
import type { Subject } from '../score/score.js';
import type { Budget } from '../sheets/budget.js';
import { type Bag, ownerOf } from './bags.js';
import { type Allowance, bagBin, weighingOf } from './bins.js';
import type { Goods } from './goods.js';
import { gainsOf } from './haul.js';
import { lotsOf } from './lots.js';
import type { Member } from './members.js';
import { Packing } from './packing.js';
import { at, type Bin, type Problem, type Share } from './solver/problem.js';
import { solve, solveAlike } from './solver/solve.js';
import { spread } from './spread.js';

/** Who takes how many pieces of each of the goods. */
export interface Sharing {
  /** One for each member. */
  shares: Share[];
  bagged: Array<{ bag: Bag; owner: number; share: Share }>;
  left: Share;
  packing: Packing;
}

/** `allowances` are for each member, strictest first. The last must be kept to, and an earlier one is if it costs nothing. */
export function shareOut(
  haul: readonly Goods[],
  members: readonly Member[],
  bags: readonly Bag[],
  allowances: ReadonlyArray<readonly Allowance[]>,
  system: System,
  budget: Budget,
): Sharing {
  const [first, ...others] = members.map(({ subject }): Subject => subject);
  const packing = new Packing(haul, first ? [first, ...others] : [], system);
  if (!first || haul.length === 0)
    return { shares: members.map(() => []), bagged: [], left: haul.map(({ pieces }) => pieces), packing };
  const { lots, pools } = lotsOf(haul, gainsOf(haul), [first, ...others], system);
  const pounds = lots.map((lot) => lot.pounds);
  const problemOf = (each: readonly Allowance[]): Problem => ({
    lots,
    pools,
    budget,
    bins: [
      ...members.map((member, place) => memberBin(member, place, packing, at(each, place), system)),
      ...bags.map(({ free }) => bagBin(free, pounds)),
    ],
  });
  let step = allowances.length - 1;
  let plan = solve(problemOf(at(allowances, step)));
  for (; step > 0; step--) {
    const alike = solveAlike(plan, problemOf(at(allowances, step - 1)));
    if (!alike) break;
    plan = alike;
  }
  // A system with `counts` has no one load to level.
  if (step > 0 && members.length > 1 && !system.counts)
    plan = spread(plan, members, [at(allowances, step - 1), at(allowances, step)], problemOf);

  const shares = plan.shares.slice(0, members.length);
  const bagged = bags.map((bag, index) => ({
    bag,
    owner: ownerOf(bag, shares),
    share: plan.shares[members.length + index] ?? [],
  }));
  // If a bag in the haul is left behind, its room cannot be used, so plan again without it.
  const taken = bagged.filter(({ owner }) => owner >= 0).map(({ bag }) => bag);
  return taken.length < bags.length
    ? shareOut(haul, members, taken, allowances, system, budget)
    : { shares, bagged, left: plan.left, packing };
}

/** The counts that the haul would add to. With room in the others, the solver would expect too much to fit. */
function countsReached(
  { subject, before, riders, ridersLoad }: Member,
  haul: readonly Goods[],
  system: System,
): string[] {
  const entries = [...subject.inventory.entries, ...haul.flatMap(({ entriesOf, pieces }) => entriesOf(pieces))];
  const { counts = {} } = measure(
    { inventory: { entries }, settings: subject.settings },
    system,
    ridersLoad + riders.length,
  );
  return Object.keys(counts).filter((id) => counts[id] !== before.counts?.[id]);
}

function memberBin(member: Member, place: number, packing: Packing, allowance: Allowance, system: System): Bin {
  const { subject, before, riders } = member;
  const open = system.counts && countsReached(member, packing.haul, system);
  return {
    isBag: false,
    riders,
    work: subject.inventory.entries.length,
    weigh(share, ridersLoad) {
      const entries = packing.entriesWith(subject.inventory.entries, place, share);
      if (before.capacity === undefined && entries.length > subject.inventory.entries.length)
        return { load: 0, slack: -1 };
      const figures = measure(
        { inventory: { entries }, settings: subject.settings },
        system,
        member.ridersLoad + ridersLoad,
      );
      if (figures.overfills.some((overfill) => !before.overfills.includes(overfill))) return { load: 0, slack: -1 };
      return weighingOf(figures, before.total, allowance, open);
    },
  };
}
