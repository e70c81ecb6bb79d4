// Adjusts parts for a page that has no stylesheet of ours and a fixed height, such as a Homebrewery page.
import { flatMap } from '../basics/lists.js';
import type { Span } from '../model/result.js';
import type { Part, TablePart } from './parts.js';
import { splitTable } from './split.js';

const NO_BREAK = '\u00a0';
const GAP = NO_BREAK + NO_BREAK;
/** Matches spaces where a line must not break: before a unit or a surcharge, and inside `Up to 10`. */
const TIES = /(?<=\d) (?=(?:lb|kg|gp wt|ft|m)\b)| (?=[+−]\d|\(×)|(?<=^Up|^Up to|^Under) (?=to \d|\d)/g;

/**
 * The same parts, ready for a brew. No-break spaces keep figures whole and keep a table's columns apart, and a table
 * that would run off the page is split.
 */
export function unbroken(parts: readonly Part[]): Part[] {
  return flatMap(parts, (part): Part[] => (part.type === 'table' ? splitTable(part).map(spaced) : [part]));
}

function spaced(table: TablePart): TablePart {
  const rows = table.rows.map(({ classes, cells }, index) => ({
    classes,
    cells: cells.map((cell, column) => spacedCell(cell, column, table.align, index === 0)),
  }));
  return { ...table, rows };
}

function spacedCell(cell: Span, column: number, align: TablePart['align'], isHeader: boolean): Span {
  const { text, strong } = cell;
  if (text === '') return cell;
  const after = align[column + 1] === 'left' ? GAP : '';
  if (align[column] === 'left') {
    // Leave headers and bold cells alone, since Markdown's bold cannot close after a space.
    if (isHeader || strong) return cell;
    return { ...cell, text: (column === 0 ? text : text.replace(TIES, NO_BREAK)) + after };
  }
  const before = align[column - 1] === 'right' ? GAP : '';
  if (isHeader && !before && !after) return cell;
  return { ...cell, text: before + (isHeader ? text : text.replaceAll(' ', NO_BREAK)) + after };
}
