import { exact } from '../../basics/numbers.js';
import { type ItemFacts, includedIn, merged, statesLoad } from '../english/facts.js';
import { COINS, DAYS_IN } from '../english/figures.js';
import { LOAD_BANDS, SHEET_FILLERS, SHEET_WORDS } from '../english/labels.js';
import { YES } from '../english/tags.js';
import { amountAt } from '../grammar/amount.js';
import { purseIn } from '../grammar/money.js';
import { wordsIn } from '../names/look-up.js';
import { readList } from '../resolve/list.js';
import { coinsOf } from '../resolve/money.js';
import { after, doubt, type Phrase, usualPounds } from '../resolve/phrase.js';
import { readPhrase } from '../resolve/read-phrase.js';
import type { Claim, Owner } from '../tokens/claims.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, isWord, leavesOf, spanOf, type Token, type Tokens, textOf, trimmed } from '../tokens/token.js';
import { type Heading, isWeightColumn } from './heading.js';
import { readLabel } from './labels.js';
import type { Segment } from './segments.js';
import { type Cell, readCell } from './table-cell.js';

/** What a row, or any other line, lists. */
export interface RowReading {
  segments: Segment[];
  claims: Claim[];
  /** The total that a row of totals states. */
  pounds?: number;
}

const NOTES: Heading = { tokens: [], column: 'notes', unit: 1 };
/** Regexes for numbers such as `1.000`, where the mark may separate thousands. Eighths such as `1.125` are decimals. */
const [DOT, DOT_OR_COMMA] = [/^[1-9]\d{0,2}\.(?![16]25|[38]75)\d{3}$/, /^[1-9]\d{0,2}[.,]\d{3}$/];

/** Reads a row by its header. A table with several columns of names has items under each. */
export function readRow(row: readonly Tokens[], headings: readonly Heading[], lexicon: Lexicon): RowReading {
  const last = headings.at(-1);
  // In `Statue,1,7,5`, the extra cell may be the second half of the decimal `7,5`, so report it as unread.
  const beyond = (cell: Tokens): Heading =>
    last?.delimiter === ',' && cell[0]?.kind === 'number' ? { ...last, column: undefined } : NOTES;
  const cells = row.map((tokens, index) => ({ tokens, heading: headings[index] ?? beyond(tokens) }));
  const heading = headingRow(
    cells.filter(({ tokens }) => trimmed(tokens).length > 0),
    lexicon,
  );
  const reading: RowReading = heading ?? { segments: [], claims: [] };
  for (const group of heading ? [] : groupsOf(cells)) readGroup(withMeasure(group), reading, lexicon);
  return reading;
}

/** A row with only its first cell filled may be a label for the rows below. A bold one may have their subtotal too. */
function headingRow([first, ...beside]: readonly Cell[], lexicon: Lexicon): RowReading | undefined {
  if (!first) return undefined;
  const subtotals = beside.filter(({ heading, tokens }) => isWeightColumn(heading) && tokens.length <= 3);
  const isBold = leavesOf(wordsIn(first.tokens)).every(({ bold }) => bold);
  const isRemark = ({ heading, tokens }: Cell): boolean =>
    (heading.column ?? 'notes') === 'notes' && isWord(tokens[0]) && !readList(tokens, lexicon).phrases[0]?.plain;
  if (beside.length > 0 && !(isBold && beside.every((cell) => subtotals.includes(cell) || isRemark(cell))))
    return undefined;
  const label = readLabel(trimmed(first.tokens), lexicon);
  const { item, counted } = label.phrase;
  const isGroup = label.known && (!item || item.vague);
  const isLabel =
    beside.length === 0
      ? isGroup || (isBold && (label.known || !item))
      : (isGroup || (label.known && label.tokens.some(({ key }) => key === '/'))) &&
        !label.holder &&
        !SHEET_WORDS.isIn(label.tokens);
  const tokens = [...label.tokens, ...subtotals.flatMap((cell) => cell.tokens)];
  return isLabel && !counted ? { segments: [{ label }], claims: [{ owner: 'label', tokens }] } : undefined;
}

