import { isPlural } from '../../catalogue/words.js';
import {
  ABOUT,
  COIN_SIGNS,
  COINS,
  DAMAGE_TYPES,
  DAYS_IN,
  EACH,
  FEET_IN,
  FRACTIONS,
  IN_ALL,
  MULTIPLIERS,
  NUMBER_WORDS,
  POUNDS_IN,
} from '../english/figures.js';
import type { Token } from '../tokens/token.js';
import { behind, isKey, type Tokens } from '../tokens/token.js';
import { rollAt } from './dice.js';
import { type Amount, parseNumber } from './number.js';

/** The number that starts at a token, however it is written: `1 1/2`, `2k`, `about half a dozen`. */
export function amountAt(tokens: Tokens, start: number): Amount | undefined {
  // Cache the last answer, because several rules ask about the same token in a row.
  if (tokens !== last.tokens || start !== last.start) last = { tokens, start, amount: readAmount(tokens, start) };
  return last.amount;
}

let last: { tokens: Tokens; start: number; amount: Amount | undefined } = { tokens: [], start: -1, amount: undefined };

function readAmount(tokens: Tokens, start: number): Amount | undefined {
  let at = start;
  while (ABOUT.has(tokens[at]) || (at > start && tokens[at]?.key === '.')) at++;
  // Dice are usually damage, so they are an amount only before a unit, or after `x`.
  const roll = rollAt(tokens, at);
  if (roll && (isUnit(tokens[roll.end]) || behind(tokens, at)?.key === 'x')) return roll;
  const amount = tokens[at]?.kind === 'number' ? inFigures(tokens, at) : inWords(tokens, at);
  return !amount || Number.isNaN(amount.value) ? undefined : withRange(amount, tokens, at);
}

/** A range, such as `2-4`, counts as its upper end, with a warning. */
function withRange(amount: Amount, tokens: Tokens, at: number): Amount {
  const isRange = isKey(tokens[amount.end], '-', '—', 'to') && tokens[amount.end + 1]?.kind === 'number';
  const upper = isRange ? inFigures(tokens, amount.end + 1) : undefined;
  const isEven = tokens[amount.end]?.gap === tokens[amount.end + 1]?.gap;
  // A wide range may be damage or two separate numbers, so accept it only at the start of the phrase, as in
  // `2-12 gems`.
  const widest = at === 0 && tokens[amount.end]?.gap === 0 && isPlural(tokens[amount.end + 2]?.text ?? '') ? 100 : 3;
  const isOneAmount = upper && isEven && upper.value > amount.value && upper.value <= amount.value * widest;
  return isOneAmount ? { ...upper, ranged: true } : amount;
}

function isUnit(word: Token | undefined): boolean {
  return [COINS, DAYS_IN, FEET_IN, POUNDS_IN].some((units) => units.has(word)) && !DAMAGE_TYPES.has(word);
}

function inFigures(tokens: Tokens, at: number): Amount {
  const fraction = fractionAt(tokens, at);
  if (fraction) return fraction;
  let [value, end] = [parseNumber(tokens[at]?.text ?? ''), at + 1];
  for (; isAddition(tokens, end); end += 2) value += parseNumber(tokens[end + 1]?.text ?? '');
  const part = fractionAt(tokens, end);
  if (part) return { value: value + part.value, end: part.end };
  for (const last = value < 1000 ? endOfThousands(tokens, end) : end; end < last; end++)
    value = value * 1000 + Number(tokens[end]?.text);
  const times = tokens[end]?.key === 'k' && tokens[end]?.gap === 0 ? 1000 : MULTIPLIERS.get(tokens[end]);
  return times && times > 2 ? { value: value * times, end: end + 1 } : { value, end };
}

/** Whether a plus sign adds two numbers, as in `296+133`. A small one, as in `20+1`, may be a magic bonus. */
function isAddition(tokens: Tokens, at: number): boolean {
  const plus = tokens[at];
  if (plus?.key !== '+' || plus.gap !== tokens[at + 1]?.gap) return false;
  return (tokens[at + 2]?.kind !== 'word' || plus.gap === 0) && parseNumber(tokens[at + 1]?.text ?? '') > 5;
}

