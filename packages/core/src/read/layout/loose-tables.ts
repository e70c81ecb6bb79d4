// Tables with nothing between their cells: lined up with spaces, or flattened by being copied from a page.
import { COLUMNS } from '../english/columns.js';
import { COINS } from '../english/figures.js';
import { purseIn } from '../grammar/money.js';
import type { Line } from '../lines/line.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { nest } from '../tokens/nest.js';
import { isKey, leavesOf, type Token, type Tokens } from '../tokens/token.js';
import { readHeading, settleColumns } from './columns.js';
import type { Heading } from './heading.js';
import { isFigureColumn, looseCells } from './loose-row.js';
import { sheetFieldIn } from './sheet.js';
import { isDivider, SAMPLE, type Table } from './tables.js';

const LONGEST_HEADER = 24;

/** Adds the rows whose numbers need their header to be understood. The others are read as any line is. */
export function addLooseTables(lines: readonly Line[], tables: Map<Line, Table>, lexicon: Lexicon): void {
  const isHeading = (line: Line | undefined): boolean =>
    line !== undefined && !line.heading && !tables.has(line) && isAllHeadings(line.lead, lexicon);
  for (let index = 0; index < lines.length; index++) {
    if (!isHeading(lines[index])) continue;
    // Each heading may have a line of its own.
    const start = index;
    while (isHeading(lines[index + 1])) index++;
    const last = lines[index] as Line;
    const run = lines.slice(Math.max(start, index - LONGEST_HEADER), index + 1);
    // In `Weapons`, `Name`, `Weight`, the first is a label.
    const stacked = run.slice(0, 2).every(namesThings) ? run.slice(1) : run;
    const alone = headingsIn([last], lexicon);
    const headings = alone ?? headingsIn(stacked, lexicon);
    if (!headings) continue;

    const table: Table = { delimiter: ' ', headings, header: last };
    const sample: Tokens[][] = [];
    const isSpaced = lines[index + 1]?.afterBlank === true && lines[index + 2]?.afterBlank === true;
    for (const line of alone ? [last] : stacked) tables.set(line, { ...table, header: line });
    for (let isFirst = true; index + 1 < lines.length; index++, isFirst = false) {
      const line = lines[index + 1] as Line;
      const isOver = line.heading || tables.has(line) || (line.afterBlank && !isSpaced && !isFirst);
      if (isOver || (isHeading(line) && (line.lead.length > 1 || isHeading(lines[index + 2])))) break;
      if (isDivider(line) || line.isLong) continue;
      const tokens = nest(line.lead, lexicon.catalogue);
      const cells = looseCells(tokens, headings, lexicon);
      if (!cells || purseIn(tokens, lexicon) || sheetFieldIn(tokens, lexicon)) continue;
      tables.set(line, table);
      if (sample.length < SAMPLE) sample.push(cells);
    }
    settleColumns(headings, sample, lexicon);
  }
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

/** One column of names, at least one of figures, and after them only text. */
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

/** `Item name`, `Total weight`, `Weight each` and `Weight (lb)` are one heading each. */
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
