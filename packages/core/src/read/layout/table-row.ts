import { exact } from '../../basics/numbers.js';
import { type ItemFacts, merged } from '../english/facts.js';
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
import type { Claim } from '../tokens/claims.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, isWord, leavesOf, spanOf, type Token, type Tokens, textOf, trimmed } from '../tokens/token.js';
import type { Heading } from './heading.js';
import type { Label } from './label.js';
import { readLabel } from './labels.js';
import { type Cell, readCell } from './table-cell.js';

export interface RowReading {
  segments: Array<{ label?: Label; phrases?: Phrase[] }>;
  claims: Claim[];
  /** The total that a row of totals states. */
  pounds?: number;
}

const NOTES: Heading = { tokens: [], column: 'notes', unit: 1 };
/** Some write a thousand as `1.000`, and then part cells with semicolons. Eighths, as in `1.125`, are plain enough. */
const [DOT, DOT_OR_COMMA] = [/^[1-9]\d{0,2}\.(?![16]25|[38]75)\d{3}$/, /^[1-9]\d{0,2}[.,]\d{3}$/];

/** Reads a row by its header. A table with several columns of names has items under each. */
export function readRow(row: readonly Tokens[], headings: readonly Heading[], lexicon: Lexicon): RowReading {
  const last = headings.at(-1);
  // The 5 of `Statue,1,7,5` is no note.
  const beyond = (cell: Tokens): Heading =>
    last?.delimiter === ',' && cell[0]?.kind === 'number' ? { ...last, column: undefined } : NOTES;
  const cells = row.map((tokens, index) => ({ tokens, heading: headings[index] ?? beyond(tokens) }));
  const filled = cells.filter(({ tokens }) => trimmed(tokens).length > 0);
  const [first] = filled;
  // Beside a heading there may be the weight of what is under it.
  const beside = filled.slice(1);
  const subtotals = beside.filter(
    ({ heading, tokens }) => /weight|total|each/.test(heading.column ?? '') && tokens.length <= 3,
  );
  const isBold = first !== undefined && leavesOf(wordsIn(first.tokens)).every(({ bold }) => bold);
  const isRemark = ({ heading, tokens }: Cell): boolean =>
    isBold &&
    (heading.column ?? 'notes') === 'notes' &&
    isWord(tokens[0]) &&
    !readList(tokens, lexicon).phrases[0]?.plain;
  const isAlone = beside.every((cell) => subtotals.includes(cell) || isRemark(cell));
  const label = first && isAlone ? readLabel(trimmed(first.tokens), lexicon) : undefined;
  const isSubtotal = filled.length > 1;
  // A row with one cell filled may head the rows below it.
  const { item } = label?.phrase ?? {};
  const heads = isSubtotal
    ? label?.known &&
      !label.holder &&
      isBold &&
      (!item || item.vague || label.tokens.some(({ key }) => key === '/')) &&
      !label.tokens.some((word) => SHEET_WORDS.has(word))
    : label?.known
      ? !item || item.vague || isBold
      : isBold && !item;
  if (label && heads && !label.phrase.counted)
    return {
      segments: [{ label }],
      claims: [{ owner: 'label', tokens: [...label.tokens, ...subtotals.flatMap(({ tokens }) => tokens)] }],
    };
  const reading: RowReading = { segments: [], claims: [] };
  for (const group of groupsOf(cells)) readGroup(withMeasure(group), reading, lexicon);
  return reading;
}

/** Side by side, each list starts with the heading that the first does, or else with its names. */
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

/** In `| 50 | feet of rope |` the name goes on from the number. */
function withMeasure(group: readonly Cell[]): readonly Cell[] {
  const at = group.findIndex(({ heading }) => heading.column === 'name');
  const [count, name] = [group[at - 1], group[at]];
  const [unit, link] = name?.tokens ?? [];
  const goesOn = (DAYS_IN.has(unit) || isKey(unit, 'foot', 'ft')) && link?.key === 'of';
  if (!name || !unit || !goesOn || count?.heading.column !== 'quantity' || count.tokens[0]?.kind !== 'number')
    return group;
  return group.toSpliced(at - 1, 2, { ...name, tokens: [...count.tokens, ...name.tokens] });
}

