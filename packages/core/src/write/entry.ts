// Writes an entry in the plain form. Nothing is returned until the reader has read it back as the same entry.
import { counted, exact, formatNumber } from '../basics/numbers.js';
import type { Limit } from '../catalogue/item.js';
import { isPlural } from '../catalogue/words.js';
import type { Denomination } from '../model/display.js';
import { type Entry, wholeEntries } from '../model/entry.js';
import { labelOf, lengthOf } from '../score/items.js';
import type { Resolved } from '../settings/resolve.js';
import { inWholeCoins } from '../words/money.js';
import { wordingOf } from '../words/wording.js';
import { type Checkable, entriesOf, factsOf, isMisreading } from './check.js';
import { type Phrasing, phrasingsOf, plainForm } from './plain-form.js';

/** The block that the text is for. */
export interface Destination {
  settings: Resolved;
  /** Reads a text as if it were that block's, so that the document's own items are known. */
  read(text: string): Checkable;
}

/**
 * An entry as text with no bullet, such as `Jade idol x2 (60 lb each, 750 gp each)`. It has the entry's weight if
 * `weightStated` is set, and its `price` if it has one. `where` is a detail such as `worn`. Returns undefined if no text
 * is read back as this entry.
 */
export function writeEntry(entry: Entry, { settings, read }: Destination, where?: string): string | undefined {
  const [stated, implied] = [[...(entry.notes ?? []), ...statedDetails(entry, settings)], impliedDetails(entry)];
  const tagLists = implied.length > 0 ? [stated, [...implied, ...stated]] : [stated];
  let guessed: string | undefined;
  const prices = pricesOf(entry, settings.display.money);
  const forms = phrasingsFor(entry, settings).flatMap((phrasing) =>
    tagLists.flatMap((tags) => withPriceLast(phrasing, tags, prices)),
  );
  for (const [phrasing, tags] of forms) {
    const { inventory, messages } = read(`edition: ${settings.edition}\n- ${plainForm(phrasing, tags)}`);
    const found = wholeEntries(entriesOf(inventory));
    if (messages.some(isMisreading) || found.map(factsOf).join() !== factsOf(entry)) continue;
    const text = plainForm(phrasing, where ? [where, ...tags] : tags);
    // A text that makes the reader guess is used only as a last resort.
    if ([...inventory.doubts.values()].flat().every(({ code }) => code === 'unknown')) return text;
    guessed ??= text;
  }
  return guessed;
}

/**
 * Returns two ways to write each price: the natural `(60 lb, 700 gp)`, and then one with `worth`, in case the bare sum is
 * read as coins.
 */
function withPriceLast(
  phrasing: Phrasing,
  tags: readonly string[],
  prices: readonly string[],
): Array<[Phrasing, readonly string[]]> {
  if (prices.length === 0) return [[phrasing, tags]];
  return prices.flatMap(
    (price): Array<[Phrasing, readonly string[]]> => [
      [{ ...phrasing, weight: [phrasing.weight, price].filter(Boolean).join(', ') }, tags],
      [phrasing, [...tags, `worth ${price}`]],
    ],
  );
}

/** Writes only an entry's name and count, such as `Torch x3` or `200 gp`, to refer to something already listed. */
export function nameAndCount(entry: Entry): string {
  const { item, name, quantity } = entry;
  if (item.kind === 'coin') return `${formatNumber(quantity)} ${labelOf(entry)}`;
  // Write the count after a plural, since a plural with no count would mean all of them.
  return quantity === 1 && !/s$/.test(name) ? name : `${name} x${quantity}`;
}

/** A part of an entry, such as 3 of its 10 torches. */
export function entryPart(entry: Entry, quantity: number): Entry {
  const share = (whole: number): number => exact((whole * quantity) / entry.quantity);
  const costs = entry.costs && Object.entries(entry.costs).map(([system, cost]) => [system, share(cost)]);
  return { ...entry, quantity, pounds: share(entry.pounds), costs: costs && Object.fromEntries(costs) };
}

