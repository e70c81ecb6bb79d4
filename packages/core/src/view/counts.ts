import type { Wording } from '../model/display.js';
import type { Result, Row } from '../model/result.js';
import { loadOf } from './cells.js';

/** The rows of one count, and the cells of the subtotal below them. */
export interface CountGroup {
  rows: Row[];
  subtotal?: [label: string, load: string];
}

/** A result's rows by count, each against the limit of the lightest status that has one. Most systems have one group. */
export function byCount({ rows, counts, countLabels, thresholds, unit }: Result, wording: Wording): CountGroup[] {
  if (!counts) return [{ rows }];
  const last = Object.keys(counts).at(-1);
  const limits = thresholds.flatMap(({ countLimits = [] }) => countLimits);
  return Object.entries(counts).map(([id, load]) => ({
    rows: rows.filter(({ count = last }) => count === id),
    subtotal: [
      countLabels?.[id] ?? id,
      loadOf(load, limits.find(({ count }) => count === id)?.limit ?? null, unit, wording),
    ],
  }));
}
