// The haul is the loot listed in a party's own block, which is to be shared among its members.

import { sum } from '../basics/numbers.js';
import { groupBy } from '../basics/text.js';
import { isQuiverOfHolding } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import type { System } from '../model/system.js';
import { type Figures, measure } from '../score/measure.js';
import { strengthened } from '../score/strength.js';
import type { Sheet } from '../sheets/carrier.js';
import { type Goods, goodsOf, isKept, isSpecial, isWhole, likenessOf, scaled } from './goods.js';
import { LEAST_GAIN } from './lots.js';
import type { Member } from './members.js';

/** Everything in a party's own list, with its bags of holding emptied. */
export function listedIn({ inventory: { entries, hidden } }: Sheet): Entry[] {
  return entries.flatMap((entry) => [entry, ...(hidden.get(entry) ?? [])]);
}

/**
 * The haul as goods to share. A chest is separated from its contents, a pack stays whole, and identical lines merge.
 */
export function haulOf(party: Sheet, members: readonly Member[], system: System): Goods[] {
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
    const carried: Entry = changesOnlySpeed(entry, members, system) ? { ...entry, place: 'stored' } : entry;
    return { ...goodsOf(carried), note: carried.place };
  });
}

/** An entry as it would be on a line of its own at the end of somebody's list. Only a plain `(stored)` goes with it. */
function loose(entry: Entry): Entry {
  const place = entry.place === 'stored' && !entry.container && !entry.pack ? 'stored' : undefined;
  return { ...entry, place, container: undefined, pack: undefined, keep: isKept(entry) };
}

/** Whether wearing it would change a member's speed and nothing else, as plate does a weak one's. Nobody is made to. */
function changesOnlySpeed(entry: Entry, members: readonly Member[], system: System): boolean {
  const isWorn = entry.item.kind === 'armour' || (entry.item.kind === 'clothing' && entry.attunement === true);
  if (!isWorn || entry.place) return false;
  const one = scaled(entry, 1, entry.quantity);
  return members.some(({ subject: { inventory, settings } }) => {
    const withOne = (place?: 'stored'): Figures =>
      measure({ inventory: { entries: [...inventory.entries, { ...one, place }] }, settings }, system);
    const [worn, stored] = [withOne(), withOne('stored')];
    return worn.speed !== stored.speed && worn.total === stored.total && worn.status?.id === stored.status?.id;
  });
}

/** Whether it gets room before anything with a price. */
export function comesFirst({ entry, price }: Goods): boolean {
  return isKept(entry) || (price === undefined && isSpecial(entry));
}

/**
 * The solver's gain for one piece of each of the goods. It is the price, raised to give this order of priority: bags of
 * holding (they make room), items marked to keep, special items with no price, then the rest.
 */
export function gainsOf(haul: readonly Goods[]): number[] {
  // An ordinary thing with no price may be worth something, so it comes before what is known to be worthless.
  const gains = haul.map(({ price }) => price ?? 2 * LEAST_GAIN);
  for (const isAbove of [
    comesFirst,
    ({ entry }: Goods) => isKept(entry),
    ({ entry: { item } }: Goods) => Boolean(item.holds) && !isQuiverOfHolding(item),
  ]) {
    const below = (goods: Goods, lot: number): number => (isAbove(goods) ? goods.price : gains[lot]) ?? 0;
    const rest = 1 + sum(haul.entries(), ([lot, goods]) => below(goods, lot) * goods.pieces);
    for (const [lot, goods] of haul.entries()) if (isAbove(goods)) gains[lot] = rest + (goods.price ?? 0);
  }
  return gains;
}
