import { at } from './problem.js';

/**
 * Gives a number to every way of choosing pieces from a few lots, with one digit for each lot's count. Adding two
 * subsets' numbers gives the number of the two combined.
 */
export class Subsets {
  readonly size: number;
  /** What one piece of each lot adds to a subset's number. */
  readonly steps: number[] = [];

  constructor(private readonly quantities: readonly number[]) {
    this.size = quantities.reduce((size, quantity) => {
      this.steps.push(size);
      return size * (quantity + 1);
    }, 1);
  }

  /** How many pieces of each lot a subset has. */
  counts(subset: number): number[] {
    return this.steps.map((step, place) => Math.floor(subset / step) % (at(this.quantities, place) + 1));
  }

  /** The subset without one piece of its last lot. */
  parent(subset: number): number {
    return subset - (this.steps.findLast((step) => step <= subset) ?? 0);
  }

  /** Returns every subset of a subset, including the empty one and itself. */
  parts(subset: number): number[] {
    const parts = [0];
    for (const [place, count] of this.counts(subset).entries()) {
      const [known, step] = [parts.length, at(this.steps, place)];
      for (let index = 0; index < known * count; index++) parts.push(at(parts, index) + step);
    }
    return parts;
  }
}
