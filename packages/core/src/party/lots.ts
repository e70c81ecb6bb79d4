// Turns goods into the solver's lots: the same pieces, reduced to numbers. `solver/problem.ts` defines the terms.

import type { Entry } from '../model/entry.js';
import type { System } from '../model/system.js';
import type { ScoreInput } from '../score/score.js';
import { poundsUnder } from '../systems/kit/defaults.js';
import type { GoodsLine } from './goods.js';
import { poolsOf, scoringKindOf } from './pools.js';
import type { Lot, Problem } from './solver/problem.js';

/** Every lot gains at least this, so that worthless things are still taken if there is room. */
export const LEAST_GAIN = 1e-5;

/** Converts goods into the solver's lots and pools. */
export function lotsOf(
  goods: readonly GoodsLine[],
  gains: readonly number[],
  carriers: readonly [ScoreInput, ...ScoreInput[]],
  system: System,
): Pick<Problem, 'lots' | 'pools'> {
  const pools = poolsOf(goods, carriers, system);
  const counting = new Map(
    pools.flatMap(({ probes }, pool) => probes.map(({ goods, size }) => [goods, { pool, size }])),
  );
  // Any member might carry a bag, so coins in it have weight unless every member has `weightless-coins`.
  const { rules } = (carriers.find(({ settings }) => !settings.rules.has('weightless-coins')) ?? carriers[0]).settings;
  const lots = goods.map((each, lot): Lot => {
    const { entry, pieces, price = 0, entriesOf } = each;
    return {
      quantity: pieces,
      gain: Math.max(gains[lot] ?? 0, LEAST_GAIN),
      worth: price,
      size: counting.get(each)?.size ?? 0,
      pool: counting.get(each)?.pool ?? 0,
      pounds: entry.item.holds ? Number.POSITIVE_INFINITY : poundsInBag(entriesOf(1), system, rules),
      kind: scoringKindOf(entry),
      isCoin: entry.item.kind === 'coin',
    };
  });
  return { lots, pools };
}

export function poundsInBag(entries: readonly Entry[], system: System, rules: ReadonlySet<string>): number {
  return entries.reduce((pounds, entry) => pounds + poundsUnder(system, rules, entry), 0);
}
