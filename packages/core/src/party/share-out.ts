import { sum } from '../basics/numbers.js';
import type { System } from '../model/system.js';
import { measure } from '../score/measure.js';
import type { ScoreInput } from '../score/score.js';
import type { Budget } from '../sheets/budget.js';
import { type Bag, ownerOf } from './bags.js';
import { type Allowance, bagBin, weighingOf } from './bins.js';
import { withEvenLoads, withEvenWorth } from './fairness.js';
import type { GoodsLine } from './goods.js';
import { gainsOf } from './haul.js';
import { lotsOf } from './lots.js';
import type { Member } from './members.js';
import type { SharePacking } from './packing.js';
import type { BinPlan } from './solver/plan.js';
import { at, type Bin, type BinShare, type Problem } from './solver/problem.js';
import { solve, solveAlike } from './solver/solve.js';
import { spread } from './spread.js';

/** Who takes how many pieces of each of the goods. */
export interface Sharing {
  /** One for each member. */
  shares: BinShare[];
  bagged: Array<{ bag: Bag; owner: number; share: BinShare }>;
  left: BinShare;
  packing: SharePacking;
}

/** The members who share a haul, and the rules for sharing it. */
export interface SharingTerms {
  /** Their figures include what is assigned to them. */
  members: readonly Member[];
  packing: SharePacking;
  bags: readonly Bag[];
  /**
   * Steps from strictest to loosest, each with an allowance for every member. The plan uses the strictest step that
   * takes as much loot as the loosest.
   */
  allowances: ReadonlyArray<readonly Allowance[]>;
  /** Set by `split: equal`. */
  isByWorth: boolean;
  system: System;
  budget: Budget;
}

export function shareOut(terms: SharingTerms): Sharing {
  const { members, packing, bags } = terms;
  const haul = packing.haul.filter(({ bearer }) => bearer === undefined);
  if (haul.length === 0) return { shares: members.map(() => []), bagged: [], left: [], packing };
  const plan = planFor(haul, terms);
  const shares = plan.shares.slice(0, members.length);
  const bagged = bags.map((bag, index) => ({
    bag,
    owner: ownerOf(bag, shares),
    share: plan.shares[members.length + index] ?? [],
  }));
  // If a bag in the haul is left behind, its room cannot be used, so plan again without it.
  const taken = bagged.filter(({ owner }) => owner >= 0).map(({ bag }) => bag);
  return taken.length < bags.length
    ? shareOut({ ...terms, bags: taken })
    : { shares, bagged, left: plan.left, packing };
}

function planFor(haul: readonly GoodsLine[], terms: SharingTerms): BinPlan {
  const { members, packing, bags, allowances, isByWorth, system, budget } = terms;
  const subjects = members.map(({ subject }): ScoreInput => subject) as [ScoreInput, ...ScoreInput[]];
  const { lots, pools } = lotsOf(haul, gainsOf(haul), subjects, system);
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
  if (isByWorth) {
    const assigned = members.map((_, place) =>
      sum(packing.haul, ({ bearer, price = 0, pieces }) => (bearer === place ? price * pieces : 0)),
    );
    const ownerOfBin = (bin: number, { shares }: BinPlan): number => ownerOf(at(bags, bin - members.length), shares);
    return withEvenWorth(plan, members, haul, assigned, ownerOfBin);
  }
  if (members.length === 1) return plan;
  if (step === 0) return withEvenLoads(plan, members, haul);
  // A system with `counts` has several loads for each member, so there is no single one to spread.
  return system.counts ? plan : spread(plan, members, [at(allowances, step - 1), at(allowances, step)], problemOf);
}

/** The counts that the haul would add to. Room in any other count is no use, and would mislead the solver. */
function countsReached(
  { subject, before, riders, ridersLoad }: Member,
  haul: readonly GoodsLine[],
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

function memberBin(member: Member, place: number, packing: SharePacking, allowance: Allowance, system: System): Bin {
  const { subject, before, riders } = member;
  const open = system.counts && countsReached(member, packing.haul, system);
  return {
    isBag: false,
    riders,
    work: subject.inventory.entries.length,
    weigh(share, ridersLoad) {
      const entries = packing.entriesWith(subject.inventory.entries, place, share);
      if (before.capacity === undefined && Array.from(share).some(Boolean)) return { load: 0, slack: -1 };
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