function readGroup(group: readonly Cell[], reading: RowReading, lexicon: Lexicon): void {
  const name = group.find(({ heading }) => heading.column === 'name');
  const words = wordsIn(name?.tokens ?? []).filter(isWord);
  const isTotal =
    textOf(trimmed(group.find(({ tokens }) => tokens.length > 0)?.tokens ?? [])).toLowerCase() === 'total' ||
    (words.some((word) => SHEET_WORDS.has(word) || LOAD_BANDS.has(word)) &&
      words.every((word) => SHEET_WORDS.has(word) || SHEET_FILLERS.has(word)));
  // Beside an item, a column of coins is its price.
  const isPurse = readLabel(name?.tokens ?? [], lexicon).known;
  const [details, unread]: [Tokens[], Cell[]] = [[], []];
  let facts: ItemFacts = {};
  for (const cell of group) {
    const { tokens, heading } = cell;
    if (cell === name || (trimmed(tokens).length === 0 && !YES.has(tokens[0]))) continue;
    const sums =
      heading.column === 'coin' && (words.length === 0 || isPurse)
        ? purseIn([...tokens, ...heading.tokens.slice(0, 1).map((coin) => ({ ...coin, ...spanOf(tokens) }))], lexicon)
        : undefined;
    if (sums) reading.segments.push({ phrases: coinsOf(sums) });
    const said = sums
      ? {}
      : readCell(
          cell,
          group.some((other) => other.heading.column === 'quantity'),
          lexicon,
        );
    if (said === 'other') continue;
    if (said === 'notes') details.push(tokens);
    else if (said) {
      facts = merged(facts, said);
      reading.claims.push({ owner: isTotal || words.length === 0 ? 'sheet' : 'item', tokens });
    } else unread.push(cell);
  }
  if (!name || trimmed(name.tokens).length === 0) return;
  if (isTotal) {
    for (const tokens of [name.tokens, ...details, ...unread.map((cell) => cell.tokens)])
      reading.claims.push({ owner: 'sheet', tokens });
    if (words.some(({ key }) => key === 'total') && !words.some((word) => SHEET_WORDS.get(word) === 'figure'))
      reading.pounds = facts.weight?.value;
    return;
  }

  // Whatever its column is called, the number beside a coin is how many there are.
  const isCoin =
    !facts.counts &&
    words.length <= 2 &&
    COINS.has(words[0]) &&
    words[0] === trimmed(name.tokens)[0] &&
    readPhrase(words, lexicon).item?.kind === 'coin';
  const amount = isCoin
    ? group.find(
        ({ tokens, heading }) =>
          tokens.length === 1 &&
          tokens[0]?.kind === 'number' &&
          /ignored|price/.test(heading.column ?? '') &&
          tokens[0].start > (words[0]?.start ?? 0),
      )
    : undefined;
  if (amount)
    facts = {
      ...facts,
      sums: undefined,
      counts: [{ value: amountAt(amount.tokens, 0)?.value ?? 0, unit: 'piece', at: spanOf(amount.tokens) }],
    };
  const { phrases, claims } = readList(name.tokens, lexicon, { facts, details, noun: name.heading.label?.noun });
  const [phrase, ...others] = phrases;
  reading.claims.push(...claims);
  reading.segments.push({ label: name.heading.label, phrases });
  if (!phrase) return;
  // The row's weight is that of everything in it.
  if (facts.weight) for (const other of others) other.facts = { weight: { value: 0 }, ...other.facts };
  for (const { tokens, heading } of unread) {
    doubt(phrase, 'unread-cell', { at: spanOf(tokens), text: textOf(tokens), meant: textOf(heading.tokens) });
    reading.claims.push({ owner: 'item', tokens });
  }
  const weighed = group.find(
    ({ heading, tokens }) => /weight|each|total/.test(heading.column ?? '') && tokens.length > 0,
  );
  if (weighed) doubtWeight(phrase, weighed);
}

/** A weight may be read in two ways, unless it is the catalogue's. */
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
