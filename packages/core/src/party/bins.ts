// Connects scoring to the solver. It says whether a carrier or a bag can take a share, and how much room is then left.

import { exact, sum } from '../basics/numbers.js';
import type { Figures } from '../score/measure.js';
import type { Bin, Weighing } from './solver/problem.js';

/** Taken off an exclusive limit, to give the greatest load that is still under it. */
const HAIR = 1e-6;

/** The index of the current status, where 0 is the lightest. */
export function rankOf({ statuses, status }: Figures): number {
  return statuses.findIndex(({ id }) => id === status?.id);
}

/** How far a member may be loaded: the rank of the worst status allowed, and optionally a lower cap on the load. */
export interface Allowance {
  rank: number;
  most?: number;
}

/** The greatest load that an allowance lets a member have. */
export function ceilingOf({ statuses }: Figures, { rank, most }: Allowance): number {
  const { limit = Number.POSITIVE_INFINITY, exclusive } = statuses[rank] ?? {};
  return most ?? limit - (exclusive ? HAIR : 0);
}

/**
 * Returns the load that a share adds, and the slack left under an allowance. `before` is the load without the share. If
 * the system keeps several counts, `open` has the ids of those that the share can add to.
 */
export function weighingOf(figures: Figures, before: number, allowance: Allowance, open?: string[]): Weighing {
  const { rank, most } = allowance;
  const ceiling = most ?? Math.min(ceilingOf(figures, allowance), figures.total + roomByCount(figures, rank, open));
  const fits = rankOf(figures) <= rank && figures.total <= (most ?? Number.POSITIVE_INFINITY);
  return { load: exact(figures.total - before), slack: fits ? Math.max(0, ceiling - figures.total) : -1 };
}

/** The room that a status's limits leave in the counts that a share can add to. */
function roomByCount({ statuses, counts }: Figures, rank: number, open = Object.keys(counts ?? {})): number {
  const limits = open.map((id) => statuses[rank]?.countLimits?.find(({ count }) => count === id));
  if (!counts || limits.includes(undefined)) return Number.POSITIVE_INFINITY;
  return sum(open.entries(), ([index, id]) => (limits[index]?.limit ?? 0) - (counts[id] ?? 0));
}

/** Makes a bin for a bag of holding that has `free` pounds of room. `pounds` is the weight of one piece of each lot. */
export function bagBin(free: number, pounds: readonly number[]): Bin {
  return {
    isBag: true,
    riders: [],
    work: 0,
    weigh(share) {
      const load = exact(pounds.reduce((total, each, lot) => total + (share[lot] ? each * share[lot] : 0), 0));
      return { load, slack: exact(free - load) };
    },
  };
}
