// The solver packs bins for the greatest gain. It knows nothing of items or rule systems, and uses these terms:
// - lot: some identical pieces, such as 12 javelins or 300 gp. Lots, bins and pools are referred to by index.
// - bin: somewhere to put pieces, either a carrier (a character or a mount) or a bag of holding.
// - share: how many pieces of each lot one bin has.
// - pool: lots that a system counts together, as when all coins fill the same slots.
// - stack: the step that a pool's load is rounded up to, such as one slot.
// - weigh: to score a bin with a share under the real system. It is exact but slow, so the search mostly estimates.
// - slack: how much more load a bin may take.
// - loss: the gain of all that is left behind, which the solver minimises.

import type { Budget } from '../../sheets/budget.js';

/** Identical pieces, any number of which may be taken. */
export interface Lot {
  readonly quantity: number;
  /** What taking one piece gains. */
  readonly gain: number;
  /** The part of that gain which is its price, without any bonus for priority. */
  readonly worth: number;
  /**
   * The average load that one piece adds to a carrier. This estimate guides the search, and never decides what fits.
   */
  readonly size: number;
  /** The index of the pool that this lot is counted in. */
  readonly pool: number;
  /** What one piece weighs in a bag. Infinite if it cannot go in one. */
  readonly pounds: number;
  /**
   * A key shared by similar lots. A carrier who can take none of one lot, perhaps because it is bulky, is assumed to
   * take none of its kind.
   */
  readonly kind: string;
  readonly isCoin: boolean;
}

/** How many pieces of each lot. */
export type BinShare = ArrayLike<number>;

export interface Weighing {
  /** What the share and the riders' shares add to the load. */
  readonly load: number;
  /** How much more load is allowed. Negative if the share does not fit, for whatever reason. */
  readonly slack: number;
}

/** Somewhere to put things: a carrier, or an extradimensional bag. An empty share always fits. */
export interface Bin {
  readonly isBag: boolean;
  /** The bins whose load this one bears too. */
  readonly riders: readonly number[];
  /** How slow it is to weigh this bin, measured as the number of items that it already has. */
  readonly work: number;
  weigh(share: BinShare, ridersLoad: number): Weighing;
}

export interface Pool {
  /** The load of each started stack, or 0 if nothing is rounded. */
  readonly stack: number;
  /** For each carrier, how much of this pool adds no load: free coins, or the rest of a partly filled stack. */
  readonly free: readonly number[];
}

export interface Problem {
  readonly lots: readonly Lot[];
  readonly pools: readonly Pool[];
  /** The carriers, then the bags. */
  readonly bins: readonly Bin[];
  readonly budget: Budget;
}

/** With more lots than this, each matters little, and estimates are trusted further. */
export const MANY_LOTS = 150;

/** Less than any real difference in load or gain, and more than floating-point noise. */
export const NOISE = 1e-7;

/**
 * The element at an index that is known to be in range. Hot loops cast instead, since a call is slow until optimised.
 */
export function at<T>(list: ArrayLike<T>, index: number): T {
  return list[index] as T;
}

export function indices(list: ArrayLike<unknown>): number[] {
  return [...Array(list.length).keys()];
}
