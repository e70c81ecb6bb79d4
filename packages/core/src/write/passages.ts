import { textOf } from '../read/tokens/token.js';
import type { Resolved } from '../settings/resolve.js';
import { type ItemWriter, type LabelStyle, type NewRow, writeLine } from './line.js';
import { gainsPrintedNote, strandsText } from './lost-text.js';
import { pieceOf, typedText } from './spans.js';
import { type ListedItem, type TypedLine, typedLines, type Version, withInner } from './typed.js';

export interface Passage {
  lines: TypedLine[];
  /** The indexes of its first and last row in the block's text. */
  first: number;
  last: number;
  items: ListedItem[];
  /** It must not be rewritten, because it has a warning, a choice, or a layout that the plain form cannot express. */
  mustStay: boolean;
}

const ANY_ITEMS = /^(?:items?|name|item name|gear|equipment|description|coins?|currency|denomination)$/i;

export function passagesIn(version: Version): Passage[] {
  const top = (version.source.line ?? 0) + 1;
  const warned = new Set<number>();
  for (const { severity, line, endLine = line } of version.messages)
    for (let number = line; severity !== 'info' && number <= endLine; number++) warned.add(number - top);
  const passages: Passage[] = [];
  for (const typed of typedLines(version)) {
    const { table, first, last } = typed;
    const above = passages.at(-1);
    const passage =
      table && above?.lines[0]?.table === table ? above : { lines: [], first, last, items: [], mustStay: false };
    if (passage !== above) passages.push(passage);
    // Leave the passage alone if a comment or a setting lies between its rows, since rewriting would lose that.
    const isBroken = first > passage.last + 1 || last - first >= (typed.line.parts?.length ?? 1);
    const rows = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    passage.mustStay ||= isBroken || rows.some((row) => warned.has(row)) || !canRewrite(typed, version.settings);
    passage.lines.push(typed);
    passage.items.push(...withInner(typed.items));
    passage.last = last;
  }
  return passages;
}

function canRewrite(typed: TypedLine, settings: Resolved): boolean {
  const { line, table, items, isChoice } = typed;
  if (isChoice || line.heading !== undefined || strandsText(typed)) return false;
  if (!table) return true;
  if (items.some((item) => gainsPrintedNote(item, settings))) return false;
  const isSideBySide = items.length > 1 && items.some(({ phrase }) => phrase.item?.kind !== 'coin');
  // A bulleted line that happens to look like a header, such as `- No armour`, must not be dropped as one.
  return !table.header.bulleted && !table.isOfAttacks && !isSideBySide && line.marked().struck.length === 0;
}

/** A passage in the plain form, or undefined if that would lose or strand any of the author's text. */
export function writePassage({ lines }: Passage, write: ItemWriter, style: LabelStyle): NewRow[] | undefined {
  const rows: NewRow[] = [];
  for (const typed of lines) {
    const own = typed.items.length > 0 ? writeLine(typed, write, style) : rowWithNoItem(typed);
    if (!own || own.some(({ isFragment }) => isFragment)) return undefined;
    rows.push(...own);
  }
  return rows;
}

/** Drops a table's header, unless it names what is listed. Other rows, such as a total, become comments. */
function rowWithNoItem({ line, table, groups }: TypedLine): NewRow[] {
  const { content } = line.marked();
  if (line === table?.header) {
    const title = textOf(table.headings.find(({ column }) => column === 'name')?.label?.tokens ?? []);
    return title && !ANY_ITEMS.test(title) ? [{ text: `${title}:` }] : [];
  }
  const label = groups[0]?.label;
  if (
    label &&
    pieceOf(
      line,
      content.filter(({ start }) => start >= label.end),
    ) === ''
  )
    return [{ text: `${typedText(line, label)}:` }];
  return pieceOf(line, content) && /\w/.test(textOf(content)) ? [{ text: `// ${line.raw.trim()}` }] : [];
}
