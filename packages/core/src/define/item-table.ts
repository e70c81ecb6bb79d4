// A table that is pasted under `define items`: from Markdown, a spreadsheet or a CSV file.
import { quote } from '../basics/text.js';
import { type Message, warning } from '../model/messages.js';
import { COLUMNS } from '../read/english/columns.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import { contentOf } from '../read/resolve/fragments.js';
import { spanOf, textOf } from '../read/tokens/token.js';
import { plainOf } from '../read/tokens/tokenise.js';
import type { Draft } from './drafts.js';

/** The possible cell separators, in the order that they are tried. */
const SEPARATORS = [/\|/, /\t/, /;/, /,(?=(?:[^"]*"[^"]*")*[^"]*$)/, / {2,}/];
const NO_VALUE = /^(?:[-–—]*|n\/a|varies)$/i;

/** A table's first row, and what its cells are separated by. */
export interface TableHeader {
  line: Line;
  separator: RegExp;
  headings: readonly string[];
}

function cellsOf({ raw }: Line, separator: RegExp): string[] {
  const text = plainOf(raw).replace(/^ +/, '');
  // Trim leading tabs, which may be the indent. That is safe because a row's first cell is never empty.
  const cells = text.replace(/^\s*\|?|\| *$/g, '').split(separator);
  return cells.map((cell) => textOf(contentOf(cell.trim().replace(/^"(.*)"$/, '$1'))) || cell.trim());
}

/** A line is a header if it has several cells, none with a number, and one of them is a usual heading. */
export function headerOf(line: Line): TableHeader | undefined {
  const separator = SEPARATORS.find((each) => each.test(line.raw.trim()));
  const headings = separator && !/\d/.test(line.raw) ? cellsOf(line, separator) : [];
  const columns = headings.map((heading) => COLUMNS.get(contentOf(heading)[0]));
  const isHeader = columns.includes('name') || columns.includes('price') || columns.includes('weight');
  return separator && headings.length > 1 && isHeader ? { line, separator, headings } : undefined;
}

/** Turns a table row into an item's draft. Returns undefined for a group title or a `---` row. */
export function rowDraft({ separator, headings }: TableHeader, line: Line, messages: Message[]): Draft | undefined {
  const cells = cellsOf(line, separator);
  const at = rangeIn(line, spanOf(line.marked().content));
  const named = Math.max(
    0,
    headings.findIndex((heading) => COLUMNS.get(contentOf(heading).at(-1)) === 'name'),
  );
  const isGroup = cells.every((cell, index) => (index === named ? true : cell === ''));
  if (isGroup || cells.every((cell) => /^[-:\s]*$/.test(cell))) return undefined;
  if (cells.slice(headings.length).some(Boolean)) {
    const reason = `The row for ${quote(cells[named] ?? '')} has more cells than its header, so its figures may be in the wrong columns. Put quotes around a cell that has a comma, or add a heading.`;
    messages.push(warning('unclear-definition', at, reason));
  }
  const columns = headings.flatMap((heading, index): Array<[string, string]> => {
    const cell = cells[index] ?? '';
    return index === named || NO_VALUE.test(cell) ? [] : [[heading, cell]];
  });
  return { fields: new Map([['name', cells[named] ?? '']]), columns, at };
}
