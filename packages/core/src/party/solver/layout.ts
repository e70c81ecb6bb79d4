import { sum } from '../../basics/numbers.js';
import { at, indices, type Lot, NOISE, type Problem } from './problem.js';

const SLIVER = 0.01;

/** The order and sizes of the lots for one kind of bin: carriers or bags. */
export interface Queue {
  /** The order in which they should be taken. */
  readonly order: readonly number[];
  readonly sizes: readonly number[];
  /** Each lot's group of similar lots. If one lot does not fit, no larger one of its group will. */
  readonly groups: readonly number[];
  readonly groupCount: number;
}

/** Indexes and orderings that are computed once for a problem, and shared by all its plans. */
export class BinLayout {
  /** For each bin: itself, and every mount under it. */
  readonly bearers: number[][];
  readonly carriers: number[];
  readonly bags: number[];
  readonly forCarriers: Queue;
  readonly forBags: Queue;
  readonly #barred: Array<boolean[] | undefined>;

  constructor(readonly problem: Problem) {
    const { lots, pools, bins } = problem;
    const all = indices(bins);
    this.bearers = all.map((bin) => {
      const bearers = new Set([bin]);
      for (const rider of bearers)
        for (const mount of all) if (at(bins, mount).riders.includes(rider)) bearers.add(mount);
      return [...bearers];
    });
    this.carriers = all.filter((bin) => !at(bins, bin).isBag);
    this.bags = all.filter((bin) => at(bins, bin).isBag);

    this.#barred = bins.map(() => undefined);

    const ranked = (costOf: (lot: Lot) => number): number[] => {
      const costs = lots.map((lot) => Number(costOf(lot).toPrecision(9)));
      return indices(lots).sort((a, b) => at(costs, a) - at(costs, b) || at(lots, b).gain - at(lots, a).gain);
    };
    const supply = pools.map(() => 0);
    for (const { pool, size, quantity } of lots) supply[pool] = at(supply, pool) + size * quantity;
    // If a pool has too few pieces to fill one stack, they still cost the whole stack, so scale their size up.
    const sizeOf = ({ size, pool, isCoin }: Lot): number =>
      size > 0 && !isCoin ? size * Math.max(1, at(pools, pool).stack / at(supply, pool)) : size;
    const groups = new Map<string, number>();
    const groupOf = ({ pool, kind }: Lot): number => {
      const key = `${pool} ${kind}`;
      if (!groups.has(key)) groups.set(key, groups.size);
      return groups.get(key) as number;
    };
    this.forCarriers = {
      order: ranked((lot) => sizeOf(lot) / lot.gain),
      sizes: lots.map(({ size }) => size),
      groups: lots.map(groupOf),
      groupCount: groups.size,
    };

    // Putting a lot in a bag gains nothing if a carrier would take it anyway, except that it frees their room. So value
    // it by what would fill that room.
    let room = sum(this.carriers, (bin) => Math.min(at(bins, bin).weigh(new Float64Array(lots.length), 0).slack, 1e12));
    const last = this.forCarriers.order
      .map((lot) => at(lots, lot))
      .find((lot) => {
        room -= sizeOf(lot) * lot.quantity;
        return room < 0 && lot.size > 0;
      });
    const rate = last ? last.gain / sizeOf(last) : NOISE;
    const costInBag = (lot: Lot): number =>
      lot.size > 0 ? lot.pounds / Math.min(lot.gain, sizeOf(lot) * rate) : Number.MAX_VALUE / 2;
    this.forBags = {
      order: this.bags.length > 0 ? ranked(costInBag) : [],
      sizes: lots.map(({ pounds }) => pounds),
      groups: lots.map(() => 0),
      groupCount: 1,
    };
  }

  /** Whether a carrier seems unable to take any of a lot however much room there is, as with something bulky. */
  isBarred(carrier: number, lot: number): boolean {
    return (this.#barred[carrier] ?? this.#findBarred(carrier))[lot] as boolean;
  }

  #findBarred(carrier: number): boolean[] {
    const { lots, bins } = this.problem;
    const samples = [...new Map(lots.map(({ kind }, lot) => [kind, lot] as const).reverse()).values()];
    const refuses = (tried: readonly number[]): boolean => {
      const slivers = new Float64Array(lots.length);
      for (const lot of tried) slivers[lot] = SLIVER;
      return at(bins, carrier).weigh(slivers, 0).slack < 0;
    };
    // Most carriers can take every kind, so try all the samples at once before trying each.
    const kinds = refuses(samples) ? samples.filter((lot) => refuses([lot])).map((lot) => at(lots, lot).kind) : [];
    const barred = lots.map(({ kind }) => kinds.includes(kind));
    this.#barred[carrier] = barred;
    return barred;
  }
}
