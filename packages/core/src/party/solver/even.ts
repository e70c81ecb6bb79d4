// Decides who carries what, once the solver has decided what is taken. Bags and beasts are loaded first, and the rest
// is dealt to the people so that their loads, or the worth of their shares, are as even as can quickly be found.

import { sum } from '../../basics/numbers.js';
import { exchange, type Fairness, levelOf } from './exchange.js';
import { pour } from './fill.js';
import { ExactFitter } from './fitter.js';
import type { BinPlan } from './plan.js';
import { at, indices } from './problem.js';

/** The search for equal loads stops once it has worked out the cost of this many items. */
const WORK = 300_000;
/** If dealing all the lots at once fails, they are dealt one by one, but only if there are at most this many. */
const MOST_SINGLY = 60;

export interface Dealing extends Fairness {
  /** The bags and the beasts, as two groups in the order that they are to be loaded. */
  holds: ReadonlyArray<readonly number[]>;
  /** Whether bags and beasts get a lot before the people do. If not, they get only what the people cannot carry. */
  isFreight(lot: number): boolean;
}

/** A plan that takes exactly what `start` takes, shared out more fairly. */
export function evenOut(start: BinPlan, dealing: Dealing): BinPlan {
  const { lots } = start.layout.problem;
  const fitter = new ExactFitter(start.layout);
  fitter.allow(WORK);
  const isCoin = (lot: number): number => Number(at(lots, lot).isCoin);
  const taken = indices(lots)
    .filter((lot) => at(start.left, lot) < at(lots, lot).quantity)
    .sort((a, b) => isCoin(a) - isCoin(b) || dealing.amountOf(b) - dealing.amountOf(a));
  const heaviestFirst = taken.toSorted((a, b) => isCoin(a) - isCoin(b) || at(lots, b).size - at(lots, a).size);

  let plan = dealAgain(start, fitter, dealing, taken);
  if (!plan && taken.some((lot, place) => lot !== heaviestFirst[place]))
    plan = dealAgain(start, fitter, dealing, heaviestFirst);
  if (!plan) {
    // The haul only just fits, so keep the solver's packing and improve it a little at a time.
    plan = dealAgain(start, fitter, dealing, taken.filter(isCoin)) ?? start.copy();
    for (const lot of taken.length > MOST_SINGLY ? [] : taken) plan = dealAgain(plan, fitter, dealing, [lot]) ?? plan;
  }
  fitter.check(plan, indices(plan.shares));
  exchange(plan, fitter, dealing);
  return plan;
}

/** Takes some lots out and deals them in the order given. Returns undefined if they no longer all fit. */
function dealAgain(
  start: BinPlan,
  fitter: ExactFitter,
  dealing: Dealing,
  group: readonly number[],
): BinPlan | undefined {
  const plan = start.copy();
  const bins = indices(plan.shares);
  for (const bin of bins) for (const lot of group) plan.put(bin, lot, -plan.count(bin, lot));
  const isDealt = (lot: number): boolean => !fitter.isSpent && deal(plan, fitter, dealing, lot, at(start.left, lot));
  return fitter.check(plan, bins) && group.every(isDealt) ? plan : undefined;
}

/** Hands out a lot until only `unwanted` pieces are left, and returns whether they all fitted. */
function deal(plan: BinPlan, fitter: ExactFitter, dealing: Dealing, lot: number, unwanted: number): boolean {
  const waiting = (): number => at(plan.left, lot) - unwanted;
  const offer = (takers: readonly number[]): void => {
    const roomiest = takers.toSorted((a, b) => plan.room(b) - plan.room(a));
    if (waiting() > 0) pour(plan, fitter, lot, roomiest, waiting());
  };
  if (dealing.isFreight(lot)) dealing.holds.forEach(offer);
  for (const [person, count] of fairCounts(plan, dealing, lot, waiting())) fitter.load(plan, person, lot, count);
  // The counts are estimates, so some pieces may not have fitted. Offer those to everyone else.
  [dealing.people, ...dealing.holds].forEach(offer);
  return waiting() === 0;
}

/** Returns how many of `count` pieces each person gets, if each piece goes to whoever has least and has room. */
function fairCounts(
  plan: BinPlan,
  dealing: Dealing,
  lot: number,
  count: number,
): Array<[person: number, count: number]> {
  const [amount, step] = [dealing.amountOf(lot), dealing.stepOf(lot)];
  const hands = dealing.people.map((person) => ({
    person,
    level: levelOf(plan, dealing, person),
    scale: dealing.scaleOf(person),
    room: count > 0 ? plan.estimate(person, lot) : 0,
    count: 0,
  }));
  const rise = ({ level, scale }: (typeof hands)[number]): number => level + (amount * step) / scale / 2;
  for (let left = count; left > 0; ) {
    const open = hands.filter((hand) => hand.count < hand.room);
    if (open.length === 0) break;
    const lowest = open.reduce((least, hand) => (rise(hand) < rise(least) ? hand : least));
    // The person with the least will get at least a proportional part of what is left, so give them that many pieces at
    // once.
    const owed = amount > 0 ? Math.floor((left * lowest.scale) / sum(open, ({ scale }) => scale) / step) * step : left;
    const given = Math.min(Math.max(owed, step), left, lowest.room - lowest.count);
    lowest.count += given;
    lowest.level += (given * amount) / lowest.scale;
    left -= given;
  }
  const most = hands.toSorted((a, b) => b.count - a.count)[0];
  for (const hand of hands) {
    const isSliver = hand.count * amount < dealing.tolerance * hand.scale;
    if (!most || hand === most || !isSliver || most.count + hand.count > most.room) continue;
    [most.count, hand.count] = [most.count + hand.count, 0];
  }
  return hands.flatMap(({ person, count: given }) => (given > 0 ? [[person, given]] : []));
}
