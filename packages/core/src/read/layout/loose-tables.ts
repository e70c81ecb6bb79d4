// Tables with nothing between their cells: lined up with spaces, or flattened by being copied from a page.
import { COLUMNS } from '../english/columns.js';
import { COINS } from '../english/figures.js';
import { purseIn } from '../grammar/money.js';
import type { Line } from '../lines/line.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { nest } from '../tokens/nest.js';
import { isKey, leavesOf, type Token, type Tokens } from '../tokens/token.js';
import { readHeading, settleColumns } from './columns.js';
import { type Heading, isFigureColumn } from './heading.js';
import { looseCells } from './loose-row.js';
import { sheetFieldIn } from './sheet.js';
import { isDivider, SAMPLE, type Table } from './tables.js';

const LONGEST_HEADER = 24;

/** Adds the rows whose numbers need their header to be understood. The other rows are read as ordinary lines. */
export function addLooseTables(lines: readonly Line[], tables: Map<Line, Table>, lexicon: Lexicon): void {
  const isHeading = (line: Line | undefined): boolean =>
    line !== undefined && !line.heading && !tables.has(line) && isAllHeadings(line.lead, lexicon);
  /** The index after the last row of a table. Blank lines end it, unless all of its rows have one between them. */
  const endOfRows = (first: number): number => {
    const isSpaced = lines[first]?.afterBlank && lines[first + 1]?.afterBlank;
    const isEnd = (line: Line, at: number): boolean =>
      Boolean(line.heading || tables.has(line) || (line.afterBlank && !isSpaced && at > first)) ||
      (isHeading(line) && (line.lead.length > 1 || isHeading(lines[at + 1])));
    let end = first;
    while (end < lines.length && !isEnd(lines[end] as Line, end)) end++;
    return end;
  };
  for (let start = 0; start < lines.length; ) {
    // Each heading may have a line of its own.
    let end = start;
    while (isHeading(lines[end])) end++;
    const table =
      end > start && addHeader(lines.slice(Math.max(start, end - 1 - LONGEST_HEADER), end), tables, lexicon);
    start = table ? endOfRows(end) : Math.max(end, start + 1);
    if (table) addRows(lines.slice(end, start), table, tables, lexicon);
  }
}

function addHeader(run: readonly Line[], tables: Map<Line, Table>, lexicon: Lexicon): Table | undefined {
  const header = run.at(-1) as Line;
  // In `Weapons`, `Name`, `Weight`, the first line is a label.
  const stacked = run.slice(0, 2).every(namesThings) ? run.slice(1) : run;
  const alone = headingsIn([header], lexicon);
  const headings = alone ?? headingsIn(stacked, lexicon);
  if (!headings) return undefined;
  for (const line of alone ? [header] : stacked) tables.set(line, { delimiter: ' ', headings, header: line });
  return tables.get(header);
}

function addRows(rows: readonly Line[], table: Table, tables: Map<Line, Table>, lexicon: Lexicon): void {
  const sample: Tokens[][] = [];
  for (const line of rows.filter((row) => !isDivider(row) && !row.isLong)) {
    const tokens = nest(line.lead, lexicon.catalogue);
    const cells = looseCells(tokens, table.headings, lexicon);
    if (!cells || purseIn(tokens, lexicon) || sheetFieldIn(tokens, lexicon)) continue;
    tables.set(line, table);
    if (sample.length < SAMPLE) sample.push(cells);
  }
  settleColumns(table.headings, sample, lexicon);
}

function namesThings({ lead }: Line): boolean {
  return COLUMNS.get(lead[0]) === 'name';
}

function isAllHeadings(tokens: Tokens, { costUnits }: Lexicon): boolean {
  const isTitle = (token: Token): boolean =>
    (COLUMNS.has(token) && !COINS.has(token)) || token.key === '#' || costUnits.has(token.text.toLowerCase());
  return (
    tokens.length > 0 &&
    tokens.length <= LONGEST_HEADER &&
    isTitle(tokens[0] as Token) &&
    tokens.every((token) => isTitle(token) || isKey(token, '(', ')', '.', '-', '—', '/', 'gp'))
  );
}

/** A loose header must have one column of names and at least one of figures. Any columns after those are notes. */
function headingsIn(lines: readonly Line[], lexicon: Lexicon): Heading[] | undefined {
  const titles = lines.flatMap(({ lead }) => {
    const tokens = nest(lead, lexicon.catalogue);
    return lines.length > 1 ? [tokens] : titlesIn(tokens);
  });
  const isDashed = lines.some(({ lead }) => lead.some((token) => isKey(token, '-', '—', '/')));
  const headings = titles.map((tokens): Heading => ({ ...readHeading(tokens, lexicon), isDashed }));
  const end = headings.findLastIndex((heading) => isFigureColumn(heading) || heading.column === 'name') + 1;
  const read = headings.slice(0, end);
  const names = read.filter((heading) => !isFigureColumn(heading));
  if (names.length !== 1 || names[0]?.column !== 'name' || read.length === 1) return undefined;
  const all = titles.flat();
  const notes: Heading[] =
    end < headings.length ? [{ tokens: titles.slice(end).flat(), column: 'notes', unit: 1 }] : [];
  return [...read, ...notes, { tokens: all, column: undefined, unit: 1 }];
}

/** Splits a header into headings. `Item name`, `Total weight`, `Weight each` and `Weight (lb)` are one each. */
function titlesIn(tokens: Tokens): Tokens[] {
  const titles: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.kind === 'mark' && token.key !== '#') continue;
    const title = titles.at(-1) ?? [];
    const [before, own] = [COLUMNS.get(leavesOf(title).at(-1)), COLUMNS.get(leavesOf([token])[0])];
    const isNear = token.gap <= 1 && !isKey(tokens[at - 1], '-', '—', '/');
    const leads = (before === 'total' || before === 'each') && title.length === 1 && own !== 'quantity';
    const follows =
      before !== 'name' &&
      (token.kind === 'group' || (own === 'each' && !/weight|price/.test(COLUMNS.get(tokens[at + 1]) ?? '')));
    if (title.length > 0 && isNear && (own === before || leads || follows)) title.push(token);
    else titles.push([token]);
  }
  return titles;
}
