import { sum } from '../basics/numbers.js';
import { groupBy } from '../basics/text.js';
import { isBeast } from '../model/character.js';
import type { Entry } from '../model/entry.js';
import { isWithin } from '../model/limits.js';
import { type Message, warning } from '../model/messages.js';
import type { Advice, Portion, Way } from '../model/plan.js';
import type { Result } from '../model/result.js';
import type { System } from '../model/system.js';
import { type Figures, measure } from '../score/measure.js';
import type { Carrier } from '../sheets/carrier.js';
import { rankOf } from './bins.js';
import { type Essential, essentialsIn } from './essentials.js';
import { type Goods, likenessOf, portionOf } from './goods.js';
import { couldDo, type Leaving, type Lightening, leastLoss, lossOf } from './least-loss.js';
import { Spares } from './spares.js';

/** Advice, with what a fix needs in order to write it down. */
export interface Advised {
  advice: Advice;
  /** Each way that it gives: what to leave, and the figures then. */
  ways: Array<{ leaving: Leaving; after: Figures }>;
  ridersLoad: number;
}

/** What to leave, at the least loss, to reach the next lighter status. */
export function advise(subject: Carrier, system: System, result: Result, messages: Message[]): Advised | undefined {
  const { inventory, settings, address } = subject;
  const at = settings.positionOf('advice');
  if (result.capacity === null) {
    const reason = '“advice” needs a capacity to go by. Add a line such as “strength: 12”.';
    // When `advice` is a default it also reaches loot piles, which have no capacity, so do not warn.
    if (!address.page.shared.defaults.has('advice')) messages.push(warning('invalid-setting', at, reason));
    return undefined;
  }
  const ridersLoad = result.total - measure(subject, system).total;
  const figuresWithout = (leaving: Leaving): Figures =>
    measure({ inventory: { entries: without(inventory.entries, leaving) }, settings }, system, ridersLoad);
  const rank = rankOf(figuresWithout(new Map())) - 1;
  if (rank < 0) {
    const advice = { status: result.status, statusLabel: result.statusLabel, value: 0, leave: [] };
    return { advice, ways: [], ridersLoad };
  }
  if (!isWithin('plannedItems', inventory.entries.length, at, messages)) return undefined;

  const goal: Lightening = { subject, system, rank, budget: address.page.budget, figuresWithout };
  const spares = new Spares(inventory);
  // A mule needs none of what it carries.
  const sets: Essential[][] = isBeast(settings.character) ? [[]] : essentialsIn(inventory, spares.isSafe);
  const cheapest = (kept: readonly Essential[][], withUnpriced = false): Leaving | undefined =>
    kept
      .flatMap((essentials) => spares.choices(essentials, withUnpriced))
      .flatMap((choice) => leastLoss(choice, goal) ?? [])
      .sort((a, b) => lossOf(a) - lossOf(b))[0];

  // The cheapest way of all usually leaves a weapon in hand, which saves trying each as the one to keep.
  const sparing = (withUnpriced: boolean): Leaving | undefined => {
    const common = sets[0]?.filter((essential) => sets.every((set) => set.includes(essential))) ?? [];
    const found = cheapest([common], withUnpriced);
    return !found || sets.length === 1 || sets.some((set) => isSpared(set, found))
      ? found
      : cheapest(sets, withUnpriced);
  };

  let best = sparing(false);
  const unpriced = spares.hasHeavyUnpriced ? sparing(true) : undefined;
  const other = unpriced && (!best || lossOf(unpriced) < lossOf(best)) ? unpriced : undefined;
  let essentials: string[] = [];
  if (!best && !other) {
    const [least] = sets.map((set) => sacrificeOf(set, spares, goal)).sort((a, b) => a.lost.length - b.lost.length);
    best = least && cheapest([least.kept]);
    essentials = least?.lost.map(({ what }) => what) ?? [];
  }

  const wayOf = (leaving: Leaving): Way => {
    const { status } = figuresWithout(leaving);
    return {
      status: status?.id ?? null,
      statusLabel: status?.label ?? null,
      value: lossOf(leaving),
      leave: linesOf(leaving),
    };
  };
  const advice: Advice = {
    ...(best ? wayOf(best) : { status: null, statusLabel: null, value: 0, leave: [] }),
    ...(best && essentials.length > 0 && { essentials }),
    ...(other && { otherwise: wayOf(other) }),
  };
  const ways = [best, other].flatMap((leaving) => (leaving ? { leaving, after: figuresWithout(leaving) } : []));
  return { advice, ways, ridersLoad };
}

function isSpared(essentials: readonly Essential[], leaving: Leaving): boolean {
  return [...leaving].every(
    ([{ entry, pieces }, count]) =>
      count === 0 || essentials.every((each) => pieces - count >= (each.pieces.get(entry) ?? 0)),
  );
}

/** Keeps each essential in turn, the most vital first, for as long as the status is still in reach. */
function sacrificeOf(
  all: readonly Essential[],
  spares: Spares,
  goal: Lightening,
): Record<'kept' | 'lost', Essential[]> {
  const [kept, lost]: [Essential[], Essential[]] = [[], []];
  for (const essential of all) {
    const isInReach = spares.choices([...kept, essential]).some((choice) => couldDo(choice, goal));
    (isInReach ? kept : lost).push(essential);
  }
  return { kept, lost };
}

/** A list in its own order, less what is left behind. */
function without(entries: readonly Entry[], leaving: Leaving): Entry[] {
  const rest = new Map<Entry | undefined, readonly Entry[]>();
  for (const [goods, count] of leaving) if (count > 0) rest.set(goods.entry, goods.entriesOf(goods.pieces - count));
  return entries.flatMap((entry) => {
    const pack = rest.get(entry.pack);
    // What remains of a pack takes the place of its first part.
    if (pack) rest.set(entry.pack, []);
    return pack ?? rest.get(entry) ?? entry;
  });
}

/** Merges identical items into one line, even if they were kept in different places. */
function linesOf(leaving: Leaving): Portion[] {
  const alike = groupBy(
    [...leaving].filter(([, count]) => count > 0),
    ([{ entry }]) => likenessOf({ ...entry, place: undefined }),
  );
  return [...alike.values()].map((like) => {
    const [goods] = like[0] as [Goods, number];
    const count = sum(like, ([, pieces]) => pieces);
    return portionOf(goods, count);
  });
}
