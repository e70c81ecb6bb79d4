import type { Catalogue } from '../../catalogue/catalogue.js';
import type { Item } from '../../catalogue/item.js';
import { keyOf } from '../../catalogue/words.js';
import type { Entry } from '../../model/entry.js';
import { blankPhrase } from '../resolve/phrase.js';
import type { Listing } from './listing.js';

export interface Unpacked {
  /** Each with its share of a weight that was stated for the pack. */
  parts: Array<{ listing: Listing; pounds?: number }>;
  /** Only a few of the pack's usual contents are listed under it, and they replace the whole set. */
  isSparse: boolean;
}

/** A pack's usual contents, unless the author has listed what is in this one. */
export function partsOfPack(
  { phrase, locate }: Listing,
  pack: Entry,
  listed: readonly Listing[],
  catalogue: Catalogue,
): Unpacked {
  const current = (item: Item): Item => {
    const redefined = catalogue.isOwn(keyOf(item.name)) ? catalogue.get(keyOf(item.name)) : undefined;
    return redefined && !redefined.contents ? redefined : item;
  };
  const usual = (phrase.item?.contents ?? []).map(({ item, quantity }) => ({ item: current(item), quantity }));
  const isListed = ({ item }: { item: Item }): boolean =>
    listed.some((each) => each.phrase.item?.baseId === item.baseId);
  const repeated = usual.filter(isListed).length;
  const kept =
    repeated === 0 ? usual : usual.slice(0, 1).filter((part) => part.item.kind === 'container' && !isListed(part));

  const parts = kept.map(({ item, quantity }, index) => {
    // A figure stated for the whole pack goes on its first part.
    const share = (value: number): number => (index === 0 ? value : 0);
    const costs =
      pack.costs &&
      Object.fromEntries(Object.entries(pack.costs).map(([id, cost]) => [id, { value: share(cost), each: false }]));
    const part = blankPhrase([phrase], { name: item.name, item, quantity: quantity * pack.quantity, facts: { costs } });
    return {
      listing: { phrase: part, locate },
      pounds: repeated === 0 && (pack.weightStated || pack.pounds > 0) ? share(pack.pounds) : undefined,
    };
  });
  return { parts, isSparse: repeated > 0 && repeated * 2 < usual.length };
}
