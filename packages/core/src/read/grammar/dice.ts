import { isKey, type Tokens, textOf } from '../tokens/token.js';
import { type Amount, parseNumber } from './amount.js';

/** The average of `2d6`, `1d4+1` or `4d6 x 100`, rounded down last. */
export function rollAt(tokens: Tokens, at: number): Amount | undefined {
  if (tokens[at]?.kind !== 'dice') return undefined;
  const [dice, sides] = tokens[at].text.split(/d/i);
  let value = (Number(dice || 1) * (Number(sides) + 1)) / 2;
  let end = at + 1;
  for (; isKey(tokens[end], '+', '-', 'x', '*') && tokens[end + 1]?.kind === 'number'; end += 2) {
    const figure = parseNumber(tokens[end + 1]?.text ?? '');
    if (isKey(tokens[end], 'x', '*')) value *= figure;
    else value += tokens[end]?.key === '+' ? figure : -figure;
  }
  return { value: Math.max(0, Math.floor(value)), end, dice: textOf(tokens.slice(at, end)) };
}
