// The haul is the loot listed in a party's own block, which is to be shared among its members.

import { sum } from '../basics/numbers.js';
import { groupBy } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import type { System } from '../model/system.js';
import { strengthened } from '../score/strength.js';
import type { Sheet } from './carrier.js';
import { type Goods, goodsOf, isKept, isWhole, likenessOf, scaled } from './goods.js';

/** Everything in a party's own list, with its bags of holding emptied. */
export function listedIn({ inventory: { entries, hidden } }: Sheet): Entry[] {
  return entries.flatMap((entry) => [entry, ...(hidden.get(entry) ?? [])]);
}

/**
 * The haul as goods to share. A chest is separated from its contents, a pack stays whole, and identical lines merge.
 */
export function haulOf(party: Sheet, system: System): Goods[] {
  const listed = listedIn(party);
  const packs = groupBy(listed, ({ pack }) => pack);
  const lines = groupBy(listed, (entry) =>
    entry.pack && isWhole(entry.pack, packs.get(entry.pack) ?? []) ? entry.pack : likenessOf(loose(entry)),
  );
  return [...lines].map(([key, entries]) => {
    if (typeof key !== 'string') return goodsOf(key, entries.map(loose));
    const first = loose(entries[0] as Entry);
    const entry = scaled(
      first,
      sum(entries, ({ quantity }) => quantity),
      first.quantity,
    );
    // An item that sets Strength must not raise its taker's capacity, since they have not attuned to it yet.
    if (strengthened({ ...party.settings.character, strength: 0 }, [entry], system).by)
      return { ...goodsOf({ ...entry, unattuned: true }), note: 'unattuned' };
    return { ...goodsOf(entry), note: entry.place };
  });
}

/** An entry as it would be on a line of its own at the end of somebody's list. Only a plain `(stored)` goes with it. */
function loose(entry: Entry): Entry {
  const place = entry.place === 'stored' && !entry.container && !entry.pack ? 'stored' : undefined;
  return { ...entry, place, container: undefined, pack: undefined, keep: isKept(entry) };
}

/**
 * The solver's gain for one piece of each of the goods. It is the price, raised to give this order of priority: bags of
 * holding (they make room), items marked to keep, items with no price, then the rest.
 */
export function gainsOf(haul: readonly Goods[]): number[] {
  const gains = haul.map(({ price }) => price ?? 0);
  for (const comesFirst of [
    ({ price }: Goods) => price === undefined,
    ({ entry }: Goods) => isKept(entry),
    ({ entry }: Goods) => Boolean(entry.item.holds),
  ]) {
    const below = (goods: Goods, lot: number): number => (comesFirst(goods) ? goods.price : gains[lot]) ?? 0;
    const rest = 1 + sum(haul.entries(), ([lot, goods]) => below(goods, lot) * goods.pieces);
    for (const [lot, goods] of haul.entries()) if (comesFirst(goods)) gains[lot] = rest + (goods.price ?? 0);
  }
  return gains;
}
