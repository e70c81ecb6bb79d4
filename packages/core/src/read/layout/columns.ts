// Works out what each of a table's columns holds.

import { exact } from '../../basics/numbers.js';
import { COLUMNS, type Column, LOAD_HEADINGS, WEIGHING_COINS } from '../english/columns.js';
import { COINS, POUNDS_IN } from '../english/figures.js';
import { MONEY_WORDS } from '../english/labels.js';
import { BODY_SLOTS } from '../english/places.js';
import { readDetail } from '../grammar/index.js';
import { wordsIn } from '../names/look-up.js';
import type { Phrase } from '../resolve/phrase.js';
import { readPhrase } from '../resolve/read-phrase.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, leavesOf, type Tokens, textOf } from '../tokens/token.js';
import { COIN_POUNDS, type Heading } from './heading.js';
import { readLabel } from './labels.js';
import { figureIn } from './table-cell.js';

/** Returns the pounds in the weight unit that some words name: `Weight (kg)`, `All weights are in coins`. */
export function weightUnitIn(words: Tokens): number | undefined {
  if (!words.some((word) => COLUMNS.get(word) === 'weight' || LOAD_HEADINGS.has(word))) return undefined;
  return WEIGHING_COINS.isIn(words) ? COIN_POUNDS : POUNDS_IN.get(words.find((word) => POUNDS_IN.has(word)));
}

/** Works out a column's kind from its heading. `usualUnit` applies to weights if the heading names no unit. */
export function readHeading(tokens: Tokens, lexicon: Lexicon, usualUnit = lexicon.barePounds): Heading {
  const words = wordsIn(leavesOf(tokens));
  const columns = new Set(words.map((word) => COLUMNS.get(word)));
  const text = textOf(tokens).toLowerCase();
  const isCost = lexicon.costUnits.has(text) && (/s$/.test(text) || !COLUMNS.has(words[0]));
  const ownUnit = weightUnitIn(words);
  if (ownUnit === COIN_POUNDS) columns.add('weight');
  const unit = ownUnit ?? POUNDS_IN.get(words.find((word) => POUNDS_IN.has(word))) ?? usualUnit;
  const order: Column[] = columns.has('weight')
    ? ['total', 'each', 'weight']
    : ['attack', 'price', 'quantity', 'ignored', 'total', 'each', 'name', 'place', 'flag', 'notes'];
  const isKnown = words.filter((word) => COLUMNS.has(word)).length * 2 >= words.length || columns.has('weight');
  if (isCost || text === '#') return { tokens, unit, column: isCost ? 'cost' : 'quantity' };
  return { tokens, unit, column: isKnown ? order.find((column) => columns.has(column)) : undefined };
}

export function isHeader(headings: Heading[], isDivided: boolean, lexicon: Lexicon): boolean {
  const titled = headings.filter(({ tokens }) => tokens.length > 0);
  const namesCoin = ({ item, counted }: Phrase): boolean => item?.kind === 'coin' && !counted;
  const coins = titled.filter(({ tokens }) => COINS.has(tokens[0]) && namesCoin(readPhrase(tokens, lexicon)));
  if (coins.length > 1) for (const heading of coins) heading.column = 'coin';
  const known = titled.filter(({ column }) => column);
  // The first row of a table with no header is an item like the others.
  if (isDivided)
    return (
      known.length > 0 ||
      !titled.some(
        ({ tokens }) =>
          readDetail(tokens, lexicon)?.counts ||
          (readPhrase(tokens, lexicon).item && !readLabel(tokens, lexicon).known),
      )
    );
  // `Armour` is a column heading, but `plate armour` is an item.
  const namesAThing = known.some(({ tokens }) => {
    const { item, plain } = readPhrase(tokens, lexicon);
    return plain && leavesOf(tokens).length > 1 && item?.kind === 'armour';
  });
  if (namesAThing) return false;
  return (
    coins.length > 1 ||
    (known.some(({ column }) => column === 'name') &&
      known.some(({ column }) => column !== 'name') &&
      known.length * 2 > titled.length)
  );
}

/** A column, with its filled cells in the first rows of the table. */
interface Sample {
  heading: Heading;
  cells: Tokens[];
  /** The share of those cells that name a known item. */
  named(): number;
}

