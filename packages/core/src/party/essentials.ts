// What keeps a character alive and working, which advice names only if nothing else will do.

import type { Item } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import { priceOf } from './goods.js';

/** Entries of which one piece is needed or, for ammunition, all. */
export interface Essential {
  /** As it reads after `leave`: `the last weapon`. */
  what: string;
  pieces: ReadonlyMap<Entry, number>;
}

/** The most vital first. The last weapon comes after the water. */
const NEEDS: ReadonlyArray<readonly [what: string, meets: (entry: Entry) => boolean]> = [
  ['the water', ({ item }) => item.baseId === 'waterskin' || item.baseId === 'water'],
  ['the spellbook', ({ item }) => item.baseId === 'spellbook'],
  ['the spell focus', ({ item }) => item.kind === 'focus' || item.baseId === 'component-pouch'],
  ["the last day's food", ({ item }) => item.baseId === 'rations'],
  ['the shield', ({ item, place, spare }) => item.kind === 'shield' && place !== 'stored' && !spare],
  ['the pack', ({ item }) => item.baseId === 'backpack'],
];

/** How many of a list's weapons are tried as the one to keep. */
const MOST_WEAPONS = 4;

/** Each set of essentials that would do. They differ in which weapon is kept. `isSafe` entries are never left anyway. */
export function essentialsIn({ entries, hidden }: Inventory, isSafe: (entry: Entry) => boolean): Essential[][] {
  const bagged = [...hidden.values()].flat();
  const [water, ...others] = NEEDS.map(([what, meets]): Essential[] => {
    const found = entries.filter(meets);
    const isMet = bagged.some(meets) || found.some(isSafe);
    return found[0] && !isMet ? [{ what, pieces: new Map([[found[0], 1]]) }] : [];
  });
  const ammunition = entries.filter(({ item }) => item.kind === 'ammunition' || item.kind === 'quiver');
  const armed = (weapon: Entry): Essential[] => [
    { what: 'the last weapon', pieces: new Map([[weapon, 1]]) },
    ...(shoots(weapon.item)
      ? [{ what: "the last weapon's ammunition", pieces: new Map(ammunition.map((entry) => [entry, entry.quantity])) }]
      : []),
  ];
  const weapons = entries.filter(({ item }) => item.kind === 'weapon');
  const isArmed = weapons.some((weapon) => isSafe(weapon) && !shoots(weapon.item));
  const arms = isArmed || weapons.length === 0 ? [[]] : likeliest(weapons).map(armed);
  return arms.map((kept) => [...(water ?? []), ...kept, ...others.flat()]);
}

function shoots({ properties }: Item): boolean {
  return properties?.includes('ammunition') === true;
}

/** The dearest, which would be kept anyway, and the lightest, which is the easiest to keep. */
function likeliest(weapons: readonly Entry[]): Entry[] {
  const worth = (entry: Entry): number => priceOf(entry) ?? Number.MAX_VALUE;
  const dearest = weapons.toSorted((a, b) => worth(b) - worth(a)).slice(0, MOST_WEAPONS - 1);
  return [...new Set([...dearest, ...weapons.toSorted((a, b) => a.poundsEach - b.poundsEach).slice(0, 1)])];
}
