import { type Context, type Entry, isBeast, isWearable, wornArmour } from '../kit/index.js';

/** The Strength that heavy armour needs, by its `baseId`. */
export const STRENGTH_NEEDED: ReadonlyMap<string, number> = new Map([
  ['chain-mail', 13],
  ['splint-armour', 15],
  ['plate-armour', 15],
]);
export const ARMOUR_SLOWING = 10;
export const STRIDING_SPEED = 30;

/** Worn boots of striding and springing, which neither armour nor a load within capacity can slow. */
export function stridingBoots({ entries, character }: Context): Entry | undefined {
  const areWorn = (entry: Entry): boolean =>
    entry.item.id === 'boots-of-striding-and-springing' &&
    !entry.unattuned &&
    (entry.place === 'worn' || isWearable(entry));
  return isBeast(character) ? undefined : entries.find(areWorn);
}

/** The worn armour, if its wearer is too weak for it. */
export function slowingArmour({ entries, character, rules }: Context): { armour: Entry; needs: number } | undefined {
  const { strength = Number.POSITIVE_INFINITY, bearsArmour } = character;
  if (bearsArmour || rules.has('variant')) return undefined;
  // A beast wears only barding, and a person never does. Any other armour is just carried.
  const armour = wornArmour(
    entries.filter(({ item }) => item.kind === 'armour' && Boolean(item.barding) === isBeast(character)),
  );
  if (!armour || armour.material === 'mithral' || armour.item.id === 'mithral-armor') return undefined;
  const needs = STRENGTH_NEEDED.get(armour.item.baseId) ?? 0;
  return strength < needs ? { armour, needs } : undefined;
}
