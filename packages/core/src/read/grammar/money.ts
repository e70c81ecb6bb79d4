import type { Item } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import type { Sum } from '../english/facts.js';
import {
  COIN_NOUNS,
  COIN_SIGNS,
  COINS,
  EACH,
  IN_ALL,
  PACKAGING,
  POUNDS_IN,
  REMAINING,
  WORTH,
} from '../english/figures.js';
import { PREPOSITIONS, SENTENCE_OPENERS } from '../english/sentences.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, spanOf, type Token, type Tokens } from '../tokens/token.js';
import { afterUnit, amountAt, followsCount, measureAt } from './amount.js';
import { rollAt } from './dice.js';
import type { Amount } from './number.js';
import type { Rule } from './rule.js';

/** Reads a sum of money: `15 gp`, `worth 35 gold`, `500 silvers worth of`. It does not match `3 silver rings`. */
export const money: Rule = ({ tokens, at, inDetail, lexicon }) => {
  const leadsEach = tokens[at]?.key === 'each' || undefined;
  const worth = WORTH.at(tokens, leadsEach ? at + 1 : at);
  let start = worth?.end ?? at;
  if (worth && /^(?::|of)$/.test(tokens[start]?.key ?? '')) start++;
  if (tokens[start]?.key === 'at' && tokens[start + 1]?.key === 'least') start += 2;
  const found = sumAt(tokens, start, lexicon);
  if (!found) return undefined;
  const after = afterUnit(tokens, found.end);
  const isWorth = isKey(tokens[after.end], 'worth', 'value');
  const end = isWorth ? after.end + 1 : after.end;
  const leadsName = !inDetail && !isWorth && tokens[end]?.kind === 'word' && !PREPOSITIONS.has(tokens[end]);
  const each =
    after.each ??
    leadsEach ??
    (leadsName || tokens[at]?.key === '@' || (!inDetail && followsCount(tokens, at)) || undefined);
  const isPrice = worth !== undefined || isWorth || after.each !== undefined || undefined;
  return { end, facts: { sums: [{ each, isPrice, ...found.sum }] } };
};

/**
 * Reads a sum in the document's own coins. A coin's name overrides any other meaning, such as the weight in `3 pounds`.
 */
export const ownMoney: Rule = (cursor) =>
  ownSumAt(cursor.tokens, cursor.at, cursor.lexicon) ? money(cursor) : undefined;

/** The longest name of one of the document's own coins that starts at a token. */
function ownCoinAt(tokens: Tokens, at: number, { catalogue }: Lexicon): { coin: Item; end: number } | undefined {
  for (let end = Math.min(at + 3, tokens.length); catalogue.money && end > at; end--) {
    const coin = catalogue.money.get(tokens.slice(at, end).reduce((key, token) => key + (token.key || '?'), ''));
    if (coin) return { coin, end };
  }
  return undefined;
}

/** Reads a sum in the document's own coins: `10 shillings`, `2d6 pence`, `£2`, but not `10 pound sack`. */
function ownSumAt(tokens: Tokens, at: number, lexicon: Lexicon): { sum: Sum; end: number } | undefined {
  if (!lexicon.catalogue.money) return undefined;
  const sign = tokens[at]?.kind === 'mark' ? ownCoinAt(tokens, at, lexicon) : undefined;
  const start = sign?.end ?? at;
  const amount = rollAt(tokens, start) ?? (isKey(tokens[start], 'a', 'an') ? amountAt : measureAt)(tokens, start);
  const named = amount && (sign ? { coin: sign.coin, end: amount.end } : ownCoinAt(tokens, amount.end, lexicon));
  if (!amount || !named || isPieceOf(tokens, amount.end)) return undefined;
  const hasNoun = COIN_NOUNS.has(tokens[named.end]);
  const end = named.end + Number(hasNoun);
  const isPlain = sign || hasNoun || isMoney(tokens, end - 1) || isPlural(tokens[end - 1]?.text ?? '');
  return isPlain ? { sum: sumOf(amount, named.coin, tokens, at, end), end } : undefined;
}

/** Reads a number and its coin. */
export function sumAt(tokens: Tokens, at: number, lexicon: Lexicon): { sum: Sum; end: number } | undefined {
  const own = ownSumAt(tokens, at, lexicon);
  if (own) return own;
  const amount = isKey(tokens[at], 'a', 'an') ? amountAt(tokens, at) : measureAt(tokens, at);
  const coin = amount && coinNamed(tokens[amount.end], lexicon);
  if (!amount || !coin || isPieceOf(tokens, amount.end)) return undefined;
  const hasNoun = COIN_NOUNS.has(tokens[amount.end + 1]);
  if (!hasNoun && !isMoney(tokens, amount.end)) return undefined;
  const end = amount.end + (hasNoun ? 2 : 1);
  // In `5d4 gp x 10` the multiplier belongs to the roll.
  const times = amount.dice && isKey(tokens[end], 'x', '*') ? tokens.slice(end, end + 2) : [];
  const roll = times[1]?.kind === 'number' ? rollAt([...tokens.slice(at, amount.end), ...times], 0) : undefined;
  const last = roll ? end + 2 : end;
  return { sum: sumOf({ ...(roll ?? amount), end: amount.end }, coin, tokens, at, last), end: last };
}

