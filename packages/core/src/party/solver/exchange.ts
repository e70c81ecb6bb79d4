// Evens out people's shares by moving or swapping pieces between two of them at a time.

import type { ExactFitter } from './fitter.js';
import type { BinPlan } from './plan.js';
import { at, indices, NOISE } from './problem.js';

/** What is to be even among the people: either their loads, or the worth of their shares. */
export interface Fairness {
  people: readonly number[];
  /** Differences in `levelOf` up to this size are ignored, since they are not worth splitting a lot for. */
  tolerance: number;
  /** The load or worth that a person has. */
  heldBy(plan: BinPlan, person: number): number;
  /** People's amounts are even when they are in proportion to this. */
  scaleOf(person: number): number;
  /** About how much one piece of a lot adds. */
  amountOf(lot: number): number;
  /** How many pieces of a lot should move together, such as one full stack. */
  stepOf(lot: number): number;
}

/** Some pieces of a lot. */
type Pieces = readonly [lot: number, count: number];

interface Trade {
  given: Pieces;
  returned: Pieces;
  /** How far this trade is from making the two people's shares equal. */
  miss: number;
}

const MOST_TRADES = 60;
/** How many of the most promising trades between two people are scored exactly. */
const MOST_TRIED = 4;

export function levelOf(plan: BinPlan, { heldBy, scaleOf }: Fairness, person: number): number {
  return heldBy(plan, person) / scaleOf(person);
}

/** Changes the plan in place. Every trade that it keeps fits, and makes the shares more even. */
export function exchange(plan: BinPlan, fitter: ExactFitter, fairness: Fairness): void {
  type Pair = readonly [high: number, low: number];
  const pairs = fairness.people.flatMap((high) => fairness.people.map((low): Pair => [high, low]));
  const gap = ([high, low]: Pair): number => levelOf(plan, fairness, high) - levelOf(plan, fairness, low);
  // A pair that found no trade is not tried again until one of the two has traded with somebody else.
  let settled: Pair[] = [];
  for (let trades = 0; trades < MOST_TRADES && !fitter.isSpent; ) {
    const stuck = new Set(settled);
    const [pair] = pairs
      .filter((each) => gap(each) > fairness.tolerance + NOISE && !stuck.has(each))
      .sort((a, b) => gap(b) - gap(a));
    if (!pair) return;
    if (trade(plan, fitter, fairness, pair)) {
      trades++;
      settled = settled.filter((other) => !other.some((person) => pair.includes(person)));
    } else settled.push(pair);
  }
}

/** Makes the best trade that brings two people closer, and returns whether there was one. */
function trade(plan: BinPlan, fitter: ExactFitter, fairness: Fairness, pair: readonly [number, number]): boolean {
  const [high, low] = pair;
  const unevenness = (): number =>
    pair.reduce((total, person) => total + fairness.scaleOf(person) * levelOf(plan, fairness, person) ** 2, 0);
  const move = ([lot, count]: Pieces, from: number, to: number): void => {
    plan.put(from, lot, -count);
    plan.put(to, lot, count);
  };
  const before = unevenness();
  const saved = plan.copy();
  for (const { given, returned } of tradesBetween(plan, fairness, high, low).slice(0, MOST_TRIED)) {
    move(given, high, low);
    move(returned, low, high);
    if (fitter.check(plan, pair) && unevenness() < before - NOISE) return true;
    plan.become(saved);
  }
  return false;
}

/** The trades that seem to fit and to narrow the gap, best first. */
function tradesBetween(plan: BinPlan, fairness: Fairness, high: number, low: number): Trade[] {
  const { lots } = plan.layout.problem;
  const { amountOf, scaleOf } = fairness;
  const gap = levelOf(plan, fairness, high) - levelOf(plan, fairness, low);
  const wanted = gap / (1 / scaleOf(high) + 1 / scaleOf(low));
  const lotsOf = (person: number): number[] => indices(lots).filter((lot) => plan.count(person, lot) > 0);
  const [highRoom, lowRoom] = [plan.room(high), plan.room(low)];
  const trades: Trade[] = [];
  const consider = (give: number, many: number, back: number, few: number): void => {
    if (!(many >= 1 && many <= plan.count(high, give) && few >= 0 && few <= plan.count(low, back))) return;
    const load = many * at(lots, give).size - few * at(lots, back).size;
    const miss = Math.abs(wanted - (many * amountOf(give) - few * amountOf(back)));
    if (miss < wanted - NOISE && load <= lowRoom + NOISE && -load <= highRoom + NOISE)
      trades.push({ given: [give, many], returned: [back, few], miss });
  };
  const returnable = lotsOf(low);
  for (const give of lotsOf(high)) {
    const { size } = at(lots, give);
    const [amount, held] = [amountOf(give), plan.count(high, give)];
    consider(give, Math.min(held, Math.round(wanted / amount), plan.estimate(low, give)), give, 0);
    for (const back of returnable) {
      // Try giving one piece, and taking some of the other lot back as change.
      const change = Math.min(plan.count(low, back), Math.round((amount - wanted) / amountOf(back)));
      consider(give, 1, back, Math.max(1, change));
      // Try swapping equal loads, such as gold for copper, which works even when neither has room to spare.
      const ratio = size / at(lots, back).size;
      const even = Math.round(wanted / (amount - ratio * amountOf(back)));
      const many = Math.min(held, even, Math.floor(plan.count(low, back) / ratio + NOISE));
      consider(give, many, back, Math.ceil(many * ratio - NOISE));
    }
  }
  return trades.sort((a, b) => a.miss - b.miss);
}
