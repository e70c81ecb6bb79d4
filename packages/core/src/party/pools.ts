// A pool is a set of goods that a system counts together, as when all coins fill the same slots. Systems do not
// declare their pools, so this file infers them by scoring sample quantities. They only guide the solver's estimates.

import { sum } from '../basics/numbers.js';
import { groupBy } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import { limits } from '../model/limits.js';
import type { System } from '../model/system.js';
import { totalOf } from '../score/measure.js';
import type { ScoreInput } from '../score/score.js';
import type { GoodsLine } from './goods.js';
import { greatest } from './solver/fitter.js';
import type { Pool } from './solver/problem.js';

/** A sample size large enough to hide rounding and free allowances. Every usual stack size divides it. */
const MANY = 12_000;
const SLIVER = 0.01;
/** How many of the stacks found so far are tested to see whether a lot shares them. */
const MOST_TRIED = 3;
/** Free room is measured to within this fraction of a stack. */
const GRAIN = 1 / 20;
const MOST_GRAINS = 1000;
/** The most items that may be scored to measure every stack's free room on every carrier. */
const MOST_WORK = 100_000;

type LoadOf = (entries: readonly Entry[]) => number;

/** How the system seems to count a line of goods, as found by scoring samples of it. */
export interface Probe {
  goods: GoodsLine;
  /** The average load of one piece when there are many. */
  size: number;
  /** The load of a list that has this line's pieces and nothing else. */
  alone: number;
  /** The load of a stack, or 0 if they do not stack. */
  stack: number;
  roundsUp: boolean;
}

/** Groups the goods into pools by scoring samples of them. */
export function poolsOf(
  goods: readonly GoodsLine[],
  carriers: readonly [ScoreInput, ...ScoreInput[]],
  system: System,
): Array<Pool & { probes: Probe[] }> {
  const loadOn =
    ({ settings }: ScoreInput, own: readonly Entry[]): LoadOf =>
    (entries) =>
      totalOf(own.concat(entries), settings, system);
  const loadOf = loadOn(carriers[0], []);
  const probes = goods.map((each) => probe(each, loadOf));
  const carried = new Set(carriers.flatMap(({ inventory }) => inventory.entries.map(({ item }) => item.id)));
  // A single piece that shares its stack with nothing always costs the whole stack, so treat it as not stacking.
  const stacks = stacksOf(probes, loadOf).filter(
    ([{ goods, roundsUp }, other]) => other || !roundsUp || goods.pieces > 1 || carried.has(goods.entry.item.id),
  );
  const stacked = new Set(stacks.flat());
  const plain = probes
    .filter((each) => !stacked.has(each))
    .map((each) => ({ ...each, stack: 0, size: Math.max(each.size, each.alone / each.goods.pieces) }));
  const kinds = groupBy(plain, ({ goods }) => scoringKindOf(goods.entry));

  const inLists = carriers.map((carrier) => freeRoomIn(loadOn(carrier, carrier.inventory.entries)));
  const inNothing = freeRoomIn(loadOf);
  /**
   * A cheaper estimate of free room, which scores only each carrier's copies of the same item and not the whole list.
   */
  const besideLike = (sample: Probe): number[] => {
    const bare = inNothing(sample);
    return carriers.map((carrier) => {
      const like = carrier.inventory.entries.filter(({ item }) => item.id === sample.goods.entry.item.id);
      return like.length > 0 ? freeRoomIn(loadOn(carrier, like))(sample) : bare;
    });
  };
  const listed = sum(carriers, ({ inventory }) => inventory.entries.length);
  const lesser = new Set<Probe[]>(stacks.toSorted((a, b) => priorityOf(b) - priorityOf(a)).slice(MOST_WORK / listed));
  const poolOf = (members: Probe[]): Pool & { probes: Probe[] } => {
    const sample = members.find(({ size }) => size > 0);
    if (!sample) return { probes: members, stack: 0, free: carriers.map(() => 0) };
    const free = lesser.has(members) ? besideLike(sample) : inLists.map((freeRoom) => freeRoom(sample));
    return { probes: members, stack: sample.stack, free };
  };
  // Kinds with the same amount of free room are assumed to share it, like items that all go in one backpack.
  const alike = groupBy([...kinds.values()].map(poolOf), (pool) => (pool.free.some(Boolean) ? pool.free.join() : pool));
  return [
    ...stacks.map(poolOf),
    ...[...alike.values()].map((pools) => ({
      stack: 0,
      free: pools[0]?.free ?? [],
      probes: pools.flatMap(({ probes }) => probes),
    })),
  ];
}

