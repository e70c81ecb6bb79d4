// A `GoodsLine` is one line of a list, seen as identical pieces that can be handed out or left behind one at a time.

import { exact, sum } from '../basics/numbers.js';
import type { Entry } from '../model/entry.js';
import type { Portion } from '../model/plan.js';
import { labelOf } from '../score/items.js';
import { nameOf } from '../words/names.js';

/** The identical pieces on one line: coins, daggers, bags of caltrops, whole packs. */
export interface GoodsLine {
  /** The line, as a whole. */
  readonly entry: Entry;
  readonly pieces: number;
  /** The worth of one piece in gold pieces. */
  readonly price: number | undefined;
  /** A note on how it must be carried for the plan's numbers to be right, such as `stored`. */
  readonly note?: string;
  /** The member that the haul assigns it to, by their place in the party. */
  readonly bearer?: number;
  /** The bag of holding that it is listed in, if both are assigned to the same member. */
  readonly bag?: Entry;
  /** The haul's own entries that it was made from. Identical lines are merged, so there may be several. */
  readonly sources?: readonly Entry[];
  /** The lines that it replaces, if it is a bow combined with its ammunition. */
  readonly tied?: readonly GoodsLine[];
  /** Returns the entries that this many pieces would add to an inventory. */
  entriesOf(pieces: number): readonly Entry[];
}

/** Makes a `GoodsLine` from an entry. If the entry is a pack, `parts` are its contents. */
export function goodsOf(entry: Entry, parts?: readonly Entry[]): GoodsLine {
  const { item, quantity } = entry;
  const inBags = quantity / (item.bagged ? (item.bundle ?? 1) : 1);
  const pieces = Number.isInteger(inBags) ? inBags : 1;
  const each = priceOf(entry);
  const made = new Map<number, readonly Entry[]>([[0, []]]);
  if (!parts) made.set(pieces, [entry]);
  const make = (count: number): Entry[] => {
    const some = scaled(entry, count, pieces);
    return parts ? parts.map((part) => ({ ...scaled(part, count, pieces), pack: some })) : [some];
  };
  return {
    entry,
    pieces,
    price: each === undefined ? undefined : (each * quantity) / pieces,
    entriesOf(count) {
      const entries = made.get(count) ?? make(count);
      made.set(count, entries);
      return entries;
    },
  };
}

/** Returns a copy of an entry with its quantity, weight and costs multiplied by `count / pieces`. */
export function scaled(entry: Entry, count: number, pieces: number): Entry {
  const part = (whole: number): number => (whole * count) / pieces;
  const { quantity, pounds, costs } = entry;
  return {
    ...entry,
    quantity: exact(part(quantity)),
    pounds: part(pounds),
    costs: costs && Object.fromEntries(Object.entries(costs).map(([id, cost]) => [id, exact(part(cost))])),
  };
}

/** The stated price, else the list price. A magic, mithral or jewelled form of a plain item has no known price. */
export function priceOf({
  price,
  item,
  magic,
  soundsMagic,
  isOrnate,
  material,
  weightStated,
  poundsEach,
}: Entry): number | undefined {
  if (price !== undefined) return price;
  if (item.kind === 'coin') return item.price;
  if (item.price === undefined || material || isOrnate || (!item.magic && (magic || soundsMagic))) return undefined;
  return item.feet && item.pounds > 0 && !weightStated ? (item.price * poundsEach) / item.pounds : item.price;
}

/** Whether an entry is marked to keep, or is inside a container or pack that is. */
export function isKept({ keep, pack, container }: Entry): boolean {
  return keep === true || [pack, container].some((outer) => outer !== undefined && isKept(outer));
}

/** Whether it is magic or of a special material. If such an item has no price, it gets room before priced ones. */
export function isSpecial({ magic, soundsMagic, material }: Entry): boolean {
  return magic || soundsMagic || material !== undefined;
}

export function portionOf({ entry, pieces, price, note }: GoodsLine, count: number, into?: string): Portion {
  const quantity = exact((entry.quantity * count) / pieces);
  const { kind, bagged, bundle } = entry.item;
  const name = labelOf(entry);
  // The name on a line of several is probably plural, so show the count when only one is taken.
  const one = quantity === 1 && pieces > 1 && kind !== 'coin' ? ' ×1' : '';
  return {
    name,
    quantity,
    label:
      nameOf([{ name, label: name, kind, bag: bagged ? bundle : undefined, quantity }]) +
      one +
      (note && !into ? ` (${note})` : ''),
    isCoin: kind === 'coin',
    value: price === undefined ? null : exact(price * count),
    ...(into && { into }),
  };
}

/** A key that is equal for entries which differ only in quantity, position in the text and container. */
export function mergeKeyOf(entry: Entry): string {
  const { line, column, endLine, endColumn, item, name, quantity, pounds, costs, container, pack, ...rest } = entry;
  const each = Object.entries(costs ?? {}).map(([id, cost]) => [id, exact(cost / quantity)]);
  const called = item.kind === 'coin' ? '' : name.toLowerCase();
  return JSON.stringify([item.id, called, exact(pounds / quantity), each, rest]);
}

/** Whether a pack has just its usual contents. */
export function isWhole({ item: { contents = [] } }: Entry, parts: readonly Entry[]): boolean {
  const isUsual = ({ item }: Entry): boolean => contents.some((part) => part.item.baseId === item.baseId);
  return parts.length >= contents.length && parts.every(isUsual);
}

export function worthOfPortions(portions: readonly Portion[]): number {
  return sum(portions, ({ value }) => value ?? 0);
}
