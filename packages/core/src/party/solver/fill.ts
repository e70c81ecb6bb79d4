import { groupBy } from '../../basics/text.js';
import type { Layout, Queue } from './layout.js';
import { Plan } from './plan.js';
import { at, indices, type Lot } from './problem.js';
import type { Scales, TrueScales } from './scales.js';

const LARGE_GROUP = 12;

/** Puts as much of a lot as fits in each hold in turn, but first where it joins a started stack. */
export function pour(
  plan: Plan,
  scales: Scales,
  lot: number,
  holds: readonly number[],
  most = plan.left[lot] as number,
): void {
  let left = most;
  // Coins look better in one heap, but in a draft the dearest get the free room. `tidy` gathers them if it can.
  if (holds.length > 1 && (scales.isRough || !(plan.layout.problem.lots[lot] as Lot).isCoin)) {
    for (let next = 0; next < holds.length; next++) {
      const free = Math.min(left, plan.estimate(holds[next] as number, lot, 0));
      if (free > 0) left -= scales.load(plan, holds[next] as number, lot, free);
    }
  }
  for (let next = 0; left > 0 && next < holds.length; next++)
    left -= scales.load(plan, holds[next] as number, lot, left);
}

export interface Filling {
  /** @default every hold */
  holds?: readonly number[];
  /** @default every lot */
  wants?(lot: number): boolean;
  /** Bags go by weight alone, so they usually get the pick of the haul. */
  bagsLast?: boolean;
}

/** Adds what is left, best for its size first, until nothing more fits. */
export function fill(plan: Plan, scales: Scales, { holds, wants, bagsLast }: Filling = {}): void {
  const { carriers, bags, forCarriers, forBags } = plan.layout;
  const chosenCarriers = holds?.filter((hold) => hold < carriers.length) ?? carriers;
  const chosenBags = holds?.filter((hold) => hold >= carriers.length) ?? bags;
  if (!bagsLast) offer(plan, scales, forBags, chosenBags, wants);
  offer(plan, scales, forCarriers, chosenCarriers, wants);
  if (bagsLast) offer(plan, scales, forBags, chosenBags, wants);
}

function offer(
  plan: Plan,
  scales: Scales,
  { order, sizes, groups, groupCount }: Queue,
  holds: readonly number[],
  wants: Filling['wants'],
): void {
  if (holds.length === 0) return;
  const { left } = plan;
  const refused = new Array<number>(groupCount).fill(Number.POSITIVE_INFINITY);
  for (let next = 0; next < order.length; next++) {
    const lot = order[next] as number;
    if (left[lot] === 0) continue;
    const group = groups[lot] as number;
    const size = sizes[lot] as number;
    if (size >= (refused[group] as number) || (wants && !wants(lot))) continue;
    if (!scales.isRough || seemsToFit(plan, lot, holds)) pour(plan, scales, lot, holds);
    if (scales.isRough && left[lot] !== 0) refused[group] = size;
  }
}

function seemsToFit(plan: Plan, lot: number, holds: readonly number[]): boolean {
  for (let next = 0; next < holds.length; next++) {
    const hold = holds[next] as number;
    if (plan.estimate(hold, lot, Math.max(0, plan.room(hold))) > 0) return true;
  }
  return false;
}

/** A plan in which nobody has anything yet. */
export function emptyPlan(layout: Layout, scales: TrueScales): Plan {
  const plan = new Plan(layout);
  scales.check(plan, indices(plan.shares));
  return plan;
}

/** A draft, less its poorest lots where they do not really fit, with whatever else then does. */
export function realise(draft: Plan, scales: TrueScales, wants?: Filling['wants']): Plan {
  const { layout } = draft;
  const holds = indices(draft.shares);
  let plan = draft.copy();
  let fits = scales.check(plan, holds);
  for (const lot of fits ? [] : layout.forCarriers.order.toReversed()) {
    const overfull = holds.filter((hold) => plan.count(hold, lot) > 0 && plan.room(hold) < 0);
    for (const hold of overfull) plan.put(hold, lot, -plan.count(hold, lot));
    if (overfull.length > 0) fits = scales.check(plan, overfull) && holds.every((hold) => plan.room(hold) >= 0);
    if (fits) break;
  }
  if (!fits) plan = emptyPlan(layout, scales);
  for (const lot of smallestLeft(plan)) scales.sound(plan, lot);
  fill(plan, scales, { wants });
  return plan;
}

/** The smallest lot that is left of each large group. */
function smallestLeft({ layout: { forCarriers }, left }: Plan): number[] {
  const { order, sizes, groups } = forCarriers;
  const waiting = order.filter((lot) => at(left, lot) > 0 && at(sizes, lot) > 0);
  return [...groupBy(waiting, (lot) => at(groups, lot)).values()]
    .filter((group) => group.length >= LARGE_GROUP)
    .map((group) => group.reduce((least, lot) => (at(sizes, lot) < at(sizes, least) ? lot : least)));
}
