import { isKey, type Tokens, textOf } from '../tokens/token.js';
import { type Amount, parseNumber } from './number.js';

/** The average of `2d6`, `1d4+1` or `4d6 x 100`, rounded down last. */
export function rollAt(tokens: Tokens, at: number): Amount | undefined {
  const roll = meanAt(tokens, at);
  return (
    roll && { value: Math.max(0, Math.floor(roll.value)), end: roll.end, dice: textOf(tokens.slice(at, roll.end)) }
  );
}

function meanAt(tokens: Tokens, at: number): Amount | undefined {
  const token = tokens[at];
  const [dice, sides] = token?.kind === 'dice' ? token.text.split(/d/i) : [];
  // `(2d4+1) x 10`.
  const inner = token?.kind === 'group' && isKey(tokens[at + 1], 'x', '*') ? meanAt(token.inner ?? [], 0) : undefined;
  if (!sides && !inner) return undefined;
  let value = inner?.value ?? (Number(dice || 1) * (Number(sides) + 1)) / 2;
  let end = at + 1;
  for (; isKey(tokens[end], '+', '-', 'x', '*') && tokens[end + 1]?.kind === 'number'; end += 2) {
    const figure = parseNumber(tokens[end + 1]?.text ?? '');
    if (isKey(tokens[end], 'x', '*')) value *= figure;
    else value += tokens[end]?.key === '+' ? figure : -figure;
  }
  return { value, end };
}
