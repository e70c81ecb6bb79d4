// Turns an item's one-line details, or its cells in a table, into named fields. It needs the document's units and coins.

import { clip, quote } from '../basics/text.js';
import { nearest, nearestName } from '../catalogue/suggest.js';
import { isPlural, keyOf } from '../catalogue/words.js';
import { COLUMNS, LOAD_HEADINGS } from '../read/english/columns.js';
import type { ItemFacts } from '../read/english/facts.js';
import { STATISTICS } from '../read/english/figures.js';
import { asCoinWeight } from '../read/grammar/cost.js';
import { readDetail } from '../read/grammar/index.js';
import { contentOf, readItems, splitList } from '../read/resolve/fragments.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import type { Tokens } from '../read/tokens/token.js';
import { TokenCursor } from './cursor.js';
import type { Draft } from './drafts.js';
import { Fault } from './fault.js';

type Named = Array<[field: string, value: unknown]>;

/** Fields that may be given several times, and add up. */
const LISTS = ['cost', 'properties', 'tags'];
const LEADS = {
  'counts|treat|treated as': 'counts as',
  'also|aka called|known_as?': 'aliases',
};
const OTHER_WORDS: Readonly<Record<string, Named>> = {
  'free|worthless': [['price', 0]],
  'ranged|missile weapon?': [['properties', 'ammunition']],
  'melee|one_-_handed|one_handed weapon?': [['kind', 'weapon']],
};
const FIELD_HEADINGS = /^(?:counts as|alias(?:es)?|other names|kind|contents|magic|attunement|bundle)$/i;

/** Returns all of a draft's fields. A field given by name overrides one inferred from the details or columns. */
export function fieldsOf({ fields, details = [], columns = [] }: Draft, lexicon: Lexicon): Map<string, unknown> {
  if (details.length + columns.length === 0) return fields;
  const all = new Map<string, unknown>();
  const name = String(fields.get('name'));
  const usualFeet = lexicon.catalogue.get(keyOf(name))?.feet;
  const others = details
    // `Rope (50 ft)` only repeats the catalogue's length.
    .filter((text) => !usualFeet || readDetail(contentOf(text), lexicon)?.feet !== usualFeet)
    // A bare number is a bundle in `Arrows (20, 1 slot)`. In `Sword (1 slot, 10)` it could be anything.
    .map((text, index) => (index === 0 && isPlural(name) && /^\d+$/.test(text) ? `x${text}` : text));
  const add = ([field, value]: Named[number]): void => {
    // An item can count as only one other. Store a second such word as a field name, so it is reported as unknown.
    if (field === 'counts as' && all.has(field)) all.set(String(value), value);
    else all.set(field, LISTS.includes(field) && all.has(field) ? `${all.get(field)}, ${value}` : value);
  };
  for (const [heading, cell] of columns) fieldsInCell(heading, cell, lexicon).forEach(add);
  for (const text of others)
    (fieldsInDetail(text, lexicon) ?? [['counts as', checkedName(text, lexicon)]]).forEach(add);
  return new Map([...all, ...fields]);
}

/** A detail that is not understood must name an item for this one to count as. */
function checkedName(text: string, lexicon: Lexicon): string {
  if (readItems(text, lexicon)[0]?.item) return text;
  const meant = nearest(text.toLowerCase(), lexicon.tags) ?? nearestName(keyOf(text), text, lexicon.catalogue)?.name;
  const advice =
    lexicon.catalogue.money && /^\d+\/[\d-]+$/.test(text)
      ? 'Write a price with its coins, as in “7s 6d”.'
      : /\d/.test(text)
        ? 'Give the weight, the cost or the price of one piece, as in “2 lb”, “1/3 slot” or “5 gp”, in a known unit or coin.'
        : `For a word of your own, add “tags: ${clip(text, 30)}” to your system.`;
  throw new Fault(`${quote(text)} is not a known item, figure or tag. ${meant ? `Did you mean “${meant}”?` : advice}`);
}

