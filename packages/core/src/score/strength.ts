import type { Character } from '../model/character.js';
import type { Entry } from '../model/entry.js';
import type { System } from '../model/system.js';

/** The Strength that each item gives, by id. A belt that names no giant counts as the weakest. */
const STRENGTHS: ReadonlyMap<string | undefined, number> = new Map([
  ['gauntlets-of-ogre-power', 19],
  ['belt-of-giant-strength', 21],
  ['belt-of-hill-giant-strength', 21],
  ['belt-of-stone-giant-strength', 23],
  ['belt-of-frost-giant-strength', 23],
  ['belt-of-fire-giant-strength', 25],
  ['belt-of-cloud-giant-strength', 27],
  ['belt-of-storm-giant-strength', 29],
]);

export interface Strengthened {
  character: Character;
  /** The item that set the Strength. */
  by?: Entry;
}

const givesStrength = ({ item }: Entry): boolean => Boolean(item.magic) && STRENGTHS.has(item.id);
const rank = ({ strength = 0, percentile = 0 }: Partial<Character>): number => strength + percentile / 101;

/** Returns the character with the best Strength from any worn item. Loot piles and beasts are left unchanged. */
export function strengthened(character: Character, entries: readonly Entry[], system: System): Strengthened {
  let best: Strengthened = { character };
  if (character.strength === undefined || character.traits.has('quadruped')) return best;
  for (const entry of entries.filter(givesStrength)) {
    const usual = STRENGTHS.get(entry.item.id) as number;
    const { place, container, spare, unattuned } = entry;
    if (unattuned || (place !== 'worn' && (place === 'stored' || container || spare))) continue;
    const { strength, percentile } = system.strengthFrom?.(entry, usual) ?? { strength: usual };
    if (rank({ strength, percentile }) > rank(best.character))
      best = { character: { ...character, strength, percentile }, by: entry };
  }
  return best;
}

/** Returns a note such as `Strength is 19 with Gauntlets of Ogre Power`. */
export function strengthNote({ strength, percentile }: Character, { name }: Entry): string {
  const exceptional = percentile ? `/${String(percentile % 100).padStart(2, '0')}` : '';
  return `Strength is ${strength}${exceptional} with ${name}`;
}
