// What each of a table's columns holds.
import { exact } from '../../basics/numbers.js';
import { COLUMNS, type Column, LOAD_HEADINGS, WEIGHING_COINS } from '../english/columns.js';
import { COINS, POUNDS_IN } from '../english/figures.js';
import { MONEY_WORDS } from '../english/labels.js';
import { BODY_SLOTS } from '../english/places.js';
import { readDetail } from '../grammar/index.js';
import { wordsIn } from '../names/look-up.js';
import { readPhrase } from '../resolve/read-phrase.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { leavesOf, type Tokens, textOf } from '../tokens/token.js';
import type { Heading } from './heading.js';
import { readLabel } from './labels.js';
import { figureIn } from './table-cell.js';

/** In the first edition, ten coins weigh a pound. */
const COIN_POUNDS = 0.1;

/** The pounds in one of the unit that some words name for weights: `Weight (kg)`, `All weights are in coins`. */
export function weightUnitIn(words: Tokens): number | undefined {
  if (!words.some((word) => COLUMNS.get(word) === 'weight' || LOAD_HEADINGS.has(word))) return undefined;
  return WEIGHING_COINS.isIn(words) ? COIN_POUNDS : POUNDS_IN.get(words.find((word) => POUNDS_IN.has(word)));
}

/** `usualUnit` is for a column of weights whose heading names no unit. */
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
  return {
    tokens,
    unit,
    column: isCost
      ? 'cost'
      : text === '#'
        ? 'quantity'
        : isKnown
          ? order.find((column) => columns.has(column))
          : undefined,
  };
}

export function isHeader(headings: Heading[], isDivided: boolean, lexicon: Lexicon): boolean {
  const titled = headings.filter(({ tokens }) => tokens.length > 0);
  const coins = titled.filter(
    ({ tokens }) =>
      COINS.has(tokens[0]) && readPhrase(tokens, lexicon).item?.kind === 'coin' && !readPhrase(tokens, lexicon).counted,
  );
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
  // `Armour` heads a column, but `plate armour` is a thing.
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

/** Corrects what each column was taken for, by looking at the cells under its heading. */
export function settleColumns(headings: Heading[], rows: readonly Tokens[][], lexicon: Lexicon): void {
  const cellsUnder = (index: number): Tokens[] =>
    rows.map((row) => row[index] ?? []).filter((cell) => wordsIn(cell).length > 0);
  const shares = headings.map((_, index) => {
    const cells = cellsUnder(index).map((cell) =>
      cell.length > 16 || (readDetail(cell, lexicon) && !MONEY_WORDS.has(headings[index]?.tokens[0]))
        ? undefined
        : readPhrase(cell, lexicon).item,
    );
    return cells.filter(Boolean).length / (cells.length || 1);
  });
  const has = (...columns: Heading['column'][]): Heading | undefined =>
    headings.find(({ column }) => columns.includes(column));
  for (const [index, heading] of headings.entries()) {
    const { tokens, column } = heading;
    const numbers =
      column === 'quantity' && /^(?:#|no\.?)$/i.test(textOf(tokens))
        ? cellsUnder(index).map((cell) => Number(textOf(cell)))
        : [];
    // `#` heads quantities in one table, and row numbers in another.
    if (numbers.length > 2 && numbers.every((number, row) => number === (numbers[0] ?? 0) + row))
      heading.column = 'ignored';
    heading.isBody =
      tokens[0]?.key === 'slot' || cellsUnder(index).some((cell) => cell.length <= 2 && BODY_SLOTS.has(cell[0]));
    if (column && column !== 'name' && column !== 'flag') continue;
    const label = readLabel(tokens, lexicon);
    if (label.known && (shares[index] ?? 0) >= 0.5 && (column === 'name' || !has('attack')))
      Object.assign(heading, { column: 'name', label });
    // Beside a column of items, `Name` is whose they are or what they are called.
    else if (
      column === 'name' &&
      !shares[index] &&
      headings.some((other, at) => other.column === 'name' && (shares[at] ?? 0) >= 0.5) &&
      cellsUnder(index).length > 0
    )
      heading.column = 'ignored';
  }
  // A table that is mostly numbers and names no item is not an inventory, so ignore it.
  const isOfFigures =
    rows.flat().filter((cell) => cell.length <= 2 && cell.at(-1)?.kind === 'number').length * 2 >
    rows.flat().filter((cell) => cell.length > 0).length;
  if (isOfFigures && !has('name', 'coin', 'quantity', 'weight', 'each', 'cost') && shares.every((share) => share === 0))
    for (const heading of headings) heading.column = 'ignored';
  else if (!has('name', 'coin')) {
    const free = headings.filter(
      ({ column }, index) =>
        (!column || column === 'notes' || column === 'ignored') &&
        cellsUnder(index).some((cell) => !readDetail(cell, lexicon)),
    );
    const best =
      free.find((heading) => (shares[headings.indexOf(heading)] ?? 0) > 0.5) ??
      free[0] ??
      headings.find(({ column }) => !column);
    if (best) best.column = 'name';
  }
  // Beside a `Total` column of weights, `Weight` is for one.
  const weight = has('weight', 'each');
  for (const [index, heading] of headings.entries()) {
    if (heading.column !== 'total') continue;
    const isOfWeight = heading.tokens.length > 1 || (weight !== undefined && headings[index - 1]?.column !== 'price');
    if (!isOfWeight) heading.column = 'ignored';
    else if (weight) weight.column = 'each';
  }
  sampleWeights(headings, rows, lexicon);
}

/** Known items, or a row of totals, show whether a column of weights is for one piece. */
function sampleWeights(headings: Heading[], rows: readonly Tokens[][], lexicon: Lexicon): void {
  const [name, quantity, weight] = (['name', 'quantity', 'weight'] as const).map((kind) =>
    headings.findIndex(({ column }) => column === kind),
  ) as [number, number, number];
  const heading = headings[weight];
  if (!heading) return;
  let [each, total, sum] = [0, 0, 0];
  for (const row of rows) {
    const { item, quantity: own } = readPhrase(row[name] ?? [], lexicon);
    const count = Number.parseFloat(textOf(row[quantity] ?? [])) || own;
    const pounds = exact(figureIn(row[weight] ?? [], heading, lexicon)?.value ?? 0);
    if (row.some(([first]) => first?.key === 'total') && pounds === exact(sum)) total++;
    sum += pounds;
    if (!item?.pounds || count <= 1) continue;
    if (pounds === item.pounds) each++;
    else if (pounds === exact(item.pounds * count)) total++;
  }
  if (each > 1 && total === 0) heading.column = 'each';
  else heading.isUndecided = each > total || (total === 0 && quantity >= 0 && heading.delimiter !== undefined);
}