/** `2 bits of amber` are pieces of amber, even in a game whose coin is the bit. */
function isPieceOf(tokens: Tokens, at: number): boolean {
  return PACKAGING.has(tokens[at]) && tokens[at + 1]?.key === 'of' && !COINS.has(tokens[at + 2]);
}

function coinNamed(word: Token | undefined, { catalogue }: Lexicon): Item | undefined {
  return catalogue.money?.get(word?.key ?? '') ?? catalogue.get(COINS.get(word) ?? '');
}

/** Whether the coin word after a number means money, and is not the metal of `3 silver rings`. */
function isMoney(tokens: Tokens, at: number): boolean {
  const [coin, next] = [tokens[at] as Token, tokens[at + 1]];
  if (COIN_SIGNS.has(coin) || (coin.key === 'g' && next?.key !== 'of')) return true;
  if (coin.gap === 0 && tokens[at - 1]?.kind === 'number' && coin.text.length > 1) return true;
  // The hyphen in `a 20-gold pearl` makes it a price. `A 10-pound sack` stays a weight where a pound is a coin.
  if (coin.gap === 0 && tokens[at - 1]?.key === '-' && !POUNDS_IN.has(coin)) return true;
  if (next?.kind !== 'word') return next?.key !== '-' || next.gap > 0;
  return next.key === 'and' || AFTER_MONEY.some((words) => words.has(next));
}

const AFTER_MONEY = [PREPOSITIONS, EACH, IN_ALL, COIN_SIGNS, REMAINING, SENTENCE_OPENERS];

function sumOf({ value, dice, end: unit }: Amount, coin: Item, tokens: Tokens, start: number, end: number): Sum {
  const isDotted = /^[1-9]\d{0,2}\.\d{3}$/.test(tokens[unit - 1]?.text ?? '');
  return { value, coin, dice, isDotted, at: spanOf(tokens.slice(start, end)) };
}

/** Reads a coin before its number: `GP: 20`, `Gold pieces 15`. An empty `CP:` is claimed, and gives no sum. */
function fieldAt(tokens: Tokens, at: number, lexicon: Lexicon): { sum?: Sum; end: number } | undefined {
  const coin = coinNamed(tokens[at], lexicon);
  if (!coin) return undefined;
  let mark = COIN_NOUNS.has(tokens[at + 1]) ? at + 2 : at + 1;
  // Skip the bracket in `Gold (gp): 20`.
  if (tokens[mark]?.inner?.length === 1 && COIN_SIGNS.has(tokens[mark]?.inner?.[0])) mark++;
  const isMarked = /^[-:=—|\tx]$/.test(tokens[mark]?.key ?? '');
  const start = mark + Number(isMarked);
  const amount = (isMarked ? rollAt(tokens, start) : undefined) ?? amountAt(tokens, start);
  if (!amount) return isMarked || COIN_SIGNS.has(tokens[at]) ? { end: start } : undefined;
  // In `Gold: 50 sp` the first word is only a label, but `GP: 50 SP: 20` has two fields.
  const labelled = sumAt(tokens, start, lexicon);
  const after = labelled && tokens[labelled.end];
  const isLabel = tokens[mark]?.key === ':' && after?.kind !== 'number' && !isKey(after, ':', '=');
  // In `Mirror, silver 20 gp` the metal is what the thing is made of.
  if (labelled && !isMarked && !after && at === 0 && labelled.sum.coin !== coin && !COIN_SIGNS.has(tokens[at]))
    return undefined;
  if (labelled && (isLabel || labelled.sum.coin === coin || tokens[amount.end]?.gap === 0)) return labelled;
  return { sum: sumOf(amount, coin, tokens, at, amount.end), end: amount.end };
}

/** The sums in a text that holds nothing else: `20 gp 5 sp`, `CP 12 | SP 8`, `GP: 15, SP:`. */
export function purseIn(tokens: Tokens, lexicon: Lexicon): Sum[] | undefined {
  const sums: Sum[] = [];
  let fields = 0;
  for (let at = 0; at < tokens.length; ) {
    const { kind, key } = tokens[at] as Token;
    const isMinus = key === '-' && tokens[at + 1]?.gap === 0;
    const found = sumAt(tokens, at, lexicon) ?? fieldAt(tokens, at, lexicon);
    if (!found && (isMinus || (kind !== 'mark' && key !== 'and'))) return undefined;
    if (found?.sum) sums.push(found.sum);
    if (found) fields++;
    at = found?.end ?? at + 1;
  }
  return fields > 0 ? sums : undefined;
}
