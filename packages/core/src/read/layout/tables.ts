import { COLUMNS } from '../english/columns.js';
import { COINS } from '../english/figures.js';
import type { Line } from '../lines/line.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { nest } from '../tokens/nest.js';
import { shifted, type Token, type Tokens } from '../tokens/token.js';
import { tokenise } from '../tokens/tokenise.js';
import { isHeader, readHeading, settleColumns, weightUnitIn } from './columns.js';
import type { Heading } from './heading.js';
import { looseCells } from './loose-row.js';

export interface Table {
  /** What separates the cells. It is a space in a loose table, whose columns are only lined up. */
  delimiter: string;
  headings: Heading[];
  header: Line;
  /** It lists attacks, so its weapons may also be listed elsewhere. */
  isOfAttacks?: boolean;
}

const DELIMITERS = ['|', '\t', ';', ','];
const MOST_COLUMNS = 40;
/** How many rows are sampled to work out what the columns hold. */
export const SAMPLE = 30;

export function isDivider({ raw, lead, rule }: Line): boolean {
  return rule === undefined && lead.length > 0 && /^[\s>]*[-:|+][-:|+=— \t]*$/.test(raw);
}

/** Maps each header and each row to its table. */
export function tablesIn(lines: readonly Line[], lexicon: Lexicon): Map<Line, Table> {
  const tables = new Map<Line, Table>();
  let table: Table | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const found = /[|\t;,]/.test(line.raw) && !isDivider(line) ? tableAt(lines, index, table, lexicon) : undefined;
    table = found ?? table;
    if (!table) continue;
    // Only a pipe or a tab proves that a line is a row, so a comma-separated table ends at the next label.
    const isLabel = line.lead.at(-1)?.key === ':' || line.heading !== undefined;
    if (
      line.raw.includes(table.delimiter) &&
      (found || !line.bulleted || table.header.bulleted || table.delimiter === '\t')
    )
      tables.set(line, table);
    else if (line.afterBlank && !isLabel) table = undefined;
  }
  return tables;
}

export function cellsOf(
  line: Line,
  content: Tokens,
  { delimiter, header, headings }: Table,
  lexicon: Lexicon,
): Tokens[] {
  if (delimiter === ' ') {
    const tokens = nest(content, lexicon.catalogue);
    return looseCells(tokens, headings, lexicon) ?? [tokens];
  }
  const isPlain = delimiter === '|' || delimiter === '\t';
  // A spreadsheet's empty first cells look like indentation.
  const skipped = delimiter === '\t' ? Math.max(0, Math.floor((line.indent - header.indent) / 4)) : 0;
  const cells: Token[][] = Array.from({ length: Math.min(skipped, MOST_COLUMNS) + 1 }, () => []);
  const tokens = isPlain ? content : nest(content, lexicon.catalogue);
  for (const token of delimiter === ',' ? cutNumbers(tokens, headings) : tokens) {
    if (token.key === delimiter && cells.length < MOST_COLUMNS) cells.push([]);
    else cells.at(-1)?.push(token);
  }
  return cells.slice(content[0]?.key === '|' ? 1 : 0).map((cell) => {
    const [only] = cell;
    return isPlain || (cell.length === 1 && only?.kind === 'quote')
      ? nest(isPlain ? cell : (only?.inner ?? []), lexicon.catalogue)
      : cell;
  });
}

/** Splits the number in `Breastplate,1,400` into two cells, if the row would otherwise have too few. */
function cutNumbers(tokens: Tokens, headings: readonly Heading[]): Tokens {
  // A bare number cannot be a name, so `7,350 gp` in the first column is one sum and not two cells.
  const inName = headings[0]?.column === 'name' ? tokens[0] : undefined;
  let missing = headings.length - 1 - tokens.filter(({ key }) => key === ',').length;
  return tokens.flatMap(function cut(token: Token): Tokens {
    // If the row has spaces after its other commas, this comma is part of the number.
    const comma = token.kind === 'number' && token.gap === 0 && token !== inName ? token.text.indexOf(',') : -1;
    if (comma < 0 || missing-- <= 0) return [token];
    const rest = shifted(tokenise(token.text.slice(comma + 1)), token.start + comma + 1);
    return [...shifted(tokenise(token.text.slice(0, comma + 1)), token.start), ...rest.flatMap(cut)];
  });
}

function tableAt(lines: readonly Line[], index: number, open: Table | undefined, lexicon: Lexicon): Table | undefined {
  const header = lines[index] as Line;
  const next = lines[index + 1];
  const isDivided =
    next !== undefined && isDivider(next) && (!open || header.afterBlank || !lines[index - 1]?.raw.includes('|'));
  if (header.isLong || (!isDivided && !mayHead(header.lead))) return undefined;
  const unit = unitAbove(lines[index - 1]);
  for (const delimiter of DELIMITERS.filter((mark) => header.raw.includes(mark))) {
    const table: Table = { delimiter, header, headings: [] };
    table.headings = cellsOf(header, header.lead, table, lexicon).map((tokens) => ({
      delimiter,
      ...readHeading(tokens, lexicon, unit),
    }));
    if (!isHeader(table.headings, isDivided && delimiter === '|', lexicon)) continue;
    const below = lines.slice(index + 1, index + 1 + SAMPLE).filter((line) => !isDivider(line));
    const end = below.findIndex((line) => !line.raw.includes(delimiter) || line.afterBlank);
    settleColumns(
      table.headings,
      below.slice(0, end < 0 ? SAMPLE : end).map((line) => cellsOf(line, line.lead, table, lexicon)),
      lexicon,
    );
    const columns = new Set(table.headings.map(({ column }) => column));
    return { isOfAttacks: columns.has('attack') && !columns.has('weight') && !columns.has('quantity'), ...table };
  }
  return undefined;
}

/** Returns the weight unit in a caption such as `All weights are in coins`. A line with a number is not a caption. */
function unitAbove(caption: Line | undefined): number | undefined {
  const words = caption?.lead ?? [];
  const isCaption = words.some(({ key }) => key === 'in') && !words.some(({ kind }) => kind === 'number');
  return isCaption ? weightUnitIn(words) : undefined;
}

/**
 * Whether a line with no divider under it could be a header: it names an item or coin column, and has no number or
 * label.
 */
function mayHead(tokens: Tokens): boolean {
  return (
    tokens.some((word) => COLUMNS.get(word) === 'name' || COINS.has(word)) &&
    !tokens.some(({ kind }, at) => kind === 'number' || (tokens[at - 1]?.key === ':' && kind === 'word'))
  );
}