/** Finds how much of some goods can be added to a list without raising its load. */
function freeRoomIn(loadOf: LoadOf): (sample: Probe) => number {
  const before = loadOf([]);
  // Goods that do not stack usually have the same free room, so the last answer is the next first guess.
  let lastPlain = 1;
  return (sample) => {
    const grain = sample.stack ? sample.stack * GRAIN : 1;
    const isFree = (grains: number): boolean => loadOf(sized(sample, grains * grain)) === before;
    if (!isFree(1)) return 0;
    const guess = sample.stack ? 2 : lastPlain;
    const grains = 1 + greatest(guess - 1, MOST_GRAINS - 1, (more) => isFree(1 + more));
    if (!sample.stack) lastPlain = grains;
    return grain * grains;
  };
}

/** Ranks stacks for exact measuring, when there is no time for all: coins first, then those with the most lots. */
function priorityOf(stack: readonly Probe[]): number {
  return stack.length + (stack.some(({ goods }) => goods.entry.item.kind === 'coin') ? limits.haulThings : 0);
}

/** A key that is equal for entries which a system probably treats alike, apart from their weight. */
export function scoringKindOf({ item: { kind, baseId }, place, bulk }: Entry): string {
  return `${kind === 'armour' ? baseId : kind} ${place} ${bulk}`;
}

/** Entries for the quantity of some goods, fractional if need be, whose load is `wanted`. */
function sized({ goods, size }: Pick<Probe, 'goods' | 'size'>, wanted: number): readonly Entry[] {
  return goods.entriesOf(wanted / size);
}

function probe(goods: GoodsLine, loadOf: LoadOf): Probe {
  const { pieces, entriesOf } = goods;
  const [alone, many] = [loadOf(entriesOf(pieces)), loadOf(entriesOf(MANY))];
  const plain = { goods, size: many / MANY, alone, stack: 0, roundsUp: false };
  if (many === 0 || (pieces === 1 && Math.abs(plain.size - alone) < 1e-9)) return plain;
  // `MANY` pieces fill whole stacks, so they show no rounding. Scoring a tiny fraction of a piece shows what it rounds
  // up to.
  const least = loadOf(entriesOf(SLIVER));
  if (least > 0 && Math.abs(plain.size * SLIVER - least) < 2e-6) return plain;
  const size = Math.max(0, loadOf(entriesOf(2 * MANY)) - many) / MANY;
  const [stack, roundsUp] = [least || 1, least > 0];
  const stacks = (size * pieces) / stack;
  const isStacked = roundsUp
    ? Math.abs(Math.ceil(stacks - 1e-6) * stack - alone) < 1e-6
    : size < 1 || stacks - alone < 1;
  return { goods, size, alone, stack: size > 0 && isStacked ? stack : 0, roundsUp };
}

/** Groups the lots that share stacks. Two lots do if a part-stack of each, scored together, costs one stack. */
function stacksOf(probes: readonly Probe[], loadOf: LoadOf): Array<[Probe, ...Probe[]]> {
  const stacks: Array<[Probe, ...Probe[]]> = [];
  for (const each of probes.filter(({ stack }) => stack > 0)) {
    const { item } = each.goods.entry;
    const part = each.stack * (each.roundsUp ? 0.4 : 0.6);
    const likeness = ([{ goods }, other]: [Probe, ...Probe[]]): number =>
      (goods.entry.item === item ? 4 : 0) + (other ? 2 : 0) + (goods.entry.item.kind === item.kind ? 1 : 0);
    const found = stacks
      .filter(([{ stack, roundsUp }]) => stack === each.stack && roundsUp === each.roundsUp)
      .sort((a, b) => likeness(b) - likeness(a))
      .slice(0, MOST_TRIED)
      .find(([first]) => loadOf([...sized(first, part), ...sized(each, part)]) === each.stack);
    if (found) found.push(each);
    else stacks.push([each]);
  }
  return stacks;
}
