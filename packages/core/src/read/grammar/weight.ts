import { POUNDS_IN, VESSELS } from '../english/figures.js';
import { isKey } from '../tokens/token.js';
import { afterUnit, followsCount, measureAt } from './amount.js';
import type { Rule } from './rule.js';

/** Reads a weight: `25 lb`, `1/2 lb each`, `weighing 8 oz`, `300 gp wt`. */
export const weight: Rule = ({ tokens, at, inDetail }) => {
  const amount = measureAt(tokens, isKey(tokens[at], 'weigh', 'weighing', '@') ? at + 1 : at);
  const unit = amount && POUNDS_IN.at(tokens, amount.end);
  if (!amount || !unit) return undefined;
  const { end, each } = afterUnit(tokens, unit.end);
  // `1 ounce bottle` is a size.
  if (unit.meaning === 1 / 16 && VESSELS.has(tokens[end])) {
    return { end: inDetail ? end + 1 : end, facts: {}, shown: true };
  }
  const isForOne = tokens[at]?.key === '@' || followsCount(tokens, at) || undefined;
  return { end, facts: { weight: { value: amount.value * unit.meaning, each: each ?? isForOne } } };
};

/** Claims a figure such as `16/30 lb`, which says how full something is and is not its weight. */
export const gauge: Rule = ({ tokens, at }) => {
  const isPair =
    tokens[at]?.kind === 'number' &&
    tokens[at + 1]?.key === '/' &&
    Number(tokens[at + 2]?.text) > 4 &&
    Number(tokens[at + 2]?.text) !== 8;
  const isFraction = tokens[at]?.text === '1' && tokens[at + 1]?.gap === 0;
  const start =
    POUNDS_IN.has(tokens[at + 1]) && tokens[at + 2]?.key === '/' && tokens[at + 3]?.kind === 'number'
      ? at + 4
      : isPair && !isFraction
        ? at + 3
        : undefined;
  return start && tokens[at]?.kind === 'number' && POUNDS_IN.has(tokens[start])
    ? { end: afterUnit(tokens, start + 1).end, facts: {} }
    : undefined;
};
