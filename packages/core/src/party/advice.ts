import { sum } from '../basics/numbers.js';
import { groupBy } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import { isWithin } from '../model/limits.js';
import { type Message, warning } from '../model/messages.js';
import type { Advice, Portion } from '../model/plan.js';
import type { Result } from '../model/result.js';
import type { System } from '../model/system.js';
import { type Figures, measure } from '../score/measure.js';
import { rankOf } from './bins.js';
import type { Carrier } from './carrier.js';
import { type Goods, likenessOf, portionOf } from './goods.js';
import { type Leaving, leastLoss, lossOf } from './least-loss.js';
import { sparesIn } from './spares.js';

/** What to leave, at the least loss, to reach the next lighter status. */
export function advise(subject: Carrier, system: System, result: Result, messages: Message[]): Advice | undefined {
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
  if (rank < 0) return { status: result.status, statusLabel: result.statusLabel, value: 0, leave: [] };
  if (!isWithin('plannedItems', inventory.entries.length, at, messages)) return undefined;

  const [best] = sparesIn(inventory)
    .flatMap(
      (spares) => leastLoss(spares, { subject, system, rank, budget: address.page.budget, figuresWithout }) ?? [],
    )
    .sort((a, b) => lossOf(a) - lossOf(b));
  if (!best) return { status: null, statusLabel: null, value: 0, leave: [] };
  const { status } = figuresWithout(best);
  return { status: status?.id ?? null, statusLabel: status?.label ?? null, value: lossOf(best), leave: linesOf(best) };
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