function phrasingsFor(entry: Entry, { display }: Resolved): Phrasing[] {
  const { item, known, quantity, pounds, weightStated } = entry;
  const { weight } = wordingOf(display);
  if (item.kind === 'coin') return [{ head: nameAndCount(entry), weight: weightStated ? weight(pounds) : undefined }];
  const thing = { name: entry.name, quantity, poundsEach: entry.poundsEach };
  const likeness = known ? { ...item, name: item.vague ? item.base : item.name } : undefined;
  // A single item with a plural name needs a count, as in `garnets x1`, or it would look like several.
  const needsCount = quantity === 1 && known && isPlural(entry.name) && !isPlural(item.name);
  const all = phrasingsOf(thing, likeness, 'natural', weight)
    .flat()
    .filter(({ head }) => !needsCount || head.endsWith(' x1'));
  return weightStated ? all.filter((phrasing) => phrasing.weight) : all;
}

/** Returns the details that the author stated and the item's name cannot imply, such as its cost, but no sum of money. */
export function statedDetails(entry: Entry, { systems, display }: Resolved): string[] {
  const { item, price, bulk, fill, tags = [] } = entry;
  return [
    lengthOf(entry, wordingOf(display)),
    entry.unattuned && 'unattuned',
    !entry.proficient && 'not proficient',
    entry.tiny && 'tiny',
    entry.keep && 'keep',
    !item.tags?.includes(bulk ?? '') && bulk,
    fill,
    ...tags.filter((tag) => !item.tags?.includes(tag)),
    item.limit?.isStated && limitDetail(item.limit, systems),
    ...costDetails(entry, systems),
    price === 0 && 'worthless',
  ].filter((detail) => typeof detail === 'string');
}

/** An entry's stated costs, such as `3 slots`. Systems that have the same unit share one. */
export function costDetails({ item, quantity, costs }: Entry, systems: Resolved['systems']): string[] {
  const details = systems.flatMap(({ id, unit }) => {
    const cost = costs?.[id];
    if (cost === undefined || cost === exact((item.costs?.[id] ?? Number.NaN) * quantity)) return [];
    return `${cost} ${cost === 1 ? unit.one : unit.many}`;
  });
  return [...new Set(details)];
}

function limitDetail({ pounds, costs = {} }: Limit, systems: Resolved['systems']): string | undefined {
  const system = systems.find(({ id }) => id in costs);
  if (system) return `holds ${counted(costs[system.id] ?? 0, system.unit.one, system.unit.many)}`;
  return pounds === undefined ? undefined : `holds ${formatNumber(pounds)} lb`;
}

/** The ways to write an entry's price, best first. In a document's own money, a decimal is the last resort. */
export function pricesOf({ price, priceText, quantity }: Entry, coins: readonly Denomination[] | undefined): string[] {
  if (!price) return [];
  const each = quantity === 1 ? '' : ' each';
  const decimal = `${formatNumber(price)} ${coins?.[0]?.many ?? 'gp'}${each}`;
  if (!coins) return [decimal];
  const ofOne = priceText ?? inWholeCoins(price, coins);
  const ofAll = quantity === 1 ? undefined : inWholeCoins(price * quantity, coins);
  const whole = [ofOne && ofOne + each, ofAll && `${ofAll} total`].filter((text) => text !== undefined);
  // A price that came from dividing a total has more decimals than the price of one would be read with.
  return [...(price === exact(price) ? whole : whole.toReversed()), decimal];
}

/** Returns the details that may not need writing, since a name such as `Spare mithral shirt +1` implies them. */
function impliedDetails({ item, known, material, magic, attunement, spare }: Entry): string[] {
  return [
    ...(!known && item.kind === 'weapon' ? ['weapon', ...(item.properties ?? [])] : []),
    material,
    magic && !item.magic && 'magic',
    attunement && !item.attunement && 'requires attunement',
    attunement === false && 'no attunement',
    spare && 'spare',
  ].filter((detail) => typeof detail === 'string');
}
