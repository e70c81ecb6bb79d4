import { clip } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import { byPlace, type Position } from '../model/messages.js';
import { rangeIn } from '../read/lines/line.js';
import { textOf } from '../read/tokens/token.js';
import { nameAndCount } from './entry.js';
import { type Editable, type ListedItem, lastNumberOf, type TypedLine, typedLines, withInner } from './typed.js';

/** An item, or a line that has none. */
export interface EditTarget {
  typed: TypedLine;
  item: ListedItem | undefined;
}

const LONGEST_NAME = 40;

/** The item at a position, or else the nearest before it on its line, or else the line. */
export function targetAt({ current }: Editable, at: Position): EditTarget | undefined {
  const [typed] = typedLines(current, (line) => line.number <= at.line && at.line <= lastNumberOf(line));
  if (!typed || typed.line.marked().content.length === 0) return undefined;
  const items = withInner(typed.items);
  const before = items.filter((item) => byPlace(startOf({ typed, item }), at) <= 0);
  return { typed, item: before.sort((a, b) => a.phrase.start - b.phrase.start).at(-1) ?? items[0] };
}

export function startOf({ typed: { line }, item }: EditTarget): Position {
  return rangeIn(line, item?.phrase ?? { start: 0, end: 0 });
}

export function targetName({ typed: { line }, item }: EditTarget): string {
  if (!item) return clip(textOf(line.marked().content).replace(/:$/, ''), LONGEST_NAME);
  return clip(item.entry?.item.kind === 'coin' ? nameAndCount(item.entry) : item.phrase.name, LONGEST_NAME);
}

/** Returns the target item's entry and, for a pack, the entries of its contents. */
export function entriesFor({ item }: EditTarget): Entry[] {
  return item?.entry ? [item.entry, ...item.parts] : [];
}
