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
import { type GoodsLine, mergeKeyOf, portionOf } from './goods.js';
import { couldDo, type Leaving, type Lightening, leastLoss, lossOf, untied } from './least-loss.js';
import { Spares } from './spares.js';
import { type StowingPlan, stowing } from './stow.js';

/** Advice, with the data needed to offer it as a fix in an editor. */
export interface Advised {
  advice: Advice;
  /** Each suggested way to lighten the load: what to leave, and the load and status afterwards. */
  ways: Array<{ leaving: Leaving; after: Figures }>;
  stow?: StowingPlan;
  ridersLoad: number;
}

/** Works out the cheapest things to leave behind in order to reach the next lighter status. */
export function advise(subject: Carrier, system: System, result: Result, messages: Message[]): Advised | undefined {
  const { inventory, settings, address } = subject;
  const at = settings.positionOf('advice');
  if (result.capacity === null) {
    const reason = '“advice” needs a character with a capacity. Add a line such as “strength: 12”.';
    // When `advice` is a default it also reaches loot piles, which have no capacity, so do not warn.
    if (!address.page.shared.defaults.has('advice')) messages.push(warning('invalid-setting', at, reason));
    return undefined;
  }
  const ridersLoad = result.total - measure(subject, system).total;
  const figuresWithout = (leaving: Leaving): Figures =>
    measure({ inventory: { entries: without(inventory.entries, untied(leaving)) }, settings }, system, ridersLoad);
  const rank = rankOf(figuresWithout(new Map())) - 1;
  if (rank < 0) {
    const advice = { status: result.status, statusLabel: result.statusLabel, value: 0, leave: [] };
    return { advice, ways: [], ridersLoad };
  }
  if (!isWithin('plannedItems', inventory.entries.length, at, messages)) return undefined;

  const goal: Lightening = { subject, system, rank, budget: address.page.budget, figuresWithout };
  const spares = new Spares(inventory);
  // A beast has no essentials, such as a weapon or a spellbook, that it must keep.
  const sets: Essential[][] = isBeast(settings.character) ? [[]] : essentialsIn(inventory, spares.isSafe);
  const { best, other, essentials } = bestWays(sets, spares, goal);
  const inUse = sets[0]?.filter(({ isInUse }) => isInUse) ?? [];
  const stow = stowing({ subject, system, ridersLoad, rank }, (entry) => spares.movable(entry, inUse));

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
    ...(stow && { stow: stow.advice }),
  };
  const ways = [best, other].flatMap((leaving) => (leaving ? { leaving, after: figuresWithout(leaving) } : []));
  return { advice, ways, stow, ridersLoad };
}

interface Ways {
  /** The cheapest way that leaves only priced things. */
  best?: Leaving;
  /** A cheaper way, which leaves something heavy with no price. */
  other?: Leaving;
  /** The essentials that `best` gives up, if there is no other way. */
  essentials: string[];
}

function bestWays(sets: readonly Essential[][], spares: Spares, goal: Lightening): Ways {
  const cheapest = (kept: readonly Essential[][], withUnpriced = false): Leaving | undefined =>
    kept
      .flatMap((essentials) => spares.choices(essentials, withUnpriced))
      .flatMap((choice) => leastLoss(choice, goal) ?? [])
      .sort((a, b) => lossOf(a) - lossOf(b))[0];
  // The cheapest way overall usually keeps a weapon anyway. If it does, there is no need to try keeping each weapon in
  // turn.
  const sparing = (withUnpriced: boolean): Leaving | undefined => {
    const common = sets[0]?.filter((essential) => sets.every((set) => set.includes(essential))) ?? [];
    const found = cheapest([common], withUnpriced);
    const isSettled = !found || sets.length === 1 || sets.some((set) => isSpared(set, found));
    return isSettled ? found : cheapest(sets, withUnpriced);
  };

  const best = sparing(false);
  const unpriced = spares.hasHeavyUnpriced ? sparing(true) : undefined;
  const other = unpriced && (!best || lossOf(unpriced) < lossOf(best)) ? unpriced : undefined;
  if (best || other) return { best, other, essentials: [] };
  const [least] = sets.map((set) => sacrificeOf(set, spares, goal)).sort((a, b) => a.lost.length - b.lost.length);
  return { best: least && cheapest([least.kept]), essentials: least?.lost.map(({ what }) => what) ?? [] };
}

function isSpared(essentials: readonly Essential[], leaving: Leaving): boolean {
  return [...leaving].every(
    ([{ entry, pieces }, count]) =>
      count === 0 || essentials.every((each) => pieces - count >= (each.pieces.get(entry) ?? 0)),
  );
}

/** Splits the essentials into kept and lost. Each is kept, the most vital first, if the status can still be reached. */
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

/** Returns the entries in their original order, without the pieces that are left behind. */
function without(entries: readonly Entry[], leaving: Leaving): Entry[] {
  const rest = new Map<Entry | undefined, readonly Entry[]>();
  for (const [goods, count] of leaving) if (count > 0) rest.set(goods.entry, goods.entriesOf(goods.pieces - count));
  return entries.flatMap((entry) => {
    const pack = rest.get(entry.pack);
    // Put what remains of a pack at the position of its first part.
    if (pack) rest.set(entry.pack, []);
    return pack ?? rest.get(entry) ?? entry;
  });
}

/** Merges identical items into one line, even if they were kept in different places. */
function linesOf(leaving: Leaving): Portion[] {
  const alike = groupBy(
    [...leaving].filter(([, count]) => count > 0),
    ([{ entry }]) => mergeKeyOf({ ...entry, place: undefined }),
  );
  return [...alike.values()].map((like) => {
    const [goods] = like[0] as [GoodsLine, number];
    const count = sum(like, ([, pieces]) => pieces);
    return portionOf(goods, count);
  });
}
