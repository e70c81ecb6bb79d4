// Advice treats a bow and its ammunition as one thing, since neither is any use alone.

import { sum } from '../basics/numbers.js';
import { groupBy } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import { type GoodsLine, scaled } from './goods.js';

/** Each kind of ammunition, and the weapons that shoot it, by `baseId`. Any other is taken to be a firearm's. */
const AMMUNITION: ReadonlyArray<readonly [ammunition: RegExp, weapon: RegExp]> = [
  [/bolt/, /crossbow/],
  [/arrow/, /bow/],
  [/needle/, /blowgun/],
  [/sling/, /sling/],
];

export function shoots({ item }: Entry): boolean {
  return item.properties?.includes('ammunition') === true;
}

/** A key that is the same for a ranged weapon and its ammunition. Undefined for anything else. */
function calibreOf(entry: Entry): number | undefined {
  const { kind, baseId } = entry.item;
  if (kind === 'ammunition') return AMMUNITION.findIndex(([ammunition]) => ammunition.test(baseId));
  return shoots(entry) ? AMMUNITION.findIndex(([, weapon]) => weapon.test(baseId)) : undefined;
}

export function ammunitionFor(weapon: Entry, entries: readonly Entry[]): Entry[] {
  const calibre = shoots(weapon) ? calibreOf(weapon) : null;
  return entries.filter((entry) => entry.item.kind === 'ammunition' && calibreOf(entry) === calibre);
}

/** Whether a weapon has the ammunition that it needs. A sling needs none, since it can use any stone. */
export function isUsable(weapon: Entry, entries: readonly Entry[]): boolean {
  return !shoots(weapon) || weapon.item.baseId === 'sling' || ammunitionFor(weapon, entries).length > 0;
}

/** Each group of ranged weapons with their ammunition, weapons first. */
export function bowsAmong(all: readonly GoodsLine[]): GoodsLine[][] {
  const armed = all.filter(({ entry }) => calibreOf(entry) !== undefined);
  return [...groupBy(armed, ({ entry }) => calibreOf(entry)).values()]
    .filter((group) => new Set(group.map(({ entry }) => shoots(entry))).size === 2)
    .map((group) => group.sort((a, b) => Number(shoots(b.entry)) - Number(shoots(a.entry))));
}

/** Combines several lines into one piece, so that they are all kept or all left behind. */
export function tiedTogether(tied: readonly GoodsLine[]): GoodsLine {
  return {
    entry: (tied[0] as GoodsLine).entry,
    pieces: 1,
    price: sum(tied, ({ price = 0, pieces }) => price * pieces),
    tied,
    entriesOf: (count) => (count > 0 ? tied.map(({ entry }) => scaled(entry, count, 1)) : []),
  };
}
