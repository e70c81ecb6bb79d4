import type { BinLayout } from './layout.js';
import type { BinPlan } from './plan.js';
import { at, MANY_LOTS, NOISE, type Weighing } from './problem.js';

/** Decides what fits. */
export interface Fitter {
  readonly isRough: boolean;
  /** Puts in as many pieces as fit, up to `most`, and returns how many. */
  load(plan: BinPlan, bin: number, lot: number, most: number): number;
  /** Whether these bins and their mounts can bear their shares. Call it after taking things out. */
  check(plan: BinPlan, bins: readonly number[]): boolean;
}

/** Uses estimated sizes. It is thousands of times quicker than scoring, and may be wrong. */
export const roughFitter: Fitter = {
  isRough: true,
  load(plan, bin, lot, most) {
    const count = Math.min(most, plan.estimate(bin, lot));
    plan.put(bin, lot, count);
    return count;
  },
  check: () => true,
};

/** Scores every share exactly, under the real system. */
export class ExactFitter implements Fitter {
  readonly isRough = false;
  /** How many shares have been weighed, which is what planning costs. */
  weighings = 0;
  /** How many more items may be scored at this stage. */
  #workLeft = Number.POSITIVE_INFINITY;
  readonly #cache = new Map<string, Weighing>();
  /** For each bin and each group of lots, the smallest size that did not fit. */
  readonly #refused: Array<Map<number, number>>;
  /** How far off the last estimate was for each lot. The error tends to repeat, so it corrects the next guess. */
  readonly #errors = new Map<number, number>();

  constructor(private readonly layout: BinLayout) {
    this.#refused = layout.problem.bins.map(() => new Map());
  }

  /** Starts a stage with a budget of items to score. Only the largest parties with the longest lists use it up. */
  allow(work: number): void {
    this.#workLeft = work;
  }

  /** Whether this stage should stop looking for improvements. */
  get isSpent(): boolean {
    return this.#workLeft <= 0;
  }

  /**
   * Records each carrier that cannot take one piece of a lot, so that larger lots of the same group need not be scored
   * for them.
   */
  noteMisfits(plan: BinPlan, lot: number): void {
    const { problem, carriers, forCarriers } = this.layout;
    if (this.#goesByEstimate(lot)) return;
    for (const bin of carriers) {
      if (this.isSpent || plan.estimate(bin, lot) > 0 || this.#fits(plan, bin, lot, 1)) continue;
      at(this.#refused, bin).set(at(forCarriers.groups, lot), at(problem.lots, lot).size);
    }
  }

  load(plan: BinPlan, bin: number, lot: number, most: number): number {
    const { lots, bins } = this.layout.problem;
    if (at(bins, bin).isBag) return roughFitter.load(plan, bin, lot, most);
    const { size } = at(lots, lot);
    const group = at(this.layout.forCarriers.groups, lot);
    const refused = at(this.#refused, bin);
    const estimate = plan.estimate(bin, lot);
    if (estimate === 0 && this.#goesByEstimate(lot)) return 0;
    const least = refused.get(group) ?? Number.POSITIVE_INFINITY;
    const isOutsize = size + NOISE >= least;
    if (this.isSpent ? estimate === 0 || isOutsize : estimate === 0 && isOutsize && plan.count(bin, lot) === 0)
      return 0;

    const count = greatest(estimate + (this.#errors.get(lot) ?? 0), most, (tried) => this.#fits(plan, bin, lot, tried));
    if (count < most && size > 0) {
      refused.set(group, Math.min(least, size));
      if (Number.isFinite(estimate)) this.#errors.set(lot, count - estimate);
    }
    plan.put(bin, lot, count);
    if (count > 0) this.#settle(plan, bin);
    return count;
  }

  check(plan: BinPlan, bins: readonly number[]): boolean {
    for (const refused of this.#refused) refused.clear();
    return bins.filter((bin) => !this.#settle(plan, bin)).length === 0;
  }

  /**
   * Whether to trust an estimate that a lot does not fit. Never for coins, whose estimates are rough, or for a lot with
   * priority.
   */
  #goesByEstimate(lot: number): boolean {
    const { lots } = this.layout.problem;
    const { isCoin, gain, worth } = at(lots, lot);
    return lots.length > MANY_LOTS && !isCoin && gain === worth;
  }

  #fits(plan: BinPlan, bin: number, lot: number, count: number): boolean {
    plan.put(bin, lot, count);
    const fits = at(this.layout.bearers, bin).every((bearer) => this.#weigh(plan, bearer).slack >= 0);
    plan.put(bin, lot, -count);
    return fits;
  }

  #settle(plan: BinPlan, bin: number): boolean {
    for (const bearer of at(this.layout.bearers, bin)) plan.slack[bearer] = this.#weigh(plan, bearer).slack;
    return plan.room(bin) >= 0;
  }

  #weigh(plan: BinPlan, bin: number): Weighing {
    const { riders, work, weigh } = at(this.layout.problem.bins, bin);
    const share = at(plan.shares, bin);
    const ridersLoad = riders.reduce((load, rider) => load + this.#weigh(plan, rider).load, 0);
    const held = heldIn(share);
    const key = `${bin}+${ridersLoad} ${held.join()}`;
    let weighing = this.#cache.get(key);
    if (!weighing) {
      this.weighings++;
      const scored = work + held.length / 2;
      this.#workLeft -= scored;
      this.layout.problem.budget.spend(scored);
      weighing = weigh(share, ridersLoad);
      this.#cache.set(key, weighing);
    }
    return weighing;
  }
}

/** Returns a share as a flat list of pairs, lot then count, without the lots whose count is 0. */
function heldIn(share: Float64Array): number[] {
  const held: number[] = [];
  for (let lot = 0; lot < share.length; lot++) if (share[lot] !== 0) held.push(lot, share[lot] as number);
  return held;
}

/** Searches for the greatest count up to `most` that fits, assuming that 0 does. A right `guess` takes two tries. */
export function greatest(guess: number, most: number, fits: (count: number) => boolean): number {
  let [good, bad] = [0, most + 1];
  let tried = Math.min(Math.max(guess, 1), most);
  for (let step = 1; bad - good > 1; step *= 4) {
    const isGood = fits(tried);
    if (isGood) good = tried;
    else bad = tried;
    const middle = Math.floor((good + bad) / 2);
    tried = isGood ? Math.min(good + step, middle) : Math.max(bad - step, middle);
  }
  return good;
}
