// Essentials are what a character needs to survive and fight. Advice suggests leaving them only as a last resort.

import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import { ammunitionFor, isUsable, shoots } from './bows.js';
import { priceOf } from './goods.js';

/** Something that a character needs, and how many pieces of each entry it consists of. */
export interface Essential {
  /** Its name in the advice, after the word `leave`: for example, `the last weapon`. */
  what: string;
  pieces: ReadonlyMap<Entry, number>;
  /** It has to stay within reach, so it cannot be stowed either. */
  isInUse: boolean;
}

/** The most vital first. The weapon in hand comes before all of these, and any other last weapon after the water. */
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

/**
 * Returns alternative sets of essentials, which differ in the weapon that they keep. Keeping any one set is enough.
 * `isSafe` says which entries advice would never suggest leaving anyway.
 */
export function essentialsIn({ entries, hidden }: Inventory, isSafe: (entry: Entry) => boolean): Essential[][] {
  const bagged = [...hidden.values()].flat();
  const [water = [], ...others] = NEEDS.map(([what, meets]): Essential[] => {
    const found = entries.filter(meets);
    const isMet = bagged.some(meets) || found.some(isSafe);
    return found[0] && !isMet
      ? [{ what, pieces: new Map([[found[0], 1]]), isInUse: /shield|focus|pack/.test(what) }]
      : [];
  });
  const armed = (what: string, weapon: Entry): Essential => {
    const quivers = shoots(weapon) ? entries.filter(({ item }) => item.kind === 'quiver').slice(0, 1) : [];
    const kit = [...ammunitionFor(weapon, entries), ...quivers].map((entry) => [entry, entry.quantity] as const);
    return { what, pieces: new Map([[weapon, 1], ...kit]), isInUse: true };
  };
  const owned = [...entries, ...bagged];
  const weapons = entries.filter((entry) => entry.item.kind === 'weapon' && isUsable(entry, owned));
  const [inHand] = likeliest(weapons.filter(({ place, container }) => place === 'easy-access' && !container));
  if (inHand) return [[armed('the weapon in hand', inHand), ...water, ...others.flat()]];
  const isArmed = weapons.some((weapon) => isSafe(weapon) && !shoots(weapon));
  const arms =
    isArmed || weapons.length === 0 ? [[]] : likeliest(weapons).map((each) => [armed('the last weapon', each)]);
  return arms.map((kept) => [...water, ...kept, ...others.flat()]);
}

/** The weapons worth trying as the one to keep: the most valuable few, and the lightest. */
function likeliest(weapons: readonly Entry[]): Entry[] {
  const worth = (entry: Entry): number => priceOf(entry) ?? Number.MAX_VALUE;
  const dearest = weapons.toSorted((a, b) => worth(b) - worth(a)).slice(0, MOST_WEAPONS - 1);
  return [...new Set([...dearest, ...weapons.toSorted((a, b) => a.poundsEach - b.poundsEach).slice(0, 1)])];
}
