import type { Doubt } from './doubt.js';
import type { Entry } from './entry.js';

/** A block's items as they were read, sorted by whether they count. It can be scored any number of times. */
export interface Inventory {
  /** What is carried, in list order, with packs opened. */
  readonly entries: readonly Entry[];
  /** Items that are left behind, on a mount, struck through, or have a quantity of zero. */
  readonly notCarried: readonly Entry[];
  /** Used up, or listed a second time. They are not shown. */
  readonly cancelled: readonly Entry[];
  /** Extradimensional containers, with everything in each. */
  readonly hidden: ReadonlyMap<Entry, readonly Entry[]>;
  /** What was guessed about each entry. */
  readonly doubts: ReadonlyMap<Entry, readonly Doubt[]>;
  /** A sheet's own total, as in `Total: 19 lb`. */
  readonly statedPounds?: number;
}
