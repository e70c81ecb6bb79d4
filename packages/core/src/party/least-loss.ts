import { sum } from '../basics/numbers.js';
import type { System } from '../model/system.js';
import type { Figures } from '../score/measure.js';
import type { ScoreInput } from '../score/score.js';
import type { Budget } from '../sheets/budget.js';
import { rankOf, weighingOf } from './bins.js';
import type { GoodsLine } from './goods.js';
import { lotsOf } from './lots.js';
import { greatest } from './solver/fitter.js';
import type { BinShare } from './solver/problem.js';
import { solve } from './solver/solve.js';
import type { Spare } from './spares.js';

/** How many pieces of each of some goods are left behind. */
export type Leaving = ReadonlyMap<GoodsLine, number>;

/** One character, and the status to be reached. */
export interface Lightening {
  subject: ScoreInput;
  system: System;
  rank: number;
  budget: Budget;
  figuresWithout(leaving: Leaving): Figures;
}

export function lossOf(leaving: Leaving): number {
  return sum(leaving, ([{ price = 0 }, count]) => price * count);
}

/** Whether leaving every one of these spares would reach the status. */
export function couldDo(all: readonly Spare[], goal: Lightening): boolean {
  return rankOf(goal.figuresWithout(leavingOf(all, []))) <= goal.rank;
}

/** The cheapest spares to leave. Undefined if even all of them are not enough. */
export function leastLoss(all: readonly Spare[], goal: Lightening): Leaving | undefined {
  const isEnough = (leaving: Leaving): boolean => rankOf(goal.figuresWithout(leaving)) <= goal.rank;
  let best = leavingOf(all, []);
  if (!isEnough(best)) return undefined;

  // A piece worth more than the best loss so far cannot be part of a better answer. Rule such pieces out, and search
  // again.
  for (let spares = all, isNarrower = true; isNarrower; ) {
    const found = keepMost(spares, goal);
    if (lossOf(found) <= lossOf(best)) best = found;
    const loss = lossOf(best);
    const within = spares.map(({ goods, most }) => ({
      goods,
      most: goods.price ? Math.min(most, Math.floor(loss / goods.price + 1e-6)) : most,
    }));
    isNarrower = loss > 0 && within.some(({ most }, lot) => most < (spares[lot]?.most ?? 0));
    spares = within.filter(({ most }) => most > 0);
  }

  // The search trusts estimates and may leave too much, so take back every piece that really fits.
  for (const [goods, count] of best)
    best.set(goods, count - greatest(1, count, (kept) => isEnough(new Map(best).set(goods, count - kept))));
  return untied(best);
}

/** Replaces a bow that is tied to its ammunition with the separate lines. */
export function untied(leaving: Leaving): Leaving {
  const lines = new Map<GoodsLine, number>();
  for (const [goods, count] of leaving)
    for (const line of goods.tied ?? [goods]) lines.set(line, goods.tied ? count * line.pieces : count);
  return lines;
}

/** Chooses what to leave by running the haul solver with one bin, which keeps the most valuable spares that fit. */
function keepMost(spares: readonly Spare[], goal: Lightening): Map<GoodsLine, number> {
  const { subject, system, rank, budget, figuresWithout } = goal;
  const goods = spares.map(({ goods, most }) => ({ ...goods, pieces: most }));
  const prices = goods.map(({ price }) => price ?? 0);
  const weigh = (kept: BinShare) => weighingOf(figuresWithout(leavingOf(spares, kept)), 0, { rank });
  const bin = { isBag: false, riders: [], work: subject.inventory.entries.length, weigh };
  const plan = solve({ ...lotsOf(goods, prices, [subject], system), bins: [bin], budget });
  return leavingOf(spares, plan.shares[0] ?? []);
}

function leavingOf(spares: readonly Spare[], kept: BinShare): Map<GoodsLine, number> {
  return new Map(spares.map(({ goods, most }, lot) => [goods, most - (kept[lot] ?? 0)]));
}
