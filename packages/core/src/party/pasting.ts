// Gives each part of a plan a text that can be pasted into a list, and is read there as the same thing.

import type { Entry } from '../model/entry.js';
import type { Portion } from '../model/plan.js';
import type { System } from '../model/system.js';
import { totalOf } from '../score/measure.js';
import type { Carrier } from '../sheets/carrier.js';
import { writeEntry } from '../write/entry.js';
import { type GoodsLine, portionOf, priceOf, scaled } from './goods.js';

/** Some pieces as they would be on a line of their carrier's list. In a bag of holding, they have no place of their own. */
export function asWritten({ entry, pieces }: GoodsLine, count: number, into?: string): Entry {
  const place = into ? undefined : entry.place;
  return { ...scaled(entry, count, pieces), place, container: undefined, assignedTo: undefined };
}

export function pasteablePortion(
  goods: GoodsLine,
  count: number,
  party: Carrier,
  system: System,
  into?: string,
): Portion {
  const text = pasteableText(asWritten(goods, count, into), party, system);
  return { ...portionOf(goods, count, into), ...(text && { text }) };
}

/** An entry with its price, and with its weight unless stating that would change its load, as it can under `adnd`. */
function pasteableText(entry: Entry, { settings, address }: Carrier, system: System): string | undefined {
  const { item, known, pounds, weightStated, place } = entry;
  if (item.kind === 'coin' && !weightStated) return undefined;
  const loadOf = (each: Entry): number => totalOf([each], settings, system);
  const weighed = { ...entry, weightStated: true };
  const addsWeight = !weightStated && known && pounds > 0 && !item.contents && loadOf(weighed) === loadOf(entry);
  const full = { ...(addsWeight ? weighed : entry), price: item.kind === 'coin' ? undefined : priceOf(entry) };
  // An unknown item is given as typed, since the writer would turn our guess at its weight into a fact.
  if (!known && !weightStated && !entry.costs) return undefined;
  const destination = { settings, read: (text: string) => address.page.document.readEdited(address.index, text) };
  const where = place === 'easy-access' ? 'in hand' : place;
  return writeEntry(full, destination, where) ?? writeEntry(entry, destination, where);
}
