// Lower bounds on the loss, found by pretending that pieces can be split into any fraction (the fractional knapsack).

import { sum } from '../../basics/numbers.js';
import type { BinLayout } from './layout.js';
import type { BinPlan } from './plan.js';
import { at, indices } from './problem.js';

/**
 * Makes a function that gives the loss from some lots, for given room on carriers and in bags, if pieces could be
 * split.
 */
export function fractionalLoss(
  { problem }: BinLayout,
  piles: readonly number[],
): (room: number, bagRoom: number) => number {
  const lots = piles.map((lot) => at(problem.lots, lot)).filter(({ size }) => size > 0);
  lots.sort((a, b) => a.pounds / a.gain - b.pounds / b.gain);
  const bySize = indices(lots).sort(
    (a, b) => at(lots, a).size / at(lots, a).gain - at(lots, b).size / at(lots, b).gain,
  );
  const left = lots.map(() => 0);
  return (room, bagRoom) => {
    let [spare, loss] = [bagRoom, 0];
    for (let pile = 0; pile < lots.length; pile++) {
      const { quantity, pounds } = at(lots, pile);
      const count = spare > 0 ? Math.min(quantity, spare / pounds) : 0;
      if (count > 0) spare -= count * pounds;
      left[pile] = quantity - count;
    }
    spare = Math.max(0, room);
    for (const pile of bySize) {
      const { size, gain } = at(lots, pile);
      const count = Math.min(at(left, pile), spare / size);
      spare -= count * size;
      loss += (at(left, pile) - count) * gain;
    }
    return loss;
  };
}

/**
 * Returns the least possible loss, and the worth taken with it, if there were no bags, pieces could be split and
 * carriers pooled their room.
 */
export function fractionalBound({ layout, slack }: BinPlan): { loss: number; worth: number } {
  const { lots, pools } = layout.problem;
  const free = pools.map((pool) => sum(pool.free, (room) => room));
  let room = sum(layout.carriers, (bin) => Math.max(0, at(slack, bin)));
  const bound = { loss: 0, worth: 0 };
  for (const { quantity, size, gain, worth, pool } of lots.toSorted((a, b) => a.size / a.gain - b.size / b.gain)) {
    const unpaid = Math.min(quantity * size, at(free, pool));
    const paid = Math.min(quantity * size - unpaid, room);
    free[pool] = at(free, pool) - unpaid;
    room -= paid;
    const count = size > 0 ? (unpaid + paid) / size : quantity;
    bound.loss += (quantity - count) * gain;
    bound.worth += count * worth;
  }
  return bound;
}