/** Corrects what each column was taken for, by looking at the cells under its heading. */
export function settleColumns(headings: Heading[], rows: readonly Tokens[][], lexicon: Lexicon): void {
  const samples = headings.map((heading, index): Sample => {
    const cells = rows.map((row) => row[index] ?? []).filter((cell) => wordsIn(cell).length > 0);
    const namesItem = (cell: Tokens): unknown =>
      cell.length <= 16 &&
      (!readDetail(cell, lexicon) || MONEY_WORDS.has(heading.tokens[0])) &&
      readPhrase(cell, lexicon).item;
    let share: number | undefined;
    // Reading every cell is slow, and is not needed for most columns.
    return { heading, cells, named: () => (share ??= cells.filter(namesItem).length / (cells.length || 1)) };
  });
  for (const sample of samples) {
    const { heading, cells } = sample;
    if (numbersRows(sample)) heading.column = 'ignored';
    heading.isBody =
      isKey(heading.tokens[0], 'slot') || cells.some((cell) => cell.length <= 2 && BODY_SLOTS.has(cell[0]));
    if (/^(?:name|flag|)$/.test(heading.column ?? '')) settleNames(sample, samples, lexicon);
  }
  if (!findColumn(headings, 'name', 'coin')) guessNames(samples, rows.flat(), lexicon);
  settleTotals(headings);
  settleWeights(headings, rows, lexicon);
}

function findColumn(headings: readonly Heading[], ...columns: Heading['column'][]): Heading | undefined {
  return headings.find(({ column }) => columns.includes(column));
}

/** Whether a `#` column holds row numbers, not quantities. */
function numbersRows({ heading, cells }: Sample): boolean {
  if (heading.column !== 'quantity' || cells.length < 3 || !/^(?:#|no\.?)$/i.test(textOf(heading.tokens))) return false;
  return cells.every((cell, row) => Number(textOf(cell)) === Number(textOf(cells[0] ?? [])) + row);
}

/**
 * A column of items headed by a label such as `Worn` is the column of names. A `Name` column beside it then holds
 * owners or nicknames.
 */
function settleNames({ heading, cells, named }: Sample, all: readonly Sample[], lexicon: Lexicon): void {
  const label = readLabel(heading.tokens, lexicon);
  const isName = heading.column === 'name';
  if (label.known && named() >= 0.5 && (isName || !all.some((other) => other.heading.column === 'attack')))
    Object.assign(heading, { column: 'name', label });
  const hasItems = (other: Sample): boolean =>
    other.heading !== heading && other.heading.column === 'name' && other.named() >= 0.5;
  if (isName && cells.length > 0 && all.some(hasItems) && named() === 0) heading.column = 'ignored';
}

/** Picks the column of names when no heading says which. A table of numbers that names no item is ignored. */
function guessNames(samples: readonly Sample[], cells: readonly Tokens[], lexicon: Lexicon): void {
  const headings = samples.map(({ heading }) => heading);
  const numbers = cells.filter((cell) => cell.length <= 2 && cell.at(-1)?.kind === 'number');
  const isOfNumbers = numbers.length * 2 > cells.filter((cell) => cell.length > 0).length;
  if (
    isOfNumbers &&
    !findColumn(headings, 'quantity', 'weight', 'each', 'cost') &&
    samples.every(({ named }) => !named())
  ) {
    for (const heading of headings) heading.column = 'ignored';
    return;
  }
  const free = samples.filter(
    ({ heading, cells }) =>
      /^(?:notes|ignored|)$/.test(heading.column ?? '') && cells.some((cell) => !readDetail(cell, lexicon)),
  );
  const best = (free.find(({ named }) => named() > 0.5) ?? free[0])?.heading ?? findColumn(headings, undefined);
  if (best) best.column = 'name';
}

/** Beside a `Total` column of weights, `Weight` is for one piece. A `Total` of prices is ignored. */
function settleTotals(headings: readonly Heading[]): void {
  const weight = findColumn(headings, 'weight', 'each');
  for (const [index, heading] of headings.entries()) {
    if (heading.column !== 'total') continue;
    const isOfWeight = heading.tokens.length > 1 || (weight !== undefined && headings[index - 1]?.column !== 'price');
    if (!isOfWeight) heading.column = 'ignored';
    else if (weight) weight.column = 'each';
  }
}

/** Works out whether a `Weight` column is for one piece or for all, from known items or a row of totals. */
function settleWeights(headings: Heading[], rows: readonly Tokens[][], lexicon: Lexicon): void {
  const indexOf = (kind: Column): number => headings.findIndex(({ column }) => column === kind);
  const [name, quantity, weight] = [indexOf('name'), indexOf('quantity'), indexOf('weight')];
  const heading = headings[weight];
  if (!heading) return;
  let [each, total, sum] = [0, 0, 0];
  for (const row of rows) {
    const { item, quantity: own } = readPhrase(row[name] ?? [], lexicon);
    const count = Number.parseFloat(textOf(row[quantity] ?? [])) || own;
    const pounds = exact(figureIn(row[weight] ?? [], heading, lexicon)?.value ?? 0);
    total += Number(row.some(([first]) => first?.key === 'total') && pounds === exact(sum));
    sum += pounds;
    if (!item?.pounds || count <= 1) continue;
    each += Number(pounds === item.pounds);
    total += Number(pounds === exact(item.pounds * count));
  }
  if (each > 1 && total === 0) heading.column = 'each';
  else heading.isUndecided = each > total || (total === 0 && quantity >= 0 && heading.delimiter !== undefined);
}
