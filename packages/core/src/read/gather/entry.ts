import { exact } from '../../basics/numbers.js';
import { clip } from '../../basics/text.js';
import { type Item, unknownItem } from '../../catalogue/item.js';
import type { Bulk, Entry } from '../../model/entry.js';
import type { StatedNumber } from '../english/facts.js';
import { isOrnate } from '../resolve/ornate.js';
import type { Phrase } from '../resolve/phrase.js';
import type { Listing } from './listing.js';

const WORTHLESS = /\b(?:worthless|junk)\b/i;

export function itemFor({ name, facts: { weapon, properties } }: Phrase): Item {
  const item: Item = { unweighed: true, generic: true, ...unknownItem(name) };
  return weapon ? { properties: properties ?? [], ...item, kind: 'weapon' } : item;
}

/** Works out what a listing weighs and costs. `packed` is its share of a weight that was stated for its pack. */
export function toEntry(
  { phrase, locate, label }: Listing,
  { place, container, pack }: Partial<Entry>,
  packed?: number,
): Entry {
  const { facts, quantity } = phrase;
  const item = phrase.item ?? itemFor(phrase);
  const magic = item.magic === true || facts.magic === true;
  const usual = usualWeightOf(item, facts.feet, magic);
  const pounds = packed ?? (facts.weight ? statedPounds(facts.weight, quantity, usual, item) : usual * quantity);
  const { line, column, endLine, endColumn } = locate(phrase);

  return {
    line,
    column,
    endLine,
    endColumn,
    name: clip(phrase.name),
    item,
    known: item.id !== '',
    quantity,
    dice: phrase.dice,
    priceDice: phrase.priceDice,
    pounds,
    poundsEach: facts.weight ? exact(pounds / (quantity || 1)) : usual,
    weightStated: facts.weight !== undefined,
    costs: item.costs || facts.costs ? statedCosts(item, phrase) : undefined,
    place,
    container,
    pack,
    implied: label === true && item.id === 'backpack' && !facts.weight && !facts.costs,
    material: facts.material,
    magic,
    attunement: facts.exempt ? false : facts.attunement || item.attunement,
    soundsMagic: facts.soundsMagic === true,
    proficient: facts.proficient ?? true,
    tiny: facts.tiny === true,
    bulk: facts.bulk ?? (item.tags?.find((tag) => tag.endsWith('bulky')) as Bulk | undefined),
    fill: facts.fill,
    price: phrase.price ?? (facts.worthless || WORTHLESS.test(phrase.name) ? 0 : undefined),
    keep: facts.keep,
    isOrnate: isOrnate(phrase) || undefined,
    assignedTo: facts.assignedTo,
    spare: facts.spare,
    unattuned: facts.unattuned,
    isOtherOption: phrase.isOtherOption,
    tags: item.tags ? [...item.tags, ...(facts.tags ?? [])] : facts.tags,
  };
}

/** Rope weighs by its length. A magic cloak or pair of boots weighs nothing, unless the rules give it a weight. */
function usualWeightOf(item: Item, feet: number | undefined, isMagic: boolean): number {
  if (isMagic && item.kind === 'clothing' && item.estimated) return 0;
  return item.pounds * (item.feet && feet ? feet / item.feet : 1);
}

function statedCosts(item: Item, { facts, quantity }: Phrase): Record<string, number> {
  const defined = Object.entries(item.costs ?? {}).map(([system, cost]) => [system, exact(cost * quantity)]);
  const stated = Object.entries(facts.costs ?? {}).map(([system, { value, each }]) => [
    system,
    exact(each ? value * quantity : value),
  ]);
  return Object.fromEntries([...defined, ...stated]);
}

/** A weight is for the whole entry, unless it says `each` or is the catalogue's weight for one. */
function statedPounds({ value, each }: StatedNumber, quantity: number, usual: number, item: Item): number {
  const pieces = item.bagged && item.bundle ? Math.ceil(quantity / item.bundle) : quantity;
  const one = item.bagged && item.bundle ? usual * item.bundle : usual;
  return (each ?? (!item.unweighed && exact(one) === exact(value))) ? value * pieces : value;
}

/** What a listing weighs, with a pack's usual contents. */
export function poundsOf(listing: Listing): number {
  const { item, pounds, quantity, weightStated } = toEntry(listing, {});
  return weightStated || !item.contents
    ? pounds
    : quantity * item.contents.reduce((all, part) => all + part.item.pounds * part.quantity, 0);
}
