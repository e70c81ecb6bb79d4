// Spares are the items that `advice` may suggest leaving behind.

import { groupBy } from '../basics/text.js';
import { isTransport } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import { isWearable, wornArmour } from '../systems/kit/index.js';
import { type Goods, goodsOf, isKept, isWhole } from './goods.js';

/** Goods of which up to `most` pieces may be left behind. */
export interface Spare {
  goods: Goods;
  most: number;
}

/**
 * What advice may name: nothing that is worn, has no price, is marked to keep, or holds something else. A pack may be
 * left in parts or whole, so a list with one gives two choices of spares.
 */
export function sparesIn({ entries, hidden }: Inventory): Spare[][] {
  const holders = new Set([...entries, ...[...hidden.values()].flat()].map(({ container }) => container));
  const worn = wornIn(entries);
  const isWorn = (entry: Entry): boolean =>
    entry.place === 'worn' || (entry.item.kind === 'jewellery' && isWearable(entry));
  const isNeeded = (entry: Entry): boolean =>
    isWorn(entry) || isKept(entry) || holders.has(entry) || isTransport(entry.item);
  const spare = (goods: Goods): Spare[] => {
    const most =
      goods.price === undefined || isNeeded(goods.entry) ? 0 : goods.pieces - (worn.has(goods.entry) ? 1 : 0);
    return most > 0 ? [{ goods, most }] : [];
  };
  const singly = entries.filter((entry) => !standsForPack(entry)).flatMap((entry) => spare(goodsOf(entry)));
  const packs = [...groupBy(entries, ({ pack }) => pack)].flatMap(([pack, parts]) =>
    pack && isWhole(pack, parts) && !parts.some((part) => isNeeded(part) || worn.has(part))
      ? spare(goodsOf(pack, parts))
      : [],
  );
  const others = singly.filter(({ goods: { entry } }) => !packs.some(({ goods }) => goods.entry === entry.pack));
  return packs.length > 0 ? [singly, [...others, ...packs]] : [singly];
}

/** Whether a part can be left only with its whole pack: it is the bag, or the pack has a stated weight or cost. */
function standsForPack({ item, pack }: Entry): boolean {
  return Boolean(pack && (pack.weightStated || pack.costs || item.baseId === pack.item.contents?.[0]?.item.baseId));
}

/** The entries of which one piece is worn without being said to be: the first armour, outfit, cloak and so on. */
function wornIn(entries: readonly Entry[]): Set<Entry | undefined> {
  const partOf = ({ item }: Entry): string => (item.wornOn && item.wornOn !== 'own' ? item.wornOn : item.baseId);
  const clothes = entries.filter(({ item }) => item.kind === 'clothing');
  const wornOn = (part: string): Entry | undefined =>
    clothes.find((entry) => partOf(entry) === part && entry.place === 'worn') ??
    clothes.find((entry) => partOf(entry) === part && isWearable(entry));
  return new Set([wornArmour(entries), ...clothes.map((entry) => wornOn(partOf(entry)))]);
}
