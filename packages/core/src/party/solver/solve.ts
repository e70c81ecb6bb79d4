import { exhaust, lotsToEnumerate } from './exhaust.js';
import { emptyPlan, fill, realise } from './fill.js';
import { ExactFitter, roughFitter } from './fitter.js';
import { fractionalBound } from './fractional.js';
import { BinLayout } from './layout.js';
import { BinPlan } from './plan.js';
import { at, indices, MANY_LOTS, NOISE, type Problem } from './problem.js';
import { packAgain, regroup } from './regroup.js';
import { search } from './search.js';

/** How many items each stage may score. A haul at every limit at once must still be planned in seconds. */
const WORK = { realising: 400_000, exhausting: 1_000_000, polishing: 300_000, regrouping: 300_000 };

/** With many lots, the search stops once the loss is above its lower bound by at most this fraction of the worth. */
const NEAR = 0.005;

function lossEnough(empty: BinPlan): number {
  const { problem, bags } = empty.layout;
  if (problem.lots.length <= MANY_LOTS || bags.length > 0) return 0;
  const { loss, worth } = fractionalBound(empty);
  return loss + worth * NEAR;
}

/** How long to search. It is counted, never timed, so that every machine gives the same plan. */
function effortFor({ layout: { problem, bags }, left }: BinPlan): { rounds: number; weighings: number } {
  const { lots, bins } = problem;
  // The more lots there are, the more each round costs and the less each lot matters.
  const scale = lots.length ** 2;
  // If the first draft takes many small things, it is already close to the best plan, unless there are bags to fill as
  // well.
  const isFine = bags.length === 0 && lots.filter(({ quantity }, lot) => at(left, lot) < quantity).length > 50;
  return {
    rounds: Math.min((isFine ? 2e7 : 4e7) / scale, 6000, 30 * (lots.length + bins.length) ** 2),
    weighings: lots.length > MANY_LOTS ? 0 : Math.min(3e6 / scale, 2000),
  };
}

/** The plan of greatest gain that can be found. Every share in it has been weighed, and fits. */
export function solve(problem: Problem): BinPlan {
  const layout = new BinLayout(problem);
  const fitter = new ExactFitter(layout);
  const empty = emptyPlan(layout, fitter);
  const draft = empty.copy();
  fill(draft, roughFitter);
  const { rounds, weighings } = effortFor(draft);
  const polish = (plan: BinPlan, most: number): BinPlan => {
    if (most === 0) return plan;
    const before = fitter.weighings;
    fitter.allow(WORK.polishing);
    return search(plan, fitter, (round) =>
      fitter.isSpent ? 1 : Math.max(round / rounds, (fitter.weighings - before) / most),
    );
  };
  const weighed = (plan: BinPlan): BinPlan => {
    fitter.allow(WORK.realising);
    return realise(plan, fitter);
  };
  const regrouped = (plan: BinPlan): BinPlan => {
    fitter.allow(WORK.regrouping);
    return regroup(plan, fitter);
  };

  if (draft.loss > 0 && !problem.budget.allowsSearch()) return regrouped(weighed(draft));
  const things = lotsToEnumerate(layout);
  if (!things) {
    const rough = search(draft, roughFitter, (round) => round / rounds, lossEnough(empty));
    return regrouped(polish(weighed(rough), weighings));
  }
  const quick = weighed(draft);
  if (quick.loss === 0) return regrouped(quick);
  fitter.allow(WORK.exhausting);
  const { plan, bound } = exhaust(empty, fitter, things);
  const best = weighed(plan.loss < quick.loss - NOISE ? plan : quick);
  // A plan that reaches the bound is optimal. If it does not, a better plan may exist, so keep searching.
  return regrouped(Math.abs(best.loss - bound) < 1e-4 ? best : polish(best, weighings / 2));
}

/** Repacks the same pieces as `plan` under stricter limits. Returns undefined if no way is quickly found. */
export function solveAlike(plan: BinPlan, stricter: Problem): BinPlan | undefined {
  const layout = new BinLayout(stricter);
  const fitter = new ExactFitter(layout);
  const same = new BinPlan(layout).become(plan);
  if (fitter.check(same, indices(same.shares))) return same;
  const lots = indices(stricter.lots).filter((lot) => at(plan.left, lot) < at(stricter.lots, lot).quantity);
  fitter.allow(WORK.regrouping);
  return packAgain(same, fitter, lots);
}
