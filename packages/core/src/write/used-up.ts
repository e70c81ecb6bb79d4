// How `tidy` takes what was used, sold or lost off the list.
import type { Entry } from '../model/entry.js';
import { type Destination, writeEntry } from './entry.js';
import type { NewRow, WrittenItem } from './line.js';
import type { Passage } from './passages.js';
import { typedWords } from './styles.js';
import { type ListedItem, withInner } from './typed.js';

/** Returns the items in a passage that subtract from the list. `Explorer's pack (no rope)` does not count as one. */
export function takersIn({ lines }: Passage): ListedItem[] {
  return withInner(lines.flatMap(({ items }) => items).filter(({ takes }) => takes));
}

/** Whether nothing is left of an item, or of the container that it was in. */
export function isGone({ phrase, entry }: ListedItem): boolean {
  const isEmptied = (each: Entry | undefined): boolean =>
    each !== undefined && (each.quantity === 0 || isEmptied(each.container));
  return phrase.quantity > 0 && isEmptied(entry);
}

/** An item with the quantity that is left of it. */
export function whatIsLeft(item: ListedItem): ListedItem {
  const { phrase, entry } = item;
  return entry && entry.quantity !== phrase.quantity
    ? { ...item, phrase: { ...phrase, quantity: entry.quantity } }
    : item;
}

export function asComment(item: ListedItem): WrittenItem {
  return { text: `// ${typedWords(item)}`, isWhole: true };
}

/** What is left in a pack that something was taken from, a line each. Undefined for a pack that is whole. */
export function leftInPack({ entry, parts, inner }: ListedItem, destination: Destination): string[] | undefined {
  const usual = (part: Entry): number =>
    (entry?.item.contents?.find(({ item }) => item.id === part.item.id)?.quantity ?? 0) * (entry?.quantity ?? 0);
  if (
    inner.length > 0 ||
    parts.every((part) => part.quantity === usual(part) && (!part.item.feet || part.poundsEach === part.item.pounds))
  )
    return undefined;
  return parts.flatMap((part) => (part.quantity > 0 && writeEntry(part, destination)) || []);
}

/** Returns the passages that have no items left, with any label such as `Used:` above them. They become comments. */
export function emptiedPassages(passages: readonly Passage[], removed: ReadonlySet<ListedItem>): Set<Passage> {
  const isEmptied = (passage: Passage | undefined): boolean =>
    passage !== undefined && passage.items.length > 0 && passage.items.every((item) => removed.has(item));
  const isSpentLabel = ({ items, lines }: Passage): boolean =>
    items.length === 0 && lines[0]?.groups[0]?.label?.isSpent === true;
  return new Set(
    passages.filter((each, index) => isEmptied(each) || (isSpentLabel(each) && isEmptied(passages[index + 1]))),
  );
}

export function commentRows(rows: readonly string[]): NewRow[] {
  return rows.map((row) => ({ text: row.replace(/^\s*/, '$&// ') }));
}
