import { flatMap } from '../basics/lists.js';
import { sum } from '../basics/numbers.js';
import { groupBy } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import type { Carrier } from '../sheets/carrier.js';
import { isWhole, priceOf } from './goods.js';

/** Something that has one price: an entry, or a pack with the entries that it was opened into. */
export interface Thing {
  entry: Entry;
  parts: readonly Entry[];
}

/** Returns every carried entry, including the contents of bags of holding. */
export function carriedIn({ entries, hidden }: Inventory): readonly Entry[] {
  return hidden.size === 0 ? entries : flatMap(entries, (entry) => [entry, ...(hidden.get(entry) ?? [])]);
}

/** Puts each pack together again, if it is whole or has a price of its own. */
export function thingsOf(entries: readonly Entry[]): Thing[] {
  return flatMap(
    groupBy(entries, (entry) => entry.pack ?? entry),
    ([entry, parts]) =>
      entry === parts[0] || entry.price !== undefined || isWhole(entry, parts)
        ? [{ entry, parts }]
        : parts.map((part) => ({ entry: part, parts: [part] })),
  );
}

/** The worth in gold pieces of everything carried that has a price. A rider's gear counts, as it does in the load. */
export function worthCarried({ inventory, riders }: Carrier): number {
  const carried = carriedIn(inventory);
  const priced = carried.some(({ pack }) => pack) ? thingsOf(carried).map(({ entry }) => entry) : carried;
  return sum([sum(priced, (entry) => (priceOf(entry) ?? 0) * entry.quantity), ...riders.map(worthCarried)], Number);
}