/** A space separates thousands in `1 200 lb`, but `2 100 gp gems` are two gems. */
function endOfThousands(tokens: Tokens, start: number): number {
  let end = start;
  while (tokens[end]?.gap === 1 && /^\d{3}$/.test(tokens[end]?.text ?? '')) end++;
  return (COIN_SIGNS.has(tokens[end]) || POUNDS_IN.has(tokens[end])) && tokens[end + 1]?.kind !== 'word' ? end : start;
}

/** Reads a fraction such as `1/2` or `3/4`. `3/7` is not one: it means three left out of seven. */
function fractionAt(tokens: Tokens, at: number): Amount | undefined {
  const top = tokens[at];
  const slash = tokens[at + 1];
  const bottom = tokens[at + 2];
  const vulgar = FRACTIONS.get(top?.text ?? '');
  if (vulgar) return { value: vulgar, end: at + 1 };
  if (slash?.key !== '/' || slash.gap > 0 || !/^\d$/.test(top?.text ?? '') || bottom?.kind !== 'number')
    return undefined;
  const value = Number(top?.text) / Number(bottom.text);
  const isMeasured = POUNDS_IN.has(tokens[at + 3]) || (tokens[at + 3]?.kind === 'word' && Number(bottom.text) <= 4);
  return value < 1 && isMeasured ? { value, end: at + 3 } : undefined;
}

function inWords(tokens: Tokens, start: number): Amount | undefined {
  const isHalf =
    tokens[start]?.key === 'half' && (isKey(tokens[start + 1], 'a', 'an') || MULTIPLIERS.has(tokens[start + 1]));
  let [thousands, value, end] = isHalf ? [0, 0.5, start + 1] : [0, 0, start];
  for (let at = end; at < tokens.length; at++) {
    if (isKey(tokens[at], 'a', 'an') || (end > start && isKey(tokens[at], '-', 'and'))) continue;
    const next = withWord(value, tokens[at] as Token);
    if (next === undefined) break;
    [thousands, value] = (MULTIPLIERS.get(tokens[at]) ?? 0) >= 1000 ? [thousands + next, 0] : [thousands, next];
    end = at + 1;
  }
  return end > start ? { value: thousands + value, end, spelt: true } : undefined;
}

/** The number so far with one more word, if that word can follow: `twenty` and `one`, but not `one` and `two`. */
function withWord(value: number, word: Token): number | undefined {
  const number = NUMBER_WORDS.get(word);
  if (number !== undefined) return value % (number < 10 ? 10 : 100) === 0 ? value + number : undefined;
  const times = MULTIPLIERS.get(word);
  return times && (value || 1) * times;
}

/** Reads an amount before a unit. `a` means one, and a hyphen is allowed: `a week`, `10-foot`. */
export function measureAt(tokens: Tokens, at: number): Amount | undefined {
  const amount =
    amountAt(tokens, at) ?? (isKey(tokens[at], 'a', 'an') ? { value: 1, end: at + 1, spelt: true } : undefined);
  if (!amount) return undefined;
  const isJoined = isKey(tokens[amount.end], '-', '+') && tokens[amount.end]?.gap === 0;
  return isJoined || (amount.spelt && tokens[amount.end]?.key === 'a') ? { ...amount, end: amount.end + 1 } : amount;
}

/** Reads what may follow a unit: a full stop, then `each` or `in total`. */
export function afterUnit(tokens: Tokens, start: number): { end: number; each?: boolean } {
  const end = tokens[start]?.key === '.' ? start + 1 : start;
  const each = EACH.at(tokens, tokens[end]?.key === '/' ? end + 1 : end);
  const inAll = IN_ALL.at(tokens, end);
  // In `2 lb per ration` the noun after `per` is claimed too.
  if (each)
    return {
      end: tokens[each.end - 1]?.key === 'per' && tokens[each.end]?.kind === 'word' ? each.end + 1 : each.end,
      each: true,
    };
  return inAll ? { end: inAll.end, each: false } : { end };
}

/** Whether a figure follows a count, and so is for one piece: `two 10 lb sacks`, `3 idols @ 2 lb`. */
export function followsCount(tokens: Tokens, at: number): boolean {
  if (isKey(behind(tokens, at), '@', 'at')) return true;
  const count = at > 0 ? amountAt(tokens, 0) : undefined;
  return count !== undefined && (count.end === at || (count.end === at - 1 && tokens[count.end]?.key === 'x'));
}
