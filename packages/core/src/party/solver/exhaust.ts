// Exhaustive search, for small hauls. Lots with few pieces are called “things”, and every subset of them is tried.
// Coins and other lots with too many pieces for that are called “piles”, and fill the room that is left.

import { sum } from '../../basics/numbers.js';
import { realise } from './fill.js';
import type { ExactFitter } from './fitter.js';
import { fractionalLoss } from './fractional.js';
import type { BinLayout } from './layout.js';
import type { BinPlan } from './plan.js';
import { at, indices, NOISE } from './problem.js';
import { Subsets } from './subsets.js';
import { type Enumerated, join, type SubsetTable, tableOf } from './tables.js';

/** These limits allow twelve different things among three carriers, or fewer things among more carriers. */
const MOST_SUBSETS = 2 ** 12;
const MOST_WEIGHINGS = 3 * MOST_SUBSETS;
/** How many items may be scored with more than three carriers, where the best plan is not guaranteed. */
const MOST_WORK = 600_000;
/** A lot with more pieces than this is treated as a pile, like coins. */
const MOST_PIECES = 63;
const MOST_DRAFTS = 40;

/**
 * Chooses the lots whose every subset will be tried. Returns undefined if more than two lots, apart from coins, would
 * have to be treated as piles.
 */
export function lotsToEnumerate({ problem: { lots, bins }, carriers }: BinLayout): number[] | undefined {
  const affordable = carriers.length > 3 ? MOST_WORK / sum(bins, ({ work }) => work) : MOST_SUBSETS;
  const most = Math.min(MOST_SUBSETS, MOST_WEIGHINGS / carriers.length, affordable);
  const things = indices(lots).filter((lot) => !at(lots, lot).isCoin && at(lots, lot).size > 0);
  let subsets = 1;
  const chosen = things
    .toSorted((a, b) => at(lots, a).quantity - at(lots, b).quantity)
    .filter((lot) => {
      subsets *= at(lots, lot).quantity + 1;
      return subsets <= most && at(lots, lot).quantity <= MOST_PIECES;
    });
  return things.length - chosen.length > 2 ? undefined : chosen.sort((a, b) => a - b);
}

/**
 * For each subset of the things, finds the packing that leaves most room for the piles. That gives an upper bound on
 * the subset's gain. The subsets are then packed exactly, highest bound first, until no remaining bound beats the best
 * plan.
 */
export function exhaust(
  empty: BinPlan,
  fitter: ExactFitter,
  chosen: readonly number[],
): { plan: BinPlan; bound: number } {
  const { layout } = empty;
  const { lots } = layout.problem;
  const piles = layout.forCarriers.order.filter((lot) => !chosen.includes(lot));
  const [coin] = piles.filter((lot) => at(lots, lot).size > 0).sort((a, b) => at(lots, a).size - at(lots, b).size);
  const subsets = new Subsets(chosen.map((lot) => at(lots, lot).quantity));
  layout.problem.budget.spend(subsets.size * sum(layout.problem.bins, ({ work }) => work + chosen.length));
  const things: Enumerated = { subsets, lots: chosen, coin };
  const carriers = tableOfAll(empty, layout.carriers, things) as SubsetTable;
  const bags = tableOfAll(empty, layout.bags, things);
  const pileLoss = fractionalLoss(layout, piles);

  const drafts = Array.from({ length: subsets.size }, (_, subset) => {
    const thingLoss = subsets
      .counts(subsets.size - 1 - subset)
      .reduce((loss, count, place) => loss + count * at(lots, at(chosen, place)).gain, 0);
    const draft = { subset, bagged: 0, loss: Number.POSITIVE_INFINITY };
    for (const bagged of bags ? subsets.parts(subset) : [0]) {
      const [carried, inBags] = [at(carriers.used, subset - bagged), bags ? at(bags.used, bagged) : 0];
      if (!Number.isFinite(carried + inBags)) continue;
      const loss = thingLoss + pileLoss(carriers.room - carried, (bags?.room ?? 0) - inBags);
      if (loss < draft.loss - NOISE) [draft.bagged, draft.loss] = [bagged, loss];
    }
    return draft;
  })
    .filter(({ loss }) => Number.isFinite(loss))
    .sort((a, b) => a.loss - b.loss || b.subset - a.subset);

  let best = empty;
  for (const { subset, bagged, loss } of drafts.slice(0, MOST_DRAFTS)) {
    if (loss >= best.loss - NOISE || fitter.isSpent) break;
    const draft = empty.copy();
    carriers.pack(draft, subset - bagged);
    bags?.pack(draft, bagged);
    const plan = realise(draft, fitter, (lot) => piles.includes(lot));
    if (plan.loss < best.loss - NOISE) best = plan;
  }
  return { plan: best, bound: drafts[0]?.loss ?? 0 };
}

/** One table for a group of bins, in which each rider is joined to its mount first. */
function tableOfAll(empty: BinPlan, group: readonly number[], things: Enumerated): SubsetTable | undefined {
  const { problem, bearers } = empty.layout;
  const joined = new Set<number>();
  const together = (bins: readonly number[], areRiders: boolean): SubsetTable | undefined => {
    let all: SubsetTable | undefined;
    for (const bin of bins) {
      if (joined.has(bin)) continue;
      joined.add(bin);
      const own = tableOf(empty, bin, things, areRiders);
      const riders = together(at(problem.bins, bin).riders, true);
      const table = riders ? join(own, riders, things.subsets, own.slack) : own;
      all = all ? join(all, table, things.subsets) : table;
    }
    return all;
  };
  return together(
    group.filter((bin) => at(bearers, bin).length === 1),
    false,
  );
}
