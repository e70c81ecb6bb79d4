import { idOf, type Material } from '../kit/index.js';

export const unitsRules = {
  /** Times Strength, by size, from Tiny to one past Gargantuan. */
  sizeMultipliers: [1, 2, 2, 3, 4, 5, 6],
  armourGroups: [
    { units: 3, armours: ['Padded armour', 'Leather armour', 'Studded leather armour', 'Hide armour'] },
    { units: 6, armours: ['Chain shirt', 'Breastplate'] },
    { units: 9, armours: ['Scale mail', 'Half plate armour', 'Ring mail'] },
    { units: 12, armours: ['Chain mail', 'Splint armour', 'Banded mail', 'Plate armour'] },
  ] as ReadonlyArray<{ units: number; armours: readonly string[] }>,
  shield: 2,
  weapon: 1,
  heavyWeapon: 2,
  quiver: 1,
  ingot: 1,
  magic: 1,
  smallItemsPerUnit: 5,
  /** A piece that is heavier than this still counts as a small item, but gets a warning. */
  largePounds: 25,
  /** About what a unit of armour weighs, for suggesting a cost. */
  poundsPerUnit: 5,
  goldPerUnit: 100,
  /** Free in any number, as are mundane clothing and ammunition. */
  freeItems: ['Backpack', 'Bedroll', 'Tent', 'Waterskin'] as readonly string[],
  lightMaterials: ['mithral', 'silkweave', 'elderwood'] as readonly Material[],
  heavyMaterials: ['adamantine', 'dragonhide', 'giantsbone'] as readonly Material[],
  lightChange: { armour: -2, shield: -1, weapon: 0 },
  heavyChange: { armour: 2, shield: 1, weapon: 1 },
} as const;

// The rules use readable names. Index them by id, which is how the calculator looks items up.
export const ARMOUR: ReadonlyMap<string, number> = new Map(
  unitsRules.armourGroups.flatMap(({ armours, units }) => armours.map((name) => [idOf(name), units])),
);
export const FREE_ITEMS: ReadonlySet<string> = new Set(unitsRules.freeItems.map(idOf));
