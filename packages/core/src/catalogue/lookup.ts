import type { Catalogue } from './catalogue.js';
import { ARMS_MODIFIERS, CARVED_FROM, EVERYDAY_NOUNS, LIKENESSES, PREPOSITIONS } from './data/vocabulary.js';
import { type Item, isArms, isTransport } from './item.js';

export interface Match {
  item: Item;
  /** The words before the item's own name. */
  modifiers: readonly string[];
  /** The words after it, from a preposition on. */
  tail: readonly string[];
}

const LONGEST_NAME = 8;
/** What a magic item that comes in several forms is listed as: `Sword of Wounding`, `Vicious Weapon`. */
const FORMS = ['', 'sword', 'weapon', 'axe', 'armour', 'ammunition'];
/** The SRD's own word for a trade's equipment is seldom remembered. */
const KITS = ['tool', 'supply', 'kit', 'utensil', 'set', 'pack'];

/** Finds the item that a name's head noun names: the last word, or the last before a preposition. */
export function lookUp(words: readonly string[], catalogue: Catalogue): Match | undefined {
  const whole = exactly(words, catalogue);
  if (whole) return { item: whole, modifiers: [], tail: [] };

  const cuts: number[] = [];
  for (let index = 1; index < words.length; index++) {
    if (PREPOSITIONS.has(words[index] ?? '') || isVerbAt(index, words, catalogue)) cuts.push(index);
  }
  const headEnd = cuts.find((cut) => !isAdjectiveAt(cut, words)) ?? words.length;
  // The longest name wins, and it may run on through prepositions: `old Staff of the Magi from the tower`.
  for (const end of [words.length, ...cuts.reverse()]) {
    if (end < headEnd) break;
    for (let start = Math.max(0, end - LONGEST_NAME); start < headEnd; start++) {
      const name = words.slice(start, end);
      const item = exactly(name, catalogue);
      if (!item) continue;
      const match = { item, modifiers: words.slice(0, start), tail: words.slice(end) };
      return isPlausible(match, name) ? specialise(match, name, catalogue) : undefined;
    }
  }
  // `sword short`, as an index has it.
  const inverted = words.length === 2 ? catalogue.get(`${words[1]}${words[0]}`) : undefined;
  return inverted && { item: inverted, modifiers: [], tail: [] };
}

/** The item with just this name, give or take a word that people add or swap. */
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
  const turned = catalogue.get(`${last}of${stem}`);
  return turned?.magic ? turned : undefined;
}

const ARTICLES = /^(?:an?|the|my|her|their)$/;

/** A word between an item and what describes it: `breastplate displaying a badge`, `shield emblazoned with a rose`. */
function isVerbAt(index: number, words: readonly string[], catalogue: Catalogue): boolean {
  const [before = '', word = '', after = ''] = words.slice(index - 1, index + 2);
  const links = ARTICLES.test(after) || (word.endsWith('ed') && PREPOSITIONS.has(after));
  return links && word !== 'and' && catalogue.get(before) !== undefined && !catalogue.get(word);
}

/** `engraved` is an adjective in `old engraved sword`, and starts a description in `sword engraved with runes`. */
function isAdjectiveAt(index: number, words: readonly string[]): boolean {
  const [word = '', next = ''] = words.slice(index, index + 2);
  const needsPreposition =
    word.length > 2 &&
    !/^(?:with|from|for|about|named|called|titled|entitled|that|which|who|worth|incl|without|minus|.*ing)$/.test(word);
  return needsPreposition && !PREPOSITIONS.has(next) && !ARTICLES.test(next) && next !== 'like';
}

function isPlausible({ item, modifiers, tail }: Match, name: readonly string[]): boolean {
  if (name.length === 1 && EVERYDAY_NOUNS.has(name[0] ?? '')) {
    // A horn of plenty is a horn, but a plate of biscuits is no armour and a bolt of cloth no ammunition.
    const changesSense = tail[0] === 'of' && item.kind !== 'gear' && item.kind !== 'focus';
    return !changesSense && modifiers.every((word) => ARMS_MODIFIERS.has(word));
  }
  if (item.pounds < 1 && !isTransport(item)) return true;
  return !modifiers.some((word) => LIKENESSES.has(word) || (item.kind === 'mount' && CARVED_FROM.has(word)));
}

/** Reads `vorpal greatsword` and `chain mail of resistance` as the magic item, in that form. */
function specialise(match: Match, name: readonly string[], catalogue: Catalogue): Match {
  const { item, modifiers, tail } = match;
  if (!isArms(item) && item.kind !== 'ammunition') return match;
  for (let start = Math.max(0, modifiers.length - 3); start < modifiers.length; start++) {
    const magic = magicForm(modifiers.slice(start).join(''), '', item, catalogue);
    if (magic) return { item: magic, modifiers: modifiers.slice(0, start), tail };
  }
  const power = tail.at(-1) === 'resistance' ? 'ofresistance' : tail.join('');
  const magic = power && magicForm('', power, item, catalogue);
  if (magic) return { item: magic, modifiers, tail: [] };

  // `armour of leather`.
  const turned = item.vague && tail[0] === 'of' ? exactly([...tail.slice(1), ...name], catalogue) : undefined;
  if (turned?.kind === item.kind) return { item: turned, modifiers, tail: [] };

  // In `katana sword` the vague noun only repeats the word before it.
  const named = item.vague && name.length === 1 ? catalogue.get(modifiers.at(-1) ?? '') : undefined;
  return named?.kind === item.kind ? { item: named, modifiers: modifiers.slice(0, -1), tail } : match;
}

export function magicForm(before: string, after: string, plain: Item, catalogue: Catalogue): Item | undefined {
  // A material is not magic, though the SRD lists `Mithral Armor` as such.
  if (plain.magic || ARMS_MODIFIERS.has(before)) return undefined;
  for (const form of FORMS) {
    const magic = catalogue.get(before + form + after);
    if (magic?.magic && magic.kind === plain.kind) return plain.vague ? magic : inFormOf(magic, plain);
  }
  return undefined;
}

/** A vague item, once the author has said which one it is. */
export function inFormOf(vague: Item, form: Item): Item {
  if (!vague.magic) return form;
  return { ...form, name: `${vague.name} (${form.name.toLowerCase()})`, magic: true, attunement: vague.attunement };
}
