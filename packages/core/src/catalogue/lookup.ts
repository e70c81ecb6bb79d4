import type { Catalogue } from './catalogue.js';
import { type Item, idOf } from './item.js';

/** The nouns that the catalogue uses for a magic item with several forms: `Sword of Wounding`, `Vicious Weapon`. */
const FORMS = ['', 'sword', 'weapon', 'axe', 'armour', 'ammunition'];
/**
 * These are interchangeable at the end of a name, since few remember whether the SRD says `tools`, `kit` or `supplies`.
 */
export const KITS = ['tool', 'supply', 'kit', 'utensil', 'set', 'pack'];

/** Finds the item with exactly this name, allowing for a word that people commonly add or swap. */
export function exactly(words: readonly string[], catalogue: Catalogue): Item | undefined {
  const item = catalogue.get(words.join(''));
  if (item || words.length < 2) return item;
  const stem = words.slice(0, -1).join('');
  const last = words.at(-1) ?? '';
  if (last === 'armour') {
    const armour = catalogue.get(stem);
    return armour?.kind === 'armour' ? armour : undefined;
  }
  if (KITS.includes(last)) return KITS.map((kit) => catalogue.get(stem + kit)).find(Boolean);
  // `healing potion` is `potion of healing`.
  const turned = catalogue.joining(last, 'of', stem);
  return turned?.magic ? turned : undefined;
}

/** A quick test of whether an exact look-up could match, from the first word, the last two and the total length. */
export function mayBeName(first: string, before: string, last: string, length: number, catalogue: Catalogue): boolean {
  return (
    catalogue.mayHave(first, last, length) ||
    catalogue.mayHave(last, before, length + 'of'.length) ||
    last === 'armour' ||
    KITS.includes(last)
  );
}

export function magicForm(before: string, after: string, plain: Item, catalogue: Catalogue): Item | undefined {
  for (const form of plain.magic ? [] : FORMS) {
    const magic = catalogue.joining(before, form, after);
    if (magic?.magic && magic.kind === plain.kind) return plain.vague ? magic : inFormOf(magic, plain);
  }
  return undefined;
}

/** Returns the specific form of a vague item, once the author has said which form it is. */
export function inFormOf(vague: Item, form: Item): Item {
  if (!vague.magic) return form;
  const name = `${vague.name} (${form.name.toLowerCase()})`;
  return { ...form, id: idOf(name), name, price: undefined, magic: true, attunement: vague.attunement };
}