/** Splits a row into lists that are side by side. Each starts at a repeat of the first heading, or at a name column. */
function groupsOf(cells: readonly Cell[]): Cell[][] {
  const lead = cells[0]?.heading;
  const repeats = (heading: Heading): boolean =>
    textOf(heading.tokens) === textOf(lead?.tokens ?? []) && heading.tokens.length > 0;
  const isRepeated = cells.slice(1).some(({ heading }) => repeats(heading));
  const groups: Cell[][] = [[]];
  for (const cell of cells) {
    const hasName = groups.at(-1)?.some(({ heading }) => heading.column === 'name');
    if (hasName && (cell.heading.column === 'name' || (isRepeated && repeats(cell.heading)))) groups.push([]);
    groups.at(-1)?.push(cell);
  }
  return groups;
}

/** Joins a quantity cell to a name that continues it, as in `| 50 | feet of rope |`. */
function withMeasure(group: readonly Cell[]): readonly Cell[] {
  const at = group.findIndex(({ heading }) => heading.column === 'name');
  const [count, name] = [group[at - 1], group[at]];
  const [unit, link] = name?.tokens ?? [];
  const goesOn = (DAYS_IN.has(unit) || isKey(unit, 'foot', 'ft')) && link?.key === 'of';
  if (!name || !unit || !goesOn || count?.heading.column !== 'quantity' || count.tokens[0]?.kind !== 'number')
    return group;
  return group.toSpliced(at - 1, 2, { ...name, tokens: [...count.tokens, ...name.tokens] });
}

/** What the cells beside a name say. */
interface OtherCells {
  facts: ItemFacts;
  details: Tokens[];
  unread: Cell[];
}

/** Reads one name with the cells that belong to it. */
function readGroup(group: readonly Cell[], reading: RowReading, lexicon: Lexicon): void {
  const name = group.find(({ heading }) => heading.column === 'name');
  const words = wordsIn(name?.tokens ?? []).filter(isWord);
  const isTotal = isTotalRow(group, words);
  const owner = isTotal || words.length === 0 ? 'sheet' : 'item';
  // If the row names an item, a column of coins gives its price and not money that is carried.
  const hasCoins = group.some(({ heading }) => heading.column === 'coin');
  const isPurse = hasCoins && (words.length === 0 || readLabel(name?.tokens ?? [], lexicon).known);
  const others = readOtherCells(
    group.filter((cell) => cell !== name),
    owner,
    isPurse,
    reading,
    lexicon,
  );
  if (!name || trimmed(name.tokens).length === 0) return;
  if (isTotal) {
    for (const tokens of [name.tokens, ...others.details, ...others.unread.map((cell) => cell.tokens)])
      reading.claims.push({ owner: 'sheet', tokens });
    if (words.some(({ key }) => key === 'total') && !words.some((word) => SHEET_WORDS.get(word) === 'figure'))
      reading.pounds = others.facts.weight?.value;
  } else
    readItemRow(name, group, { ...others, facts: withCoinCount(others.facts, name, group, lexicon) }, reading, lexicon);
}

function isTotalRow(group: readonly Cell[], words: Tokens): boolean {
  const first = group.find(({ tokens }) => tokens.length > 0)?.tokens ?? [];
  // In `Push/Drag | 300 | see book`, the first cell names a limit, whichever column was taken for the names.
  const opening = wordsIn(first).filter(isWord);
  const isLimit =
    opening.some((word) => SHEET_WORDS.get(word) === 'figure') && !first.some(({ kind }) => kind === 'number');
  return textOf(trimmed(first)).toLowerCase() === 'total' || isSheetsOwn(words) || (isLimit && isSheetsOwn(opening));
}

function isSheetsOwn(words: Tokens): boolean {
  return (
    words.some((word) => SHEET_WORDS.has(word) || LOAD_BANDS.has(word)) &&
    words.every((word) => SHEET_WORDS.has(word) || SHEET_FILLERS.has(word))
  );
}

