import { ARMS } from './data/arms.js';
import { EDITION_2024, type Revision } from './data/edition-2024.js';
import { EQUIPMENT } from './data/equipment.js';
import { EVERYDAY } from './data/everyday.js';
import { MAGIC } from './data/magic.js';
import { PRICES } from './data/prices.js';
import { itemsOf } from './data/rows.js';
import { TREASURE } from './data/treasure.js';
import { reviseForFirstEdition } from './first-edition.js';
import type { Edition, Item, MutableItem, PackedItem } from './item.js';

/** Builds a fresh copy of one edition's items. An item has the same `id` in every edition that has it. */
export function itemsOfEdition(edition: Edition): Item[] {
  const items: MutableItem[] = itemsOf([...ARMS, ...EQUIPMENT, ...EVERYDAY, ...TREASURE, ...MAGIC]);
  addPrices(items);
  if (edition === '2024') revise(items, EDITION_2024);
  return edition === '1e' ? reviseForFirstEdition(items) : items;
}

function addPrices(items: readonly MutableItem[]): void {
  const prices = new Map<string, number>();
  for (const [gold, ids] of PRICES) for (const id of ids.split(/\s+/)) prices.set(id, gold);
  for (const item of items) {
    // An item inherits its base item's price unless it is magic: a katana does, and a Flame Tongue does not.
    const listed = prices.get(item.id) ?? (item.magic ? undefined : prices.get(item.baseId));
    item.price = item.copper ? item.copper / 100 : listed;
  }
}

function revise(items: readonly MutableItem[], revisions: Readonly<Record<string, Revision>>): void {
  const withId = (id: string): Item => {
    const item = items.find((candidate) => candidate.id === id);
    if (!item) throw new Error(`An edition refers to ${id}, which is not in the catalogue`);
    return item;
  };
  const unpack = (part: string): PackedItem => {
    const [id = '', quantity = 1] = part.split(' ').reverse();
    return { item: withId(id), quantity: Number(quantity) };
  };
  for (const [id, { packed, ...facts }] of Object.entries(revisions)) {
    const before = { ...withId(id) };
    const changes = Object.entries(packed ? { ...facts, contents: packed.split(/;\s+/).map(unpack) } : facts);
    for (const item of items.filter((candidate) => candidate.id === id || candidate.baseId === id)) {
      // An item that is based on this one takes the change too, except where it has its own value.
      const inherited = changes.filter(([fact]) => item[fact as keyof Item] === before[fact as keyof Item]);
      Object.assign(item, Object.fromEntries(inherited));
    }
  }
}
