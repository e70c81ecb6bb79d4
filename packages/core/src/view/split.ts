// The Homebrewery never breaks a table across columns, and hides whatever runs off the page.
import type { TablePart, TableRow } from './parts.js';

/** A table of up to this many lines is left whole. */
const LONGEST_WHOLE = 32;
/** A longer one is cut into pieces of about a third of a column, which pack well. */
const LONGEST_PIECE = 18;
/** Roughly how much of a row fits on one line of a brew's column. */
const CHARACTERS_A_LINE = 56;

const isSubheading = ({ classes }: TableRow): boolean =>
  classes.includes('encumbrance-subheading') || classes.includes('encumbrance-count');

function linesIn(rows: readonly TableRow[]): number {
  const lengthOf = ({ cells }: TableRow): number => cells.reduce((length, { text }) => length + text.length, 0);
  return rows.reduce((lines, row) => lines + Math.max(1, Math.ceil(lengthOf(row) / CHARACTERS_A_LINE)), 0);
}

/** Splits a long table at its subheadings, and within a section that is itself long. Each piece repeats the header. */
export function splitTable(table: TablePart): TablePart[] {
  const [header, ...body] = table.rows;
  if (!header || linesIn(body) <= LONGEST_WHOLE) return [table];
  const sections: TableRow[][] = [];
  for (const row of body) {
    if (isSubheading(row) || sections.length === 0) sections.push([]);
    sections.at(-1)?.push(row);
  }
  const pieces: TableRow[][] = [];
  for (const rows of sections.flatMap(cutEvenly)) {
    const last = pieces.at(-1);
    if (last && linesIn(last) + linesIn(rows) <= LONGEST_PIECE) last.push(...rows);
    else pieces.push(rows);
  }
  return pieces.map((rows) => ({ ...table, rows: headed(header, rows) }));
}

/**
 * Adds the header to a piece of a split table. A subheading at its top moves into the header, unless it has a figure of
 * its own.
 */
function headed(header: TableRow, rows: readonly TableRow[]): TableRow[] {
  const [first, ...rest] = rows;
  const [title, ...figures] = first?.cells ?? [];
  if (!first || !title || !isSubheading(first) || figures.some(({ text }) => text)) return [header, ...rows];
  return [{ ...header, cells: header.cells.with(0, { text: title.text }) }, ...rest];
}

function cutEvenly(rows: TableRow[]): TableRow[][] {
  const lines = linesIn(rows);
  const size = lines <= LONGEST_WHOLE ? rows.length : Math.ceil(rows.length / Math.ceil(lines / LONGEST_PIECE));
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, at) => rows.slice(at * size, (at + 1) * size));
}