function readOtherCells(
  cells: readonly Cell[],
  owner: Owner,
  isPurse: boolean,
  reading: RowReading,
  lexicon: Lexicon,
): OtherCells {
  const others: OtherCells = { facts: {}, details: [], unread: [] };
  const hasQuantity = cells.some(({ heading }) => heading.column === 'quantity');
  for (const cell of cells.filter(({ tokens }) => trimmed(tokens).length > 0 || YES.has(tokens[0]))) {
    const sums = isPurse ? coinsUnder(cell, lexicon) : undefined;
    if (sums) reading.segments.push({ phrases: coinsOf(sums) });
    const said = sums ? {} : readCell(cell, hasQuantity, lexicon);
    if (said === 'notes') others.details.push(cell.tokens);
    else if (said === undefined) others.unread.push(cell);
    else if (said !== 'other') {
      others.facts = merged(others.facts, said);
      reading.claims.push({ owner, tokens: cell.tokens });
    }
  }
  return others;
}

/** Reads `25` under the heading `GP` as `25 gp`. */
function coinsUnder({ tokens, heading }: Cell, lexicon: Lexicon): ItemFacts['sums'] {
  const [coin] = heading.column === 'coin' ? heading.tokens : [];
  return coin && purseIn([...tokens, { ...coin, ...spanOf(tokens) }], lexicon);
}

/** Whatever its column is called, the number after a coin's name is how many coins there are. */
function withCoinCount(facts: ItemFacts, name: Cell, group: readonly Cell[], lexicon: Lexicon): ItemFacts {
  const words = wordsIn(name.tokens).filter(isWord);
  const isCoin = words.length <= 2 && COINS.has(words[0]) && words[0] === trimmed(name.tokens)[0];
  if (facts.counts || !isCoin || readPhrase(words, lexicon).item?.kind !== 'coin') return facts;
  const isAmount = ({ tokens, heading }: Cell): boolean =>
    tokens.length === 1 && tokens[0]?.kind === 'number' && /ignored|price/.test(heading.column ?? '');
  const { tokens } = group.slice(group.indexOf(name)).find(isAmount) ?? {};
  if (!tokens) return facts;
  return {
    ...facts,
    sums: undefined,
    counts: [{ value: amountAt(tokens, 0)?.value ?? 0, unit: 'piece', at: spanOf(tokens) }],
  };
}

function readItemRow(
  name: Cell,
  group: readonly Cell[],
  { facts, details, unread }: OtherCells,
  reading: RowReading,
  lexicon: Lexicon,
): void {
  const { phrases, claims } = readList(name.tokens, lexicon, { facts, details, noun: name.heading.label?.noun });
  const [phrase, ...others] = phrases;
  reading.claims.push(...claims);
  reading.segments.push({ label: name.heading.label, phrases });
  if (!phrase) return;
  // The row's weight or cost covers all of its items, so the items after the first add nothing.
  if (statesLoad(facts)) for (const other of others) other.facts = includedIn(facts, other.facts);
  for (const { tokens, heading } of unread) {
    doubt(phrase, 'unread-cell', { at: spanOf(tokens), text: textOf(tokens), meant: textOf(heading.tokens) });
    reading.claims.push({ owner: 'item', tokens });
  }
  const weighed = group.find(({ heading, tokens }) => isWeightColumn(heading) && tokens.length > 0);
  if (weighed) doubtWeight(phrase, weighed);
}

/** Warns if a weight could be read in two ways. The catalogue's own weight needs no warning. */
function doubtWeight(phrase: Phrase, { tokens, heading }: Cell): void {
  const { item, quantity, facts } = phrase;
  const { value, each } = facts.weight ?? {};
  if (!value || [item?.pounds, usualPounds(phrase)].some((usual = 0) => exact(usual) === exact(value))) return;
  const [at, figure] = [spanOf(tokens), tokens[0] as Token];
  if (tokens[1]?.key !== ',' && (heading.delimiter === ';' ? DOT_OR_COMMA : DOT).test(figure.text)) {
    const decimal = String(Number(figure.text.replace(',', '.')));
    const readings = [figure.text.replace(/\D/, ''), DOT_OR_COMMA.test(decimal) ? `${decimal}0` : decimal];
    doubt(phrase, 'thousands', {
      at,
      text: figure.text,
      amount: value,
      edits: readings.map((text) => ({ at: figure, text })),
    });
  }
  if (heading.isUndecided && each === undefined && quantity > 1 && !item?.bundle && item?.kind !== 'coin')
    doubt(phrase, 'each-or-total', { at, edits: heading.delimiter ? [after(at, ' each'), after(at, ' total')] : [] });
}
