// Advice to pack things away instead of leaving them behind, where that is enough to reach a lighter status.

import { sum } from '../basics/numbers.js';
import type { Entry } from '../model/entry.js';
import type { Stowing } from '../model/plan.js';
import type { System } from '../model/system.js';
import { type Measured, measure } from '../score/measure.js';
import type { ScoreInput } from '../score/score.js';
import { type Bag, bagsOf } from './bags.js';
import { rankOf } from './bins.js';
import { type GoodsLine, goodsOf, portionOf } from './goods.js';
import { poundsInBag } from './lots.js';
import { greatest } from './solver/fitter.js';

/** One character, and the rank of the status to be reached. */
interface StowingGoal {
  subject: ScoreInput;
  system: System;
  ridersLoad: number;
  rank: number;
}

/** How many pieces of each line are stowed. */
type Stowed = Map<GoodsLine, number>;

/** Advice to stow things, and the lines that it is about. */
export interface StowingPlan {
  advice: Stowing;
  stowed: Stowed;
}

/** Only this many lines are tried, heaviest first, since each try scores the whole list. */
const MOST_TRIED = 40;

/** What to put in a bag of holding, or else in the pack. `movable` gives how many pieces of an entry may be stowed. */
export function stowing(goal: StowingGoal, movable: (entry: Entry) => number): StowingPlan | undefined {
  const { subject, system } = goal;
  const lines = subject.inventory.entries
    .filter((entry) => movable(entry) > 0)
    // The parts of a named pack come last, since they have no line on which to say that they are stowed.
    .sort((a, b) => Number(a.pack !== undefined) - Number(b.pack !== undefined) || b.pounds - a.pounds)
    .slice(0, MOST_TRIED)
    .map((entry): [GoodsLine, number] => [goodsOf(entry), movable(entry)]);
  const [bag] = bagsOf([subject], [], system).sort((a, b) => b.free - a.free);
  const loose = new Map(lines.filter(([{ entry }]) => entry.place !== 'stored' && !entry.container && !entry.pack));
  return (bag && leastOf(fitting(lines, bag, goal), goal, bag.entry.name)) ?? leastOf(loose, goal);
}

/** Returns as many pieces of these lines as the bag has room for. */
function fitting(lines: ReadonlyArray<[GoodsLine, number]>, { free }: Bag, { subject, system }: StowingGoal): Stowed {
  const stowed: Stowed = new Map();
  const poundsOf = (goods: GoodsLine, count: number): number =>
    poundsInBag(goods.entriesOf(count), system, subject.settings.rules);
  for (const [goods, most] of lines.filter(([{ entry }]) => !entry.item.holds)) {
    const room = free - sum(stowed, ([each, count]) => poundsOf(each, count));
    const count = greatest(most, most, (tried) => poundsOf(goods, tried) <= room);
    if (count > 0) stowed.set(goods, count);
  }
  return stowed;
}

/** The fewest of these lines that need to be stowed, or undefined if all of them are not enough. */
function leastOf(
  all: Stowed,
  { subject, system, ridersLoad, rank }: StowingGoal,
  into?: string,
): StowingPlan | undefined {
  if (all.size === 0) return undefined;
  const figuresWith = (stowed: Stowed): Measured => {
    const byEntry = new Map([...stowed].map(([goods, count]) => [goods.entry, { goods, count }]));
    const entries = subject.inventory.entries.flatMap((entry) => {
      const { goods, count = 0 } = byEntry.get(entry) ?? {};
      if (!goods) return entry;
      const packed = into ? [] : goods.entriesOf(count).map((part): Entry => ({ ...part, place: 'stored' }));
      return [...goods.entriesOf(goods.pieces - count), ...packed];
    });
    return measure({ inventory: { entries }, settings: subject.settings }, system, ridersLoad);
  };
  const { overfills } = figuresWith(new Map());
  const isEnough = (figures: Measured): boolean =>
    rankOf(figures) <= rank && figures.overfills.length <= overfills.length;

  // Add lines until there are enough, then take back each one that turns out not to be needed.
  const stowed: Stowed = new Map();
  if (![...all].some(([goods, count]) => isEnough(figuresWith(stowed.set(goods, count))))) return undefined;
  for (const [goods, count] of [...stowed]) {
    stowed.delete(goods);
    if (!isEnough(figuresWith(stowed))) stowed.set(goods, count);
  }
  const { status } = figuresWith(stowed);
  const things = [...stowed].map(([goods, count]) => portionOf(goods, count, into));
  return { advice: { status: status?.id ?? null, statusLabel: status?.label ?? null, things }, stowed };
}
