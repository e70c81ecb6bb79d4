import { FEET_IN } from '../english/figures.js';
import { isKey } from '../tokens/token.js';
import { afterUnit, amountAt, measureAt } from './amount.js';
import type { Rule } from './rule.js';

/** Reads a length: `50 ft`, `100'`, `ten-foot`. */
export const length: Rule = ({ tokens, at }) => {
  const amount = measureAt(tokens, at);
  const unit = amount && FEET_IN.get(tokens[amount.end]);
  if (!amount || !unit || isKey(tokens[at], 'a', 'an')) return undefined;
  const { end } = afterUnit(tokens, amount.end + 1);
  const isLong = tokens[end]?.key === 'long' && tokens[end + 1]?.key !== 'sword';
  return { end: isLong ? end + 1 : end, facts: { feet: amount.value * unit } };
};

/**
 * Reads a size such as `6 x 8 ft` or `10' x 10'`. It does not match `2 x 50 ft of rope`, which is a count and a length.
 */
export const dimensions: Rule = ({ tokens, at, inDetail }) => {
  let end = at;
  let sides = 0;
  let units = 0;
  for (
    let side = amountAt(tokens, at);
    side;
    side = isKey(tokens[end], 'x', 'by') ? amountAt(tokens, end + 1) : undefined
  ) {
    const unit = tokens[side.end];
    const hasUnit = FEET_IN.has(unit) || isKey(unit, '"', 'in', 'inch', 'cm');
    if (sides > 0 && units > 0 && !hasUnit) break;
    end = hasUnit ? afterUnit(tokens, side.end + 1).end : side.end;
    sides++;
    if (hasUnit) units++;
  }
  const isCountOfLengths =
    sides === 2 &&
    units === 1 &&
    (amountAt(tokens, at + 2)?.value ?? 0) >= (inDetail ? 25 : 10) &&
    tokens[at]?.text !== tokens[at + 2]?.text;
  return sides > 1 && units > 0 && !isCountOfLengths ? { end, facts: {}, shown: true } : undefined;
};
