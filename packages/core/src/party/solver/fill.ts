import { groupBy } from '../../basics/text.js';
import type { ExactFitter, Fitter } from './fitter.js';
import type { BinLayout, Queue } from './layout.js';
import { BinPlan } from './plan.js';
import { at, indices, type Lot } from './problem.js';

const LARGE_GROUP = 12;

/** Puts as much of a lot as fits into each bin in turn, starting with free room such as a partly filled stack. */
export function pour(
  plan: BinPlan,
  fitter: Fitter,
  lot: number,
  bins: readonly number[],
  most = plan.left[lot] as number,
): void {
  let left = most;
  // A plan is easier to read with its coins in one place, so only a rough draft spreads them over the free room.
  // `regroup` gathers them again if it can.
  if (bins.length > 1 && (fitter.isRough || !(plan.layout.problem.lots[lot] as Lot).isCoin)) {
    for (let next = 0; next < bins.length; next++) {
      const free = Math.min(left, plan.estimate(bins[next] as number, lot, 0));
      if (free > 0) left -= fitter.load(plan, bins[next] as number, lot, free);
    }
  }
  for (let next = 0; left > 0 && next < bins.length; next++) left -= fitter.load(plan, bins[next] as number, lot, left);
}

export interface Filling {
  /** @default every bin */
  bins?: readonly number[];
  /** @default every lot */
  wants?(lot: number): boolean;
  /** Fill carriers before bags. By default bags choose first, since only weight matters in them. */
  bagsLast?: boolean;
}

/** Adds unpacked pieces, those with the most gain for their size first, until nothing more fits. */
export function fill(plan: BinPlan, fitter: Fitter, { bins, wants, bagsLast }: Filling = {}): void {
  const { carriers, bags, forCarriers, forBags } = plan.layout;
  const chosenCarriers = bins?.filter((bin) => bin < carriers.length) ?? carriers;
  const chosenBags = bins?.filter((bin) => bin >= carriers.length) ?? bags;
  if (!bagsLast) offer(plan, fitter, forBags, chosenBags, wants);
  offer(plan, fitter, forCarriers, chosenCarriers, wants);
  if (bagsLast) offer(plan, fitter, forBags, chosenBags, wants);
}

function offer(
  plan: BinPlan,
  fitter: Fitter,
  { order, sizes, groups, groupCount }: Queue,
  bins: readonly number[],
  wants: Filling['wants'],
): void {
  if (bins.length === 0) return;
  const { left } = plan;
  const refused = new Array<number>(groupCount).fill(Number.POSITIVE_INFINITY);
  for (let next = 0; next < order.length; next++) {
    const lot = order[next] as number;
    if (left[lot] === 0) continue;
    const group = groups[lot] as number;
    const size = sizes[lot] as number;
    if (size >= (refused[group] as number) || (wants && !wants(lot))) continue;
    if (!fitter.isRough || seemsToFit(plan, lot, bins)) pour(plan, fitter, lot, bins);
    if (fitter.isRough && left[lot] !== 0) refused[group] = size;
  }
}

function seemsToFit(plan: BinPlan, lot: number, bins: readonly number[]): boolean {
  for (let next = 0; next < bins.length; next++) {
    const bin = bins[next] as number;
    if (plan.estimate(bin, lot, Math.max(0, plan.room(bin))) > 0) return true;
  }
  return false;
}

/** A plan in which nobody has anything yet. */
export function emptyPlan(layout: BinLayout, fitter: ExactFitter): BinPlan {
  const plan = new BinPlan(layout);
  fitter.check(plan, indices(plan.shares));
  return plan;
}

/** Turns an estimated draft into a plan that really fits: drops the worst lots from overfull bins, then refills. */
export function realise(draft: BinPlan, fitter: ExactFitter, wants?: Filling['wants']): BinPlan {
  const { layout } = draft;
  const bins = indices(draft.shares);
  let plan = draft.copy();
  let fits = fitter.check(plan, bins);
  for (const lot of fits ? [] : layout.forCarriers.order.toReversed()) {
    const overfull = bins.filter((bin) => plan.count(bin, lot) > 0 && plan.room(bin) < 0);
    for (const bin of overfull) plan.put(bin, lot, -plan.count(bin, lot));
    if (overfull.length > 0) fits = fitter.check(plan, overfull) && bins.every((bin) => plan.room(bin) >= 0);
    if (fits) break;
  }
  if (!fits) plan = emptyPlan(layout, fitter);
  for (const lot of smallestLeft(plan)) fitter.noteMisfits(plan, lot);
  fill(plan, fitter, { wants });
  return plan;
}

/** The smallest lot that is left of each large group. */
function smallestLeft({ layout: { forCarriers }, left }: BinPlan): number[] {
  const { order, sizes, groups } = forCarriers;
  const waiting = order.filter((lot) => at(left, lot) > 0 && at(sizes, lot) > 0);
  return [...groupBy(waiting, (lot) => at(groups, lot)).values()]
    .filter((group) => group.length >= LARGE_GROUP)
    .map((group) => group.reduce((least, lot) => (at(sizes, lot) < at(sizes, least) ? lot : least)));
}
