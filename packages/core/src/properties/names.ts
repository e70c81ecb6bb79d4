// Which of a note's properties mean something to us.
import { KEYS } from '../settings/settings.js';

const ABILITIES = ['strength', 'dex', 'con', 'int', 'wis', 'cha'];
const SETTINGS = new Set([...ABILITIES, 'name', 'level', 'race', 'size', 'speed']);

/** A property's name as it is compared: `Character_Name` is `character name`. */
function plain(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, ' ').trim();
}

export function settingOf(name: string): string | undefined {
  const key = KEYS.get(plain(name));
  return key && SETTINGS.has(key) ? key : undefined;
}

/** The ability under this key of a map of scores, or at this index of a stat block's six. */
export function abilityOf(step: string | number): string | undefined {
  return typeof step === 'number' ? ABILITIES[step] : ABILITIES.find((key) => key === settingOf(step));
}

const matcher =
  (pattern: RegExp) =>
  (name: string): boolean =>
    pattern.test(plain(name));

export const isTitle = matcher(/^title$/);
export const holdsScores = matcher(/^(?:abilities|ability scores|attributes|scores|stats)$/);
export const holdsGear = matcher(/^(?:inventory|equipment|gear|items)$/);
/** These are not read, since each vault means something else by them. They may weigh something, so the table says so. */
export const mayHoldLoad = matcher(
  /^(?:purse|money|coins?|currency|wealth|treasure|loot|gold|[cegps]p|weapons?|armou?r|backpack|possessions|magic items)$/,
);
export const namesItem = matcher(/^(?:name|item|title)$/);
/** The fields of an item that bear on its load or its worth. */
export const isItemField = matcher(
  /^(?:quantity|qty|count|amount|weight|wt|slots|units|cost|price|value|equipped|worn|attuned|carried)$/,
);
export const isPlace = matcher(/^(?:location|container)$/);
export const holdsContents = matcher(/^cont(?:ents|ains)$/);
export const isBookkeeping = matcher(
  /^(?:id|page|tags|aliases|properties|type|rarity|source|description|notes?|damage)$/,
);
export const isWeight = matcher(/^(?:weight|wt)$/);
