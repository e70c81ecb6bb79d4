import type { Wording } from '../model/display.js';
import type { Result, Row } from '../model/result.js';
import { loadOf } from './cells.js';

/** The rows of one count, and the cells of the heading above them, which gives their subtotal. */
export interface CountGroup {
  id?: string;
  load: number;
  rows: Row[];
  subtotal?: [label: string, load: string];
}

/** Groups a result's rows by count. Each subtotal is shown against that count's lowest limit. Most systems have one group. */
export function byCount(
  { rows, total, counts, countLabels, thresholds, unit }: Result,
  wording: Wording,
): CountGroup[] {
  if (!counts) return [{ load: total, rows }];
  const last = Object.keys(counts).at(-1);
  const limits = thresholds.flatMap(({ countLimits = [] }) => countLimits);
  return Object.entries(counts).map(([id, load]) => ({
    id,
    load,
    rows: rows.filter(({ count = last }) => count === id),
    subtotal: [
      countLabels?.[id] ?? id,
      loadOf(load, limits.find(({ count }) => count === id)?.limit ?? null, unit, wording),
    ],
  }));
}
