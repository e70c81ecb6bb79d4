import { fill, pour } from './fill.js';
import type { Fitter } from './fitter.js';
import type { BinPlan } from './plan.js';
import { at, type Lot, NOISE, type Pool } from './problem.js';

/** Gives a random whole number from 0 up to, but not including, a limit. */
type Dice = (limit: number) => number;

/** A random number generator with a fixed seed, so that a haul always gets the same plan. */
function seededDice(): Dice {
  let state = 1;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
}

/**
 * Repeatedly unpacks part of a few bins and repacks them another way, and returns the best plan seen. Early on it also
 * accepts a slightly worse plan, to get out of dead ends. It stops when `progress`, the fraction of the effort used
 * after a number of rounds, reaches 1, or when the loss is down to `enough`.
 */
export function search(start: BinPlan, fitter: Fitter, progress: (round: number) => number, enough = 0): BinPlan {
  const { problem } = start.layout;
  const dice = seededDice();
  const [best, current, trial] = [start.copy(), start.copy(), start.copy()];
  const leeway = leewayOf(start);
  let [bestLoss, currentLoss] = [start.loss, start.loss];
  for (let round = 0; bestLoss > enough && progress(round) < 1; round++) {
    problem.budget.spend(problem.lots.length);
    if (!repack(trial.become(current), fitter, dice)) continue;
    const { loss } = trial;
    if (loss > currentLoss + (leeway * (1 - progress(round)) * dice(100)) / 100 + NOISE) continue;
    current.become(trial);
    currentLoss = loss;
    if (loss < bestLoss - NOISE) {
      best.become(trial);
      bestLoss = loss;
    }
  }
  return best;
}

/** How much worse a plan the search may accept: a quarter of the worth of one of the cheaper items taken. */
function leewayOf({ layout, left }: BinPlan): number {
  const taken = layout.problem.lots.filter(
    ({ worth, quantity, isCoin }, lot) => worth > 0 && !isCoin && at(left, lot) < quantity,
  );
  return (taken.map(({ worth }) => worth).sort((a, b) => a - b)[taken.length >> 2] ?? 0) / 4;
}

function repack(plan: BinPlan, fitter: Fitter, dice: Dice): boolean {
  const bins: number[] = [];
  for (let throws = 1 + dice(3); throws > 0; throws--) {
    const bin = dice(plan.shares.length);
    if (!bins.includes(bin)) bins.push(bin);
  }
  const unpacked: number[] = [];
  for (let next = 0; next < bins.length; next++) unpack(plan, bins[next] as number, dice, unpacked);
  if (!fitter.check(plan, bins)) return false;

  for (const lot of favourites(plan, unpacked, dice))
    pour(plan, fitter, lot, bins, some(plan.left[lot] as number, dice));
  const bagsLast = dice(2) === 0;
  if (dice(2) === 0) fill(plan, fitter, { bins, bagsLast, wants: () => dice(4) > 0 });
  fill(plan, fitter, { bins, bagsLast, wants: undefined });
  return true;
}

/** Random lots to pack first, since packing greedily by gain for size can miss the best plan. */
function favourites({ layout, left }: BinPlan, unpacked: readonly number[], dice: Dice): number[] {
  const { lots } = layout.problem;
  const wanted = dice(3);
  const waiting = wanted > 0 ? lotsIn(left, layout.forCarriers.order) : [];
  const first: number[] = [];
  while (first.length < Math.min(wanted, waiting.length)) first.push(waiting[dice(1 + dice(waiting.length))] as number);
  if (dice(4) > 0) return first;
  // Large things first, as when packing a cart.
  first.push(...unpacked.filter((lot) => !at(lots, lot).isCoin));
  return first.sort((a, b) => at(lots, b).size - at(lots, a).size);
}

/** Takes a few random lots out of a bin, with all its coins and sometimes a whole pool. Adds them to `unpacked`. */
function unpack(plan: BinPlan, bin: number, dice: Dice, unpacked: number[]): void {
  const { lots, pools } = plan.layout.problem;
  const held = lotsIn(plan.shares[bin] as Float64Array, plan.layout.forCarriers.order);
  const few = 1 + dice(5);
  const pick = dice(2 * held.length);
  const chosen = pick < held.length ? (lots[held[pick] as number] as Lot).pool : -1;
  const stack = chosen >= 0 && (pools[chosen] as Pool).stack > 0 ? chosen : -1;
  for (let next = 0; next < held.length; next++) {
    const lot = held[next] as number;
    const { isCoin, pool } = lots[lot] as Lot;
    const isAll = isCoin || pool === stack;
    if (!isAll && dice(held.length) >= few) continue;
    const count = plan.count(bin, lot);
    plan.put(bin, lot, isAll ? -count : -some(count, dice));
    unpacked.push(lot);
  }
}

/** The lots whose count is not 0. */
function lotsIn(counts: Float64Array, order: readonly number[]): number[] {
  const lots: number[] = [];
  for (let next = 0; next < order.length; next++)
    if (counts[order[next] as number] !== 0) lots.push(order[next] as number);
  return lots;
}

/** Picks at random between all of a count, any part of it, and just one or two. */
function some(count: number, dice: Dice): number {
  const part = 1 + dice(count);
  const few = 1 + dice(2);
  const choice = dice(3);
  return choice === 0 ? count : Math.min(count, choice === 1 ? part : few);
}
