import type { System } from '../model/system.js';
import { measure } from '../score/measure.js';
import type { Subject } from '../score/score.js';
import { type Bag, ownerOf } from './bags.js';
import { type Allowance, bagBin, weighingOf, withShare } from './bins.js';
import type { Goods } from './goods.js';
import { gainsOf } from './haul.js';
import { lotsOf } from './lots.js';
import type { Member } from './members.js';
import type { Budget } from './solver/budget.js';
import type { Bin, Problem, Share } from './solver/problem.js';
import { solve, solveAlike } from './solver/solve.js';

/** Who takes how many pieces of each of the goods. */
export interface Sharing {
  /** One for each member. */
  shares: Share[];
  bagged: Array<{ bag: Bag; owner: number; share: Share }>;
  left: Share;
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
  if (!first || haul.length === 0)
    return { shares: members.map(() => []), bagged: [], left: haul.map(({ pieces }) => pieces) };
  const { lots, pools } = lotsOf(haul, gainsOf(haul), [first, ...others], system);
  const pounds = lots.map((lot) => lot.pounds);
  const problems = allowances.map(
    (each): Problem => ({
      lots,
      pools,
      budget,
      bins: [
        ...members.map((member, place) => memberBin(member, haul, each[place] as Allowance, system)),
        ...bags.map(({ free }) => bagBin(free, pounds)),
      ],
    }),
  );
  let plan = solve(problems.pop() as Problem);
  for (const stricter of problems.reverse()) {
    const alike = solveAlike(plan, stricter);
    if (!alike) break;
    plan = alike;
  }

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
    : { shares, bagged, left: plan.left };
}

/** The counts that the haul would add to. With room in the others, the solver would expect too much to fit. */
function countsReached(
  { subject, before, riders, ridersLoad }: Member,
  haul: readonly Goods[],
  system: System,
): string[] {
  const entries = withShare(
    subject.inventory.entries,
    haul,
    haul.map(({ pieces }) => pieces),
  );
  const { counts = {} } = measure(
    { inventory: { entries }, settings: subject.settings },
    system,
    ridersLoad + riders.length,
  );
  return Object.keys(counts).filter((id) => counts[id] !== before.counts?.[id]);
}

function memberBin(member: Member, haul: readonly Goods[], allowance: Allowance, system: System): Bin {
  const { subject, before, riders } = member;
  const open = system.counts && countsReached(member, haul, system);
  return {
    isBag: false,
    riders,
    work: subject.inventory.entries.length,
    weigh(share, ridersLoad) {
      const entries = withShare(subject.inventory.entries, haul, share);
      if (before.capacity === undefined && entries.length > subject.inventory.entries.length)
        return { load: 0, slack: -1 };
      const figures = measure(
        { inventory: { entries }, settings: subject.settings },
        system,
        member.ridersLoad + ridersLoad,
      );
      return weighingOf(figures, before.total, allowance, open);
    },
  };
}
