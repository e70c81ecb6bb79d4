// Finds the prices in a shop that must be printed as they were typed, such as `50 cr`, `free` or `5 for 4 cp`.
import type { Range } from '../../model/messages.js';
import { EACH, IN_ALL, STATISTICS } from '../english/figures.js';
import { terms } from '../english/terms.js';
import { amountAt } from '../grammar/amount.js';
import { parse } from '../grammar/index.js';
import { sumAt } from '../grammar/money.js';
import { type Line, rangeIn } from '../lines/line.js';
import { lookUp } from '../names/look-up.js';
import { worthOfSums } from '../resolve/money.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { behind, isKey, isWord, spanOf, type Token, type Tokens, textOf, trimmed } from '../tokens/token.js';
import { readCell } from './table-cell.js';
import { cellsOf, type Table } from './tables.js';

export interface AskingPrice extends Range {
  text: string;
  /** What one piece costs in gold pieces, or 0 where that is not known. */
  gold: number;
  /** It is paid by the night, the day or the like. */
  isRate?: boolean;
  /** How many pieces it buys: the 5 in `5 for 4 cp`. */
  lot?: number;
}

interface Found {
  end: number;
  gold?: number;
  /** It is an ordinary sum, which the reader can handle unless other words qualify it. */
  isPlain?: boolean;
  isRate?: boolean;
  lot?: number;
}

const NO_SUM =
  terms(`free free_of_charge no_charge gratis on_the_house ask ask_for_price on_request price_on_request poa
  barter barter_only trade_only negotiable varies priceless not_for_sale sold_out half_price double_price best_offer
  a_favour a_favour_owed`);
/** Currencies that the catalogue does not know, and whose names are too long to be recognised as abbreviations. */
const OTHER_MONEY = terms(`shilling penny pence farthing groat guinea sovereign crown mark florin ducat thaler guilder
  dollar cent euro cr credit dinar dirham drachma denarius denarii obol shekel rupee ruble yen doubloon dragon noble`);
/** Short words after a number that are not money: `3rd`, `4 pt`. */
const NOT_MONEY = terms('st nd rd th pt qt cl pk pr yr mo');
/** Words before and after a sum that qualify it, so that the whole clause is the price. */
const HEDGES = terms('or from about around was now');
const CONDITIONS = terms('or with without if plus');
const PRICE_LEADS = terms('price cost costing for at only @');
const CURRENCY_SIGN = /^[$£€¥¢¤₡₹₽₩₪]$/;
const LEADING_MARKS = [':', '-', '—'];
const PER = terms('per a an /');
const LONGEST_ABBREVIATION = 4;

/**
 * Returns the line without its asking prices, so that their numbers are not read as quantities. Adds them to `found`.
 */
export function withoutAskingPrices(line: Line, lexicon: Lexicon, found: AskingPrice[]): Line {
  if (line.isLong || line.heading) return line;
  const marked = line.marked();
  const { content } = marked;
  const taken = takeAskingPrices(line, content, lexicon, found);
  const kept = content.filter((token) => !taken.has(token));
  if (taken.size === 0 || !kept.some(isWord)) return line;
  const claims = () => [...marked.claims(), { owner: 'note' as const, tokens: [...taken] }];
  return { ...line, readings: [], lead: kept, marked: () => ({ ...marked, content: kept, claims }) };
}

/** Adds a line's asking prices to `found`, and returns their tokens with the punctuation around them. */
function takeAskingPrices(line: Line, content: Tokens, lexicon: Lexicon, found: AskingPrice[]): Set<Token> {
  const taken = new Set<Token>();
  for (let at = 0; at < content.length; at++) {
    const price = priceAt(content, at, lexicon);
    if (!price) continue;
    const start = HEDGES.has(behind(content, at)) && behind(content, at, 2)?.kind === 'mark' ? at - 1 : at;
    const tokens = content.slice(start, price.end);
    if (!price.isPlain || HEDGES.has(content[start])) {
      found.push({
        ...rangeIn(line, spanOf(tokens)),
        text: textOf(tokens),
        gold: price.gold ?? 0,
        isRate: price.isRate,
        lot: price.lot,
      });
      for (const token of withPunctuation(content, start, price.end)) taken.add(token);
    }
    at = price.end - 1;
  }
  return taken;
}

