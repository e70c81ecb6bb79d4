import type { Layout } from './layout.js';
import type { Plan } from './plan.js';
import { at, MANY_LOTS, NOISE, type Reading } from './problem.js';

/** Decides what fits. */
export interface Scales {
  readonly isRough: boolean;
  /** Puts in as many pieces as fit, up to `most`, and returns how many. */
  load(plan: Plan, hold: number, lot: number, most: number): number;
  /** Whether these holds and their mounts can bear their shares. Call it after taking things out. */
  check(plan: Plan, holds: readonly number[]): boolean;
}

/** Goes by estimated sizes. It is thousands of times quicker than scoring, and may be wrong. */
export const roughScales: Scales = {
  isRough: true,
  load(plan, hold, lot, most) {
    const count = Math.min(most, plan.estimate(hold, lot));
    plan.put(hold, lot, count);
    return count;
  },
  check: () => true,
};

/** Weighs every share for real. */
export class TrueScales implements Scales {
  readonly isRough = false;
  /** How many shares have been weighed, which is what planning costs. */
  weighings = 0;
  /** How many more items may be scored at this stage. */
  #workLeft = Number.POSITIVE_INFINITY;
  readonly #readings = new Map<string, Reading>();
  /** For each hold, the least size of each group that did not fit. */
  readonly #refused: Array<Map<number, number>>;
  /** How far out the last estimate was for each lot. Free coins and rounding put it out by the same again. */
  readonly #errors = new Map<number, number>();

  constructor(private readonly layout: Layout) {
    this.#refused = layout.problem.holds.map(() => new Map());
  }

  /** Starts a stage that may score so many items. Only the longest lists of the largest parties use them up. */
  allow(work: number): void {
    this.#workLeft = work;
  }

  /** Whether this stage should stop looking for improvements. */
  get isSpent(): boolean {
    return this.#workLeft <= 0;
  }

  /** Notes each carrier that cannot take one piece of a lot, so that no larger one of its group need be weighed. */
  sound(plan: Plan, lot: number): void {
    const { problem, carriers, forCarriers } = this.layout;
    if (this.#goesByEstimate(lot)) return;
    for (const hold of carriers) {
      if (this.isSpent || plan.estimate(hold, lot) > 0 || this.#fits(plan, hold, lot, 1)) continue;
      at(this.#refused, hold).set(at(forCarriers.groups, lot), at(problem.lots, lot).size);
    }
  }

  load(plan: Plan, hold: number, lot: number, most: number): number {
    const { lots, holds } = this.layout.problem;
    if (at(holds, hold).isBag) return roughScales.load(plan, hold, lot, most);
    const { size } = at(lots, lot);
    const group = at(this.layout.forCarriers.groups, lot);
    const refused = at(this.#refused, hold);
    const estimate = plan.estimate(hold, lot);
    if (estimate === 0 && this.#goesByEstimate(lot)) return 0;
    const least = refused.get(group) ?? Number.POSITIVE_INFINITY;
    const isOutsize = size + NOISE >= least;
    if (this.isSpent ? estimate === 0 || isOutsize : estimate === 0 && isOutsize && plan.count(hold, lot) === 0)
      return 0;

    const count = greatest(estimate + (this.#errors.get(lot) ?? 0), most, (tried) =>
      this.#fits(plan, hold, lot, tried),
    );
    if (count < most && size > 0) {
      refused.set(group, Math.min(least, size));
      if (Number.isFinite(estimate)) this.#errors.set(lot, count - estimate);
    }
    plan.put(hold, lot, count);
    if (count > 0) this.#settle(plan, hold);
    return count;
  }

  check(plan: Plan, holds: readonly number[]): boolean {
    for (const refused of this.#refused) refused.clear();
    return holds.filter((hold) => !this.#settle(plan, hold)).length === 0;
  }

  /** Whether a lot that seems not to fit is left unweighed. Room for coins is known only roughly, and precedence is dear. */
  #goesByEstimate(lot: number): boolean {
    const { lots } = this.layout.problem;
    const { isCoin, gain, worth } = at(lots, lot);
    return lots.length > MANY_LOTS && !isCoin && gain === worth;
  }

  #fits(plan: Plan, hold: number, lot: number, count: number): boolean {
    plan.put(hold, lot, count);
    const fits = at(this.layout.bearers, hold).every((bearer) => this.#read(plan, bearer).slack >= 0);
    plan.put(hold, lot, -count);
    return fits;
  }

  #settle(plan: Plan, hold: number): boolean {
    for (const bearer of at(this.layout.bearers, hold)) plan.slack[bearer] = this.#read(plan, bearer).slack;
    return plan.room(hold) >= 0;
  }

  #read(plan: Plan, hold: number): Reading {
    const { riders, work, weigh } = at(this.layout.problem.holds, hold);
    const share = at(plan.shares, hold);
    const ridersLoad = riders.reduce((load, rider) => load + this.#read(plan, rider).load, 0);
    const held = heldIn(share);
    const key = `${hold}+${ridersLoad} ${held.join()}`;
    let reading = this.#readings.get(key);
    if (!reading) {
      this.weighings++;
      const scored = work + held.length / 2;
      this.#workLeft -= scored;
      this.layout.problem.budget.spend(scored);
      reading = weigh(share, ridersLoad);
      this.#readings.set(key, reading);
    }
    return reading;
  }
}

/** Each lot that a share has any of, followed by how many. */
function heldIn(share: Float64Array): number[] {
  const held: number[] = [];
  for (let lot = 0; lot < share.length; lot++) if (share[lot] !== 0) held.push(lot, share[lot] as number);
  return held;
}

/** The greatest count up to `most` that fits, where 0 does. A right guess takes two tries. */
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
