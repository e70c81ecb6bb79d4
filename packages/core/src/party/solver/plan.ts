import type { BinLayout } from './layout.js';
import { type Lot, NOISE, type Pool } from './problem.js';

/** How many pieces of each lot are in each bin. The data is in one array, since the search copies plans very often. */
export class BinPlan {
  readonly shares: Float64Array[];
  readonly left: Float64Array;
  /** Each bin's slack when it was last weighed, less the estimated size of what was put in since. */
  readonly slack: Float64Array;
  /** For each carrier, the size of what it has of each pool. */
  readonly #pooled: Float64Array;
  /** For each carrier and pool, the estimated load once stacks are rounded up. */
  readonly #paid: Float64Array;
  readonly #cells: Float64Array;

  constructor(readonly layout: BinLayout) {
    const { lots, pools, bins } = layout.problem;
    this.#cells = new Float64Array(bins.length * (lots.length + 2 * pools.length + 1) + lots.length);
    let end = 0;
    const next = (length: number): Float64Array => {
      end += length;
      return this.#cells.subarray(end - length, end);
    };
    this.shares = bins.map(() => next(lots.length));
    this.#pooled = next(bins.length * pools.length);
    this.#paid = next(bins.length * pools.length);
    this.slack = next(bins.length);
    this.left = next(lots.length);
    this.left.set(lots.map(({ quantity }) => quantity));
  }

  become(other: BinPlan): this {
    this.#cells.set(other.#cells);
    return this;
  }

  copy(): BinPlan {
    return new BinPlan(this.layout).become(this);
  }

  count(bin: number, lot: number): number {
    return (this.shares[bin] as Float64Array)[lot] as number;
  }

  /** A negative count takes pieces out. */
  put(bin: number, lot: number, count: number): void {
    if (count === 0) return;
    const { problem, bearers, carriers } = this.layout;
    const { size, pounds, pool } = problem.lots[lot] as Lot;
    let load = count * pounds;
    if (bin < carriers.length) {
      const { stack, free } = problem.pools[pool] as Pool;
      const cell = bin * problem.pools.length + pool;
      const pooled = (this.#pooled[cell] as number) + count * size;
      const paid = loadOf(pooled - (free[bin] as number), stack);
      load = paid - (this.#paid[cell] as number);
      this.#pooled[cell] = pooled;
      this.#paid[cell] = paid;
    }
    ((this.shares[bin] as Float64Array)[lot] as number) += count;
    (this.left[lot] as number) -= count;
    const under = bearers[bin] as number[];
    for (let next = 0; next < under.length; next++) (this.slack[under[next] as number] as number) -= load;
  }

  /** The least slack of a bin and its mounts. */
  room(bin: number): number {
    const bearers = this.layout.bearers[bin] as number[];
    let room = this.slack[bin] as number;
    for (let next = 1; next < bearers.length; next++)
      room = Math.min(room, this.slack[bearers[next] as number] as number);
    return room;
  }

  /** Estimates how many pieces fit in `room`. With a `room` of 0, that is how many would add no load. */
  estimate(bin: number, lot: number, room = this.room(bin)): number {
    const { problem, carriers } = this.layout;
    const { size, pounds, pool } = problem.lots[lot] as Lot;
    if (bin >= carriers.length)
      return pounds > 0 ? Math.max(0, Math.floor((room + NOISE) / pounds)) : Number.POSITIVE_INFINITY;
    if (this.layout.isBarred(bin, lot)) return 0;
    if (size === 0) return Number.POSITIVE_INFINITY;
    const { stack, free } = problem.pools[pool] as Pool;
    const cell = bin * problem.pools.length + pool;
    const started = (free[bin] as number) + (this.#paid[cell] as number) - (this.#pooled[cell] as number);
    const spare = started + (stack > 0 ? Math.floor(room / stack + NOISE) * stack : room) + NOISE;
    return spare < size ? 0 : Math.floor(spare / size);
  }

  /** The total gain of the pieces left behind. Lower is better. */
  get loss(): number {
    const { lots } = this.layout.problem;
    const { left } = this;
    let loss = 0;
    for (let lot = 0; lot < lots.length; lot++) loss += (left[lot] as number) * (lots[lot] as Lot).gain;
    return loss;
  }
}

/** The estimated load of a size, rounded up to whole stacks. */
function loadOf(size: number, stack: number): number {
  return size <= NOISE ? 0 : stack > 0 ? Math.ceil(size / stack - NOISE) * stack : size;
}