/** The cells of a table's price column that hold words and no sum, such as `see the smith`. */
export function unreadPriceCells(tables: ReadonlyMap<Line, Table>, lexicon: Lexicon): AskingPrice[] {
  return [...tables].flatMap(([line, table]) => {
    const column = table.headings.findIndex((heading) => heading.column === 'price');
    const heading = table.headings[column];
    if (!heading || line === table.header) return [];
    const tokens = cellsOf(line, line.marked().content, table, lexicon)[column] ?? [];
    const facts = readCell({ tokens, heading }, false, lexicon);
    if (trimmed(tokens).length === 0 || (typeof facts === 'object' && facts.sums)) return [];
    return { ...rangeIn(line, spanOf(tokens)), text: textOf(tokens), gold: 0 };
  });
}

/** A price with any `cost:` before it, and with its brackets or the mark that sets it off from the name. */
function withPunctuation(tokens: Tokens, first: number, end: number): Tokens {
  const lead = isKey(behind(tokens, first), ':') ? 2 : 1;
  const start = PRICE_LEADS.has(behind(tokens, first, lead)) ? first - lead : first;
  const [before, after] = [behind(tokens, start), tokens[end]];
  if (!before) return tokens.slice(start, isKey(after, ...LEADING_MARKS) ? end + 1 : end);
  if (isKey(before, '(', '[')) return tokens.slice(isKey(after, ')', ']') ? start - 1 : start, end + 1);
  return tokens.slice(isKey(before, ',', ';', ...LEADING_MARKS) ? start - 1 : start, end);
}

/** A whole clause that is a price, with any `5 for` before it and any `per night` or `total` after it. */
function priceAt(tokens: Tokens, at: number, lexicon: Lexicon): Found | undefined {
  // In `Lantern x2 - 3 gp`, the 2 is a quantity and not the start of a range.
  if (isKey(behind(tokens, at), 'x')) return undefined;
  const amount = amountAt(tokens, at);
  const lot = amount && isKey(tokens[amount.end], 'for') ? amount : undefined;
  const sum = sumOrWordAt(tokens, lot ? lot.end + 1 : at, lexicon);
  if (!sum) return undefined;
  const isRate =
    PER.has(tokens[sum.end]) && /word|number/.test(tokens[sum.end + 1]?.kind ?? '') && !EACH.has(tokens[sum.end + 1]);
  const unit = isRate ? sum.end + 2 : ((EACH.at(tokens, sum.end) ?? IN_ALL.at(tokens, sum.end))?.end ?? sum.end);
  const end = conditionEnd(tokens, unit);
  if (!standsAlone(tokens, at, end)) return undefined;
  const pieces = lot?.value || (isRate && amountAt(tokens, sum.end + 1)?.value) || 1;
  return {
    end,
    isRate,
    lot: lot?.value,
    gold: (sum.gold ?? 0) / pieces,
    isPlain: sum.isPlain && !lot && !isRate && end === unit,
  };
}

/** Where a condition on a price ends, as in `(12 gp or best offer)`. It must run to the closing bracket. */
function conditionEnd(tokens: Tokens, at: number): number {
  if (isKey(tokens[at], '!')) return at + 1;
  const end = CONDITIONS.has(tokens[at]) ? tokens.findIndex((token, index) => index > at && token.kind === 'mark') : -1;
  return end > at && isKey(tokens[end], ')') ? end : at;
}

/**
 * Whether a price is set apart from the name. It must end its clause, and at the start of a line it needs a symbol or a
 * mark, as in `£2 shovel` and `50 cr: lantern`.
 */
function standsAlone(tokens: Tokens, start: number, end: number): boolean {
  if (start === 0) return CURRENCY_SIGN.test(tokens[0]?.text ?? '') || isKey(tokens[end], ...LEADING_MARKS);
  return end >= tokens.length || isKey(tokens[end], ')', ']', ',', ';', '.', '|', '\t', '(');
}

