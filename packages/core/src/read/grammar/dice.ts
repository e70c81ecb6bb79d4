// Dice, in every form that adventures print them.

import { COINS, MULTIPLIERS, POUNDS_IN, VALUABLES } from '../english/figures.js';
import { behind, isKey, isWord, type Tokens, textOf } from '../tokens/token.js';
import { type Amount, parseNumber } from './number.js';

/** A part of a dice formula: its average, and whether it holds any dice. */
interface Term {
  mean: number;
  end: number;
  hasDice: boolean;
}

const OPERATIONS: ReadonlyMap<string, (left: number, right: number) => number> = new Map([
  ['+', (left, right) => left + right],
  ['-', (left, right) => left - right],
  ['x', (left, right) => left * right],
  ['*', (left, right) => left * right],
  ['time', (left, right) => left * right],
  ['/', (left, right) => left / right],
]);
/** Limits the work on a line of thousands of numbers or brackets. */
const LONGEST_FORMULA = 16;

/** Reads a roll as its average, rounded down last: `1d4+1`, `100 x 3d6`, `70 (2d6 x 10)`, or the range in `10-60 gp`. */
export function rollAt(tokens: Tokens, at: number): Amount | undefined {
  // This runs at every number, so the usual case of a number before a word leaves early.
  if (tokens[at]?.kind !== 'dice' && tokens[at + 1]?.kind === 'word' && !OPERATIONS.has(tokens[at + 1]?.key ?? ''))
    return undefined;
  const roll = withAverageAt(tokens, at) ?? rangeAt(tokens, at);
  return roll && { value: Math.max(0, Math.floor(roll.mean)), end: roll.end, dice: textOf(tokens.slice(at, roll.end)) };
}

/**
 * Reads dice with any printed result, in either order: `70 (2d6 x 10)`, `2d6 x 10 (70)`. The printed result is used.
 */
function withAverageAt(tokens: Tokens, at: number): Term | undefined {
  const first = formulaAt(tokens, at, at + LONGEST_FORMULA);
  const second = first && tokens[first.end]?.key === '(' ? termAt(tokens, first.end, at + LONGEST_FORMULA) : undefined;
  if (!first || !second || first.hasDice === second.hasDice) return first?.hasDice ? first : undefined;
  return { ...(first.hasDice ? second : first), end: second.end };
}

/** Reads a roll given as a range, as in old-school books. It skips `2-10 gp gems`, where the 2 may be a count. */
function rangeAt(tokens: Tokens, at: number): Term | undefined {
  // `Lantern x2 - 3 gp` is a quantity and a price.
  if (!isKey(tokens[at + 1], '-', '—') || behind(tokens, at)?.key === 'x') return undefined;
  const [low, dash, high, coin, next] = tokens.slice(at, at + 5);
  if (dash?.gap !== high?.gap || !COINS.has(coin)) return undefined;
  const [least, most] = [parseNumber(low?.text ?? ''), parseNumber(high?.text ?? '')];
  const isRange =
    least < most &&
    (dash?.gap === 0 || most <= least * 3) &&
    !(isWord(next) && /s$/.test(next.text) && !isKey(next, 'piece', 'coin'));
  return isRange ? { mean: (least + most) / 2, end: at + 3, hasDice: true } : undefined;
}

/** Works from left to right, as players do: `1d4+1 x 10` is 35. */
function formulaAt(tokens: Tokens, at: number, limit: number): Term | undefined {
  let formula = termAt(tokens, at, limit);
  while (formula) {
    const operation = OPERATIONS.get(tokens[formula.end]?.key ?? '');
    const right = operation && termAt(tokens, formula.end + 1, limit);
    if (!right || isSecondFigure(tokens, tokens[formula.end]?.key, right)) break;
    formula = { mean: operation(formula.mean, right.mean), end: right.end, hasDice: formula.hasDice || right.hasDice };
  }
  return formula;
}

/**
 * Whether a sign separates two figures and is not arithmetic, as in `3 - 1d6`, `1d6/1d8`, `1d6 - 4 lb` and
 * `2d4 x 10 gp gems`.
 */
function isSecondFigure(tokens: Tokens, sign: string | undefined, { hasDice, end }: Term): boolean {
  if (hasDice) return sign === '-' || sign === '/';
  return sign === '-'
    ? POUNDS_IN.has(tokens[end])
    : sign === 'x' && COINS.has(tokens[end]) && VALUABLES.has(tokens[end + 1]);
}

function termAt(tokens: Tokens, at: number, limit: number): Term | undefined {
  const token = at < limit ? tokens[at] : undefined;
  if (token?.key === '(') {
    const inner = formulaAt(tokens, at + 1, limit);
    return inner && tokens[inner.end]?.key === ')' ? { ...inner, end: inner.end + 1 } : undefined;
  }
  if (token?.kind !== 'dice' && token?.kind !== 'number') return undefined;
  // `2 d6` is `2d6`.
  const end = token.kind === 'number' && /^d[\d%]/i.test(tokens[at + 1]?.text ?? '') ? at + 2 : at + 1;
  const [dice = '', sides] = textOf(tokens.slice(at, end)).replace('%', '100').split(/ ?d/i);
  const mean = sides ? (Number(dice || 1) * (Number(sides) + 1)) / 2 : parseNumber(dice);
  const scale = tokens[end]?.key === 'k' ? 1000 : MULTIPLIERS.get(tokens[end]);
  return { mean: mean * (scale ?? 1), end: scale ? end + 1 : end, hasDice: sides !== undefined };
}
