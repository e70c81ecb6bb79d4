import { wordsOf } from '../catalogue/words.js';
import { countsUp, type Line } from './lines.js';
import { readPhrase } from './phrase.js';
import type { Lexicon } from './reading.js';
import { COLUMNS, type Column, POUNDS_IN } from './vocabulary.js';

interface Heading {
  text: string;
  column: Column | 'cost' | 'coin' | undefined;
  /** What a bare number under it is a number of. */
  unit: string;
  /** In a column of weights, some row of several known items gives the weight of just one. */
  looksEach?: boolean;
}

export interface Cell {
  text: string;
  offset: number;
  heading: Heading;
}

const DELIMITERS = ['|', '\t', ';', ','];
const DIVIDER = /^[-:|+ \t]+$/;
const EMPTY = /^(?:[-–—]*|n\/a)$/i;

/** Gives each row of a table its cells, and takes out the header. */
export function markTables(lines: readonly Line[], lexicon: Lexicon): Line[] {
  let table: { delimiter: string; headings: Heading[]; indent: number } | undefined;
  return lines.filter((line, index) => {
    const { text } = line;
    if (!table && !/[|\t;,]/.test(text)) return true;
    if (DIVIDER.test(text)) return false;
    const divided = DIVIDER.test(lines[index + 1]?.text ?? '');
    const mayBeHeader = text.length < 300 && !/\d/.test(text);
    for (const delimiter of mayBeHeader ? DELIMITERS : []) {
      const framed = text.startsWith('|');
      const headings =
        text.includes(delimiter) &&
        readHeader(
          cellsOf(text, delimiter, framed),
          divided && delimiter === '|' && (!table || line.afterBlank),
          lexicon,
        );
      if (!headings) continue;
      const counter = headings.findIndex(
        ({ text: title, column }) => column === 'quantity' && /^(?:#|no\.?)$/i.test(title),
      );
      const below =
        counter < 0
          ? []
          : lines.slice(index + 1, index + 6).filter((row) => !DIVIDER.test(row.text) && row.text.includes(delimiter));
      // `#` heads quantities in one table, and row numbers in another.
      if (countsUp(below.map((row) => cellsOf(row.text, delimiter, framed)[counter]?.text)))
        headings[counter] = { text: '#', column: 'ignored', unit: '' };
      table = { delimiter, headings, indent: line.indent };
      return false;
    }
    if (table && (text.includes(table.delimiter) || (table.delimiter === '\t' && line.raw.includes('\t')))) {
      // A spreadsheet's empty first cells look like indentation.
      const skipped = table.delimiter === '\t' ? Math.max(0, Math.floor((line.indent - table.indent) / 4)) : 0;
      const { headings } = table;
      line.indent -= skipped * 4;
      line.cells = cellsOf(text, table.delimiter, text.startsWith('|')).flatMap((cell, column) => {
        const heading = headings[column + skipped] ?? { text: '', column: 'notes', unit: '' };
        return EMPTY.test(cell.text) ? [] : [{ ...cell, heading }];
      });
      sampleWeight(line.cells, lexicon);
    } else if (line.afterBlank && !text.endsWith(':') && !line.heading) table = undefined;
    return true;
  });
}

function sampleWeight(cells: readonly Cell[], lexicon: Lexicon): void {
  const [name, quantity, weight] = (['name', 'quantity', 'weight'] as const).map((column) =>
    cells.find(({ heading }) => heading.column === column),
  );
  const count = Number.parseFloat(quantity?.text ?? '');
  const pounds = name && weight && count > 1 && readPhrase(name.text, lexicon).item?.pounds;
  if (weight && pounds && Number.parseFloat(weight.text) === pounds) weight.heading.looksEach = true;
}

function cellsOf(text: string, delimiter: string, framed: boolean): Array<{ text: string; offset: number }> {
  const masked = delimiter === '|' ? text : text.replace(/"[^"]*"/g, (quoted) => '"'.repeat(quoted.length));
  let offset = 0;
  const cells = masked.split(delimiter, 40).map(({ length }) => {
    const cell = text.slice(offset, offset + length);
    const start = offset + length - cell.trimStart().length;
    offset += length + 1;
    return { text: cell.trim().replace(/^"(.*)"$/, '$1'), offset: start };
  });
  return framed ? cells.slice(1) : cells;
}

function readHeader(cells: ReadonlyArray<{ text: string }>, divided: boolean, lexicon: Lexicon): Heading[] | undefined {
  const headings = cells.map(({ text }) => readHeading(text, lexicon));
  const named = headings.filter(({ text }) => text !== '');
  if (named.length > 1 && named.every(({ text }) => readPhrase(text, lexicon).item?.kind === 'coin')) {
    return headings.map((heading) => ({ ...heading, column: 'coin' }));
  }
  const name =
    headings.find(({ column }) => column === 'name') ??
    (divided ? headings.find(({ column, text }) => text && (!column || column === 'notes')) : undefined);
  const figures = headings.filter(({ column }) => column && column !== 'name');
  if (!name || (!divided && (figures.length === 0 || (figures.length + 1) * 2 <= named.length))) return undefined;
  name.column = 'name';
  const counter = headings.find(({ text }) => text === '#');
  if (counter && !headings.some(({ column }) => column === 'quantity')) counter.column = 'quantity';
  // Beside a `Total` column of weights, `Weight` is for one.
  const weight = headings.find(({ column }) => column === 'weight' || column === 'each');
  for (const heading of headings) {
    if (heading.column !== 'total') continue;
    if (weight) weight.column = 'each';
    else if (heading.text.toLowerCase() === 'total') heading.column = 'ignored';
  }
  return headings;
}

function readHeading(text: string, lexicon: Lexicon): Heading {
  const words = wordsOf(text);
  const columns = new Set(words.map((word) => COLUMNS.get(word)));
  const costUnit =
    /^(?:slots|units)$/i.test(text) || (!columns.has('weight') && words.length === 1 && !COLUMNS.has(words[0] ?? ''))
      ? lexicon.costUnits.has(text.toLowerCase())
      : false;
  if (costUnit) return { text, column: 'cost', unit: text };
  const unit = words.find((word) => POUNDS_IN.has(word)) ?? 'lb';
  const order: Column[] = columns.has('weight')
    ? ['total', 'each', 'weight']
    : ['ignored', 'quantity', 'total', 'each', 'name', 'place', 'flag', 'notes'];
  const isKnown = columns.has('weight') || words.every((word) => COLUMNS.has(word) || word === 'of' || word === 'in');
  return { text, column: isKnown ? order.find((column) => columns.has(column)) : undefined, unit };
}