function sumOrWordAt(tokens: Tokens, at: number, lexicon: Lexicon): Found | undefined {
  const [first, second] = [tokens[at], tokens[at + 1]];
  const known = knownSumAt(tokens, at, lexicon);
  if (known) return known;
  const hasSign = (sign?: Token, number?: Token): boolean =>
    CURRENCY_SIGN.test(sign?.text ?? '') && number?.kind === 'number';
  if (hasSign(first, second) || hasSign(second, first)) return restOfSumAt(tokens, at + 2, lexicon);
  if (first?.kind === 'number') return shillingsAt(tokens, at) ?? otherMoneyAt(tokens, at, lexicon);
  return behind(tokens, at)?.kind === 'mark' ? NO_SUM.at(tokens, at) : undefined;
}

/** A sum in coins that we know. It is not plain if it is rolled, is a range, or is in `p`, which may be pence. */
function knownSumAt(tokens: Tokens, at: number, lexicon: Lexicon): Found | undefined {
  const isRange =
    tokens[at]?.kind === 'number' &&
    (isKey(tokens[at + 1], 'to') || (isKey(tokens[at + 1], '-') && tokens[at + 1]?.gap === 0));
  const upper = isRange ? sumAt(tokens, at + 2, lexicon) : undefined;
  const found = sumAt(tokens, at, lexicon);
  if (upper && !found?.sum.dice) return { end: upper.end };
  if (!found) return undefined;
  if (found.sum.coin.id === 'pp' && isKey(tokens[found.end - 1], 'p')) return { end: found.end };
  // In `2s 6d` the `s` means shillings, and not silver pieces.
  return (
    otherMoneyAt(tokens, found.end, lexicon) ?? {
      end: found.end,
      gold: worthOfSums([found.sum]),
      isPlain: !found.sum.dice,
    }
  );
}

/** Extends a sum over its smaller coins, as in `£2 10s 6d`. */
function restOfSumAt(tokens: Tokens, at: number, lexicon: Lexicon): Found {
  const next = tokens[at]?.kind === 'number' ? sumOrWordAt(tokens, at, lexicon) : undefined;
  return { end: next?.end ?? at };
}

/** Reads shillings and pence at the end of a line: `3/6`, `2/-`. `1/2` and a table's cell may be a weight instead. */
function shillingsAt(tokens: Tokens, at: number): Found | undefined {
  if (tokens.length > at + 4 || isKey(behind(tokens, at), '|', '\t', 'x')) return undefined;
  return /^(?!1\/[24]\b)\d+\/(?:-|\d|1[01])\)?$/.test(textOf(tokens.slice(at))) ? { end: at + 3 } : undefined;
}

/**
 * Reads unknown money: `50 cr`, `3 shillings`, `2s 6d`. A short word counts unless it is an item, unit or statistic.
 */
function otherMoneyAt(tokens: Tokens, at: number, lexicon: Lexicon): Found | undefined {
  const word = tokens[at + 1];
  if (tokens[at]?.kind !== 'number' || !isWord(word)) return undefined;
  // After a comma or a colon, a number and a word are more likely to be the next item, as in `Food: 3 figs`.
  const mayBeItem = at === 0 || isKey(behind(tokens, at), ',', ':', ';', 'and');
  const isShort = word.text.length <= (mayBeItem ? 2 : LONGEST_ABBREVIATION);
  const isRead = (): boolean =>
    STATISTICS.has(word) ||
    NOT_MONEY.has(word) ||
    parse(tokens.slice(at, at + 2), true, lexicon).claimed.includes(word);
  const isItem = (): boolean => lookUp([word], lexicon.catalogue) !== undefined;
  const isMoney = OTHER_MONEY.has(word) ? !(mayBeItem && isItem()) : isShort && !isRead() && !isItem();
  return isMoney ? restOfSumAt(tokens, at + 2, lexicon) : undefined;
}
