// Builds and applies edits to a block's text.
import type { Fix, Range } from '../model/messages.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import type { BlockSource } from '../read/lines/lines.js';
import { type Offsets, spanOf } from '../read/tokens/token.js';
import { takeApart } from './item.js';
import { writeLine } from './line.js';
import { plainForm } from './plain-form.js';
import { statedPlace } from './row.js';
import { liesIn, tokensIn, withMarkup } from './spans.js';
import { putTogether, typedWords, writeItem } from './styles.js';
import type { EditTarget } from './target.js';
import { type Editable, type ListedItem, rowsIn, withInner } from './typed.js';

export type Change = Omit<Fix, 'title'>;

export function replacement(line: Line, span: Offsets, text: string): Change {
  return { ...rangeIn(line, span), text };
}

/** Adds a detail in brackets after an item. In a table, it goes in the cell of the item's name. */
function addition({ line, phrase, cells }: ListedItem, detail: string): Change {
  const cell = cells?.find(({ tokens }) => liesIn(spanOf(phrase.words), spanOf(tokens)));
  const tokens = cell?.tokens ?? tokensIn(line, phrase);
  const { end } = withMarkup(line, spanOf(tokens.at(-1)?.text === '.' ? tokens.slice(0, -1) : tokens));
  return replacement(line, { start: end, end }, ` (${detail})`);
}

/** Rewrites a line with one item on each row, using `text` for the target. It is the fallback for a smaller edit. */
export function plainRewrite({ destination }: Editable, { typed, item }: EditTarget, text: string): Change | undefined {
  if (typed.table || typed.line.heading) return undefined;
  const write = (each: ListedItem) => {
    if (each === item) return { text };
    // Only an item that contains the target has to be rewritten. The others stay as typed.
    const style = item && withInner(each.inner).includes(item) ? 'words' : 'typed';
    return writeItem(each, style, destination) ?? { text: '', isWhole: true };
  };
  const rows = writeLine(typed, write, typed.groups.some(({ label }) => label?.isSpent) ? 'bulleted' : 'plain');
  return (
    rows && replacement(typed.line, { start: 0, end: typed.line.raw.length }, rows.map((row) => row.text).join('\n'))
  );
}

/**
 * Returns edits to try for adding a detail to an item: append it, rewrite the item in plain form, or quote its name.
 */
export function waysToAdd(block: Editable, target: EditTarget, detail: string): Array<() => Change | undefined> {
  const { typed, item } = target;
  const quoted = (name: string): string => `"${name.replaceAll('"', "'")}"`;
  if (!item) {
    const span = spanOf(typed.line.marked().content);
    return [() => replacement(typed.line, span, `${quoted(typed.line.raw.slice(span.start, span.end))} (${detail})`)];
  }
  const pieces = takeApart(item, block.current.settings);
  const { quantity } = item.phrase;
  const name = quoted(item.phrase.name);
  const head = quantity === 1 ? name : `${name} x${quantity}`;
  const where = statedPlace(item.phrase);
  return [
    () => addition(item, detail),
    () => pieces && plainRewrite(block, target, putTogether(pieces, [detail])),
    () => pieces && plainRewrite(block, target, putTogether({ ...pieces, name }, [detail])),
    () =>
      plainRewrite(block, target, plainForm({ head, comment: typedWords(item) }, where ? [detail, where] : [detail])),
  ];
}

export function isInText(source: BlockSource, { line, endLine }: Range): boolean {
  const top = (source.line ?? 0) + 1;
  return line >= top && endLine < top + rowsIn(source).length;
}

/** Returns a block's text with an edit applied. */
export function applied(source: BlockSource, { line, column, endLine, endColumn, text }: Change): string {
  const rows = rowsIn(source);
  const [first, last] = [line - (source.line ?? 0) - 1, endLine - (source.line ?? 0) - 1];
  const head = (rows[first] ?? '').slice(0, Math.max(0, column - 1 - (source.margins?.[first] ?? 0)));
  const tail = (rows[last] ?? '').slice(Math.max(0, endColumn - 1 - (source.margins?.[last] ?? 0)));
  return rows.toSpliced(first, last - first + 1, head + text + tail).join('\n');
}

/** The edit that gives a block a new text. It replaces only the rows from the first that differs to the last. */
export function changeTo(block: BlockSource, text: string): Change {
  const [before, after] = [rowsIn(block), rowsIn({ text })];
  const most = Math.min(before.length, after.length);
  let [same, sameAtEnd] = [0, 0];
  // Always replace at least one old row, so that the edit starts and ends inside the block's text.
  while (same < most - 1 && before[same] === after[same]) same++;
  while (same + sameAtEnd < most - 1 && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)) sameAtEnd++;
  const [top, last] = [(block.line ?? 0) + 1, before.length - 1 - sameAtEnd];
  return {
    line: top + same,
    column: (block.margins?.[same] ?? 0) + 1,
    endLine: top + last,
    endColumn: (block.margins?.[last] ?? 0) + (before[last] ?? '').length + 1,
    text: after.slice(same, after.length - sameAtEnd).join('\n'),
  };
}
