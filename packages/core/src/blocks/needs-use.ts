// Warns of an item that only another file defines. Nothing here changes a figure.
import { remembering } from '../basics/remembering.js';
import { groupBy, quote } from '../basics/text.js';
import { builtInCatalogue, Catalogue } from '../catalogue/catalogue.js';
import { materials } from '../catalogue/data/vocabulary.js';
import type { Item } from '../catalogue/item.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import { type Entry, wholeEntries } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import { type Fix, type Message, overlaps, rangeOf, unresolved, warning } from '../model/messages.js';
import type { BlockSource } from '../read/lines/lines.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import type { Sheet } from '../sheets/carrier.js';
import { allOf } from '../words/names.js';
import { entriesOf } from '../write/check.js';
import type { NoteExports } from './exports.js';
import type { OpenDocument } from './read-document.js';

/** The items that a campaign's notes add to the catalogue. */
export interface UnusedItems {
  /** The files that define any such item. */
  definers: readonly string[];
  /** The files that define each item, by the key of its name. */
  files: ReadonlyMap<string, ReadonlyArray<{ file: string; item: Item }>>;
  /** The files that define each coin, by the key of each of its names. */
  coins: ReadonlyMap<string, ReadonlyArray<{ file: string }>>;
  /** Returns a copy of a document's lexicon with all of these items in its catalogue. */
  addedTo(lexicon: Lexicon): Lexicon;
}

export function unusedItemsOf(imported: readonly NoteExports[]): UnusedItems {
  const catalogue = new Catalogue(builtInCatalogue());
  const all = imported.flatMap(({ file, itemsIn }) =>
    itemsIn('2014').flatMap((item) => ([item.name, ...item.aliases].every(isBuiltIn) ? [] : { file, item })),
  );
  for (const { item } of all) catalogue.add(item);
  const coins = imported.flatMap(({ file, coins: own = [] }) =>
    own.flatMap(({ names }) => [...new Set(names.map(keyOf))].map((key) => ({ file, key }))),
  );
  return {
    coins: groupBy(coins, ({ key }) => key),
    definers: [...new Set(all.map(({ file }) => file))],
    files: groupBy(all, ({ item }) => keyOf(item.name)),
    addedTo: remembering((lexicon: Lexicon) => ({ ...lexicon, catalogue })),
  };
}

/** Whether the catalogue understands the whole name, even by combining parts, as with `+1 Longsword`. */
function isBuiltIn(name: string): boolean {
  const catalogue = builtInCatalogue();
  const words = wordsOf(name.replace(/\+\d\b/, ''));
  const plain = words.filter(
    (word) => ![...materials, 'silver', 'silvered'].some((material) => keyOf(material) === word),
  );
  const kind = catalogue.get(plain.join(''))?.kind ?? '';
  return (
    [keyOf(name), words.join('')].some((key) => catalogue.get(key)) || /weapon|armour|shield|ammunition/.test(kind)
  );
}

interface Surroundings {
  document: OpenDocument;
  index: number;
  block: BlockSource;
  /** Whether the document already has this file's items. */
  isUsed(file: string): boolean;
  /** The text of a link that leads to a file. */
  linkTo(file: string): string;
}

/**
 * Warns about items that only an unused note defines. The block is read again with those items, so every way of writing
 * a name is found.
 */
export function itemsNeedUse(sheet: Sheet, unused: UnusedItems, around: Surroundings): Message[] {
  if (unused.definers.every(around.isUsed)) return [];
  const { inventory } = around.document.readWith(around.index, unused.addedTo);
  const settled = asTyped(sheet.inventory).filter(
    ({ weightStated, costs, item }) => weightStated || costs || sheet.catalogue.isOwn(keyOf(item.name)),
  );
  const settledOn = groupBy(settled, ({ line }) => line);
  return asTyped(inventory).flatMap((entry) => {
    const files = unused.files.get(keyOf(entry.item.name))?.map(({ file }) => file);
    if (!files || files.some(around.isUsed) || !lacksDefinition(entry, inventory, sheet.catalogue)) return [];
    const isSame = (own: Entry): boolean => !lacksWords(own, entry) && overlaps(rangeOf(own), rangeOf(entry));
    if (settledOn.get(entry.line)?.some(isSame)) return [];
    return lacks(entry, entry.item.name, files, around);
  });
}

/** A coin's name may also be an item's, as `crown` is. A single one is treated as the item. */
export function coinsNeedUse({ inventory, catalogue }: Sheet, unused: UnusedItems, around: Surroundings): Message[] {
  if (catalogue.money || unused.coins.size === 0) return [];
  return asTyped(inventory).flatMap((entry) => {
    const { name, item, known, quantity, weightStated, costs } = entry;
    const files = unused.coins.get(keyOf(name))?.map(({ file }) => file);
    const isSettled = weightStated || costs || item.kind === 'coin' || catalogue.isOwn(keyOf(name));
    return !files || isSettled || (known && quantity === 1) ? [] : lacks(entry, name, files, around);
  });
}

function lacks(entry: Entry, name: string, files: readonly string[], { linkTo, block }: Surroundings): Message {
  const few = files.slice(0, 3);
  const links = few.map(linkTo);
  const reason = `${quote(name)} is defined in ${allOf(few)}, which this document does not use. Add “use: ${links[0]}”, or give its weight.`;
  const fixes = links.map((link) => addUse(link, block));
  return unresolved(warning('needs-use', entry, reason, fixes));
}

/** Returns the entries as they were typed, with a pack in place of its contents. */
function asTyped(inventory: Inventory): Entry[] {
  return wholeEntries(entriesOf(inventory));
}

/** Whether the document matched only part of the name to an item that it knows, such as `rope` in `Elven rope`. */
function lacksWords(own: Entry, other: Entry): boolean {
  return !own.weightStated && !own.costs && wordsOf(own.item.name).length < wordsOf(other.item.name).length;
}

/** Whether the entry's name is exactly that of another file's item, and the document has no item of that name. */
function lacksDefinition(entry: Entry, { doubts }: Inventory, own: Catalogue): boolean {
  const { item, name, weightStated, costs } = entry;
  if (weightStated || costs || own.get(keyOf(name))?.name === item.name) return false;
  const names = [item.name, ...item.aliases].filter((each) => !own.get(keyOf(each)) && !isBuiltIn(each));
  const typed = wordsOf(name.replace(/\+\d\b/, ''));
  // Also accept an inverted name such as `Rope, elven`. The entry's name is then only `Rope`, and the reader raises no
  // doubt.
  const isInverted = (whole: string): boolean =>
    typed.every((word) => wordsOf(whole).includes(word)) && !doubts.get(entry)?.length;
  return names.some((whole) => keyOf(whole) === typed.join('') || isInverted(whole));
}

/** A fix that adds a `use` line above the list, or below it if the block opens with pasted front matter. */
function addUse(link: string, { text, line = 0, margins }: BlockSource): Fix {
  const rows = text.split(/\r\n?|\n/);
  const indents = rows.flatMap((row) => /^[ \t]*(?=\S)/.exec(row)?.[0] ?? []);
  const added = `${indents.sort((a, b) => a.length - b.length)[0] ?? ''}use: ${link}`;
  const isBelow = text.trimStart().startsWith('---');
  const [row, offset] = isBelow ? [rows.length - 1, rows.at(-1)?.length ?? 0] : [0, 0];
  const at = rangeOf({ line: line + 1 + row, column: (margins?.[row] ?? 0) + offset + 1 });
  return { title: `Add “use: ${link}”`, ...at, text: isBelow ? `\n${added}` : `${added}\n` };
}
