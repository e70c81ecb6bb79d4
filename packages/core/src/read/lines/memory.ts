// A cache of lines. Documents list many of the same things, and an editor sends the same lines again and again.
import type { Shape } from './line.js';

/** Each time the cache grows by this much, the entries that were not used since the last time are dropped. */
const MOST_BYTES = 24_000_000;
/** The estimated size of a shape or a reading: a fixed cost, and a cost for each character. */
const [LINE_BYTES, CHARACTER_BYTES] = [600, 40];

let [recent, older] = [new Map<string, Shape>(), new Map<string, Shape>()];
let bytes = 0;

/** Adds a line's estimated size to the cache's total, and drops the older entries when that is too great. */
export function spend(text: string, copies: number): void {
  bytes += (LINE_BYTES + text.length * CHARACTER_BYTES) * copies;
  if (bytes > MOST_BYTES) [recent, older, bytes] = [new Map(), recent, 0];
}

/** The shape of a line. `read` is given a copy of the key, since a slice would keep its whole document in memory. */
export function recallShape(key: string, read: (key: string) => Shape): Shape {
  const known = recent.get(key);
  if (known) return known;
  const own = ` ${key}`.slice(1);
  const shape = older.get(own) ?? read(own);
  spend(own, 1 + shape.readings.length);
  recent.set(own, shape);
  return shape;
}
