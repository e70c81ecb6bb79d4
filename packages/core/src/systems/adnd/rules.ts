import { idOf } from '../kit/index.js';

/** How much a load restricts a character, from not at all to severely. */
export type Restriction = 'unencumbered' | 'light' | 'moderate' | 'heavy' | 'severe';

export const adndRules = {
  /** The pounds that Strength adds to every band, from each score (and percentile) upwards. */
  allowances: [
    [3, 0, -35],
    [4, 0, -25],
    [6, 0, -15],
    [8, 0, 0],
    [12, 0, 10],
    [14, 0, 20],
    [16, 0, 35],
    [17, 0, 50],
    [18, 0, 75],
    [18, 1, 100],
    [18, 51, 125],
    [18, 76, 150],
    [18, 91, 200],
    [18, 100, 300],
    [19, 0, 450],
    [20, 0, 500],
    [21, 0, 600],
    [22, 0, 750],
    [23, 0, 900],
    [24, 0, 1200],
    [25, 0, 1500],
  ] as ReadonlyArray<readonly [strength: number, percentile: number, pounds: number]>,
  /** The top of each band, before the allowance. */
  bands: { unencumbered: 8, light: 35, moderate: 70, heavy: 105, severe: 150 },
  /** Other armour keeps its fifth-edition weight, and is `moderate`. */
  armour: new Map<string, { pounds: number; bulk: Restriction }>([
    ['Padded armour', { pounds: 10, bulk: 'moderate' }],
    ['Leather armour', { pounds: 15, bulk: 'light' }],
    ['Studded leather armour', { pounds: 20, bulk: 'moderate' }],
    ['Ring mail', { pounds: 25, bulk: 'moderate' }],
    ['Chain mail', { pounds: 30, bulk: 'moderate' }],
    ['Banded mail', { pounds: 35, bulk: 'moderate' }],
    ['Scale mail', { pounds: 40, bulk: 'heavy' }],
    ['Splint armour', { pounds: 40, bulk: 'heavy' }],
    ['Plate armour', { pounds: 45, bulk: 'heavy' }],
  ]) as ReadonlyMap<string, { pounds: number; bulk: Restriction }>,
  containers: new Map([
    ['Pouch', { pounds: 5, holds: 5 }],
    ['Sack', { pounds: 20, holds: 20 }],
    ['Large sack', { pounds: 60, holds: 60 }],
    ['Backpack', { pounds: 35, holds: 40 }],
  ]) as ReadonlyMap<string, { pounds: number; holds: number }>,
  /** Weightless, as is all clothing. */
  weightless: ['Component pouch', "Thieves' tools"] as readonly string[],
  weapon: 5,
  twoHandedWeapon: 10,
  ammunition: 5,
  shield: 5,
  largeShield: 10,
  /** What a named pack's backpack holds. */
  packContents: 30,
  coinsPerPound: 10,
  swimmingPounds: 20,
  /** The greatest movement with each status, in scale inches. */
  movement: { moderate: 9, heavy: 6, severe: 3 },
  /** In scale inches, for a character with no `speed`. */
  usualMovement: 12,
  /** An unhindered person's 12″ is the 30 ft of later editions. */
  feetPerInch: 2.5,
} as const;

export const POUNDS = { one: 'lb', many: 'lb' };

function byId<T>(table: ReadonlyMap<string, T>): ReadonlyMap<string, T> {
  return new Map([...table].map(([name, value]) => [idOf(name), value]));
}

// The rules above use readable names. Index them by id, which is how the calculator looks items up.
export const ARMOUR = byId(adndRules.armour);
export const CONTAINERS = byId(adndRules.containers);
export const WEIGHTLESS: ReadonlySet<string> = new Set(adndRules.weightless.map(idOf));
