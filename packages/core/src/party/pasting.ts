// Gives each part of a plan a text that can be pasted into a list, and is read there as the same thing.

import type { Entry } from '../model/entry.js';
import type { Portion } from '../model/plan.js';
import type { System } from '../model/system.js';
import { totalOf } from '../score/measure.js';
import type { Carrier } from '../sheets/carrier.js';
import { builtInSystems } from '../systems/index.js';
import { type Destination, writeEntry } from '../write/entry.js';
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
  const { item, known, pounds, weightStated } = entry;
  if (item.kind === 'coin' && !weightStated) return undefined;
  const loadOf = (each: Entry): number => totalOf([each], settings, system);
  const weighed = { ...entry, weightStated: true };
  const addsWeight = !weightStated && known && pounds > 0 && !item.contents && loadOf(weighed) === loadOf(entry);
  const full = { ...(addsWeight ? weighed : entry), price: item.kind === 'coin' ? undefined : priceOf(entry) };
  // An unknown item is given as typed, since the writer would turn our guess at its weight into a fact.
  if (!known && !weightStated && !entry.costs) return undefined;
  const destination = { settings, read: (text: string) => address.page.document.readEdited(address.index, text) };
  return (lootLine(full, destination) ?? lootLine(entry, destination))?.text;
}

export interface LootLine {
  text: string;
  /** What the text is read as. */
  entry: Entry;
}

/** Writes an entry for a list. It keeps its stated costs under the built-in systems too, in case the list changes system. */
export function lootLine(loot: Entry, { settings, read }: Destination): LootLine | undefined {
  const systems = [...new Map([...builtInSystems, ...settings.systems].map((each) => [each.id, each])).values()];
  const ids = new Set([...Object.keys(loot.item.costs ?? {}), ...systems.map(({ id }) => id)]);
  const costs = [...ids].flatMap((id) => (loot.costs?.[id] === undefined ? [] : [[id, loot.costs[id]]]));
  const entry = { ...loot, costs: costs.length > 0 ? Object.fromEntries(costs) : undefined };
  const where = entry.place === 'easy-access' ? 'in hand' : entry.place;
  const text = writeEntry(entry, { settings: { ...settings, systems }, read }, where);
  return text === undefined ? undefined : { text, entry };
}
