// Recognises the property names that we read from a note.
import { KEYS } from '../settings/settings.js';

const ABILITIES = ['strength', 'dex', 'con', 'int', 'wis', 'cha'];
const SETTINGS = new Set([...ABILITIES, 'name', 'level', 'race', 'size', 'speed']);

/** A property's name in the form that we compare: `Character_Name` and `characterName` are `character name`. */
export function plainKey(name: string): string {
  return name
    .replace(/([a-z]{2})([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[-_]/g, ' ')
    .trim();
}

export function settingOf(name: string): string | undefined {
  const key = KEYS.get(plainKey(name));
  return key && SETTINGS.has(key) ? key : undefined;
}

/** The ability under this key of a map of scores, or at this index of a stat block's six. */
export function abilityOf(step: string | number): string | undefined {
  return typeof step === 'number' ? ABILITIES[step] : ABILITIES.find((key) => key === settingOf(step));
}

const matcher =
  (pattern: RegExp) =>
  (name: string): boolean =>
    pattern.test(plainKey(name));

export const isTitle = matcher(/^title$/);
export const holdsScores = matcher(/^(?:abilities|ability scores|attributes|scores|stats)$/);
export const holdsGear = matcher(/^(?:inventory|equipment|gear|items)$/);
export const holdsCoins = matcher(/^(?:purse|money|coins?|currency|currencies)$/);
/**
 * Properties that are not read as gear, since people use them in different ways. They may list things with weight, so
 * they can get a warning.
 */
export const mayHoldLoad = matcher(
  /^(?:purse|money|coins?|currency|wealth|treasure|loot|weapons?|armou?r|backpack|possessions|magic items)$/,
);
export const isOwnerField = matcher(/^(?:owner|holder|bearer|carrier|who|(?:held|carried|owned) by)$/);
export const namesItem = matcher(/^(?:name|item|title)$/);
export const holdsContents = matcher(/^(?:contents|contains|items|holding|inside)$/);
/** Fields that describe an item, and never change its load. */
export const isBookkeeping = matcher(
  /^(?:u?u?id|key|page|tags|aliases|properties|type|kind|category|rarity|source|link|url|im(?:g|age)|icon|desc(?:ription)?|notes?|comment|damage(?: .*)?|dmg|range|ac|armou?r class|bonus|to hit|dc|level|tier|(?:max )?(?:charges|uses)|cursed|identified|consumable|stackable|stealth(?: .*)?|date|session)$/,
);

export type FieldKind = 'quantity' | 'weight' | 'total weight' | 'price' | 'total price' | 'place' | 'state';

const FIELD_KINDS: ReadonlyArray<[FieldKind, (name: string) => boolean]> = [
  ['quantity', matcher(/^(?:quantity|qty|count|amount)$/)],
  ['weight', matcher(/^(?:weight|wt|weight each|unit weight)$/)],
  ['total weight', matcher(/^(?:total (?:weight|wt)|weight total)$/)],
  ['price', matcher(/^(?:cost|price|value|worth)$/)],
  ['total price', matcher(/^total (?:cost|price|value|worth)$/)],
  ['place', matcher(/^(?:location|container|place|where)$/)],
  ['state', matcher(/^(?:status|state|material)$/)],
];

/** What a record's field tells us about its item, if we know the field by name. */
export function fieldKindOf(name: string): FieldKind | undefined {
  return FIELD_KINDS.find(([, matches]) => matches(name))?.[0];
}