/** Returns the fields that one detail gives, or undefined if it is not a known detail and so may name an item. */
function fieldsInDetail(text: string, lexicon: Lexicon): Named | undefined {
  const tokens = contentOf(text);
  const cursor = new TokenCursor(text, tokens);
  const lead = cursor.choose(LEADS);
  if (lead) return [[lead, cursor.slice(cursor.at).replace(/^: */, '')]];
  const facts = asCoinWeight(tokens, lexicon) ?? readDetail(tokens, lexicon);
  const named = facts ? fieldsInFacts(facts, text) : [];
  if (named[0]) return named;
  // Ignore a statistic such as `d8 damage` or `AC 14`, which has no effect on load.
  const isStatistic =
    /\d/.test(text) &&
    (facts ? Object.keys(facts).every((fact) => fact === 'roll') : tokens.some(({ kind }) => kind === 'dice'));
  if (isStatistic) return [];
  return cursor.whole(() => cursor.choose(OTHER_WORDS));
}

function fieldsInFacts(facts: ItemFacts, text: string): Named {
  const {
    counts,
    weight,
    costs,
    sums,
    limit,
    attunement,
    exempt,
    magic,
    weapon,
    properties = [],
    tags = [],
    bulk,
  } = facts;
  const given: Array<Named[number] | false | undefined> = [
    weight && ['weight', text],
    costs && ['cost', text],
    sums && ['price', text],
    limit && ['limit', text],
    counts?.length === 1 && !/^[\d.,]+$/.test(text) && !weight && !costs && !sums && ['bundle', counts[0]?.value],
    (attunement || exempt) && ['attunement', !exempt],
    magic && !attunement && !exempt && ['magic', true],
    weapon && ['kind', 'weapon'],
    // If a system has its own `light` tag, the word is that tag and not a weapon property.
    ...(tags[0] ? [] : properties).map((property): Named[number] => ['properties', property]),
    ...(tags[0] ? tags : bulk ? [bulk] : []).map((tag): Named[number] => ['tags', tag]),
  ];
  return given.filter((field) => Array.isArray(field));
}

/** Whether a column heading is about weight. `Weight (gp)` and `Enc. (gp)` are weights in coins, not prices. */
function isOfWeights(words: Tokens): boolean {
  return words.some((word) => COLUMNS.get(word) === 'weight' || LOAD_HEADINGS.has(word));
}

/** Throws for an unknown column of numbers, since it might hold costs. Known statistics are safe to ignore. */
function checkIgnorable(heading: string): void {
  if (STATISTICS.has(contentOf(heading)[0]) || /^(?:#|no|id|page|strength|uses)/i.test(heading)) return;
  const advice =
    "Name the column after a system's unit, such as “Slots”, call it “Weight”, “Price” or “Bundle”, or remove it.";
  throw new Fault(`the column ${quote(heading)} has a number that cannot be used. ${advice}`);
}

function fieldsInCell(heading: string, cell: string, lexicon: Lexicon): Named {
  if (FIELD_HEADINGS.test(heading)) return [[heading.toLowerCase(), cell]];
  if (/^holds|^capacity/i.test(heading)) return fieldsInDetail(`holds ${cell}`, lexicon) ?? [];
  const words = contentOf(heading).filter(({ kind }) => kind !== 'space');
  const column = words.map((word) => COLUMNS.get(word)).find(Boolean);
  const figure = cell.replace(/^free$/i, '0');
  const isBare = /^[\d.,/ ¼-⅔]+$/.test(figure);
  // The heading may give the unit: `Slots`, `Weight (kg)`, `Price (s)`.
  const inHeading = (isBare ? words : [])
    .map(({ text }) => fieldsInDetail(`${figure} ${text}`, lexicon))
    .findLast((named) => /^(?:weight|cost|price)$/.test(named?.[0]?.[0] ?? ''));
  if (inHeading) return inHeading[0]?.[0] === 'price' && isOfWeights(words) ? [['weight', `${figure} cn`]] : inHeading;
  if (column === 'weight' || column === 'price')
    return (!isBare && fieldsInDetail(figure, lexicon)) || [[column, figure]];
  if (isBare && column !== 'attack') checkIgnorable(heading);
  const isOfUnit = words.some(({ text }) => lexicon.costUnits.has(text.toLowerCase()));
  if (isOfUnit) return fieldsInDetail(cell, lexicon) ?? [['cost', cell]];
  // Any other column is for readers, so only the tags and weapon properties in it are taken.
  const known = splitList(cell).flatMap((part) => fieldsInDetail(part.replace(/ *\(.*/, ''), lexicon) ?? []);
  return known.filter(([field]) => /^(?:properties|tags|kind)$/.test(field));
}
