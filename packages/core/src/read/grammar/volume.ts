import { isPlural } from '../../catalogue/words.js';
import { PINTS_IN } from '../english/figures.js';
import { measureAt } from './amount.js';
import type { Rule } from './rule.js';

/** Reads a volume: `10 litres`, `a gallon`, `Ale (gallon)`. In `2 gallon jugs` the number counts jugs. */
export const volume: Rule = ({ tokens, at, inDetail }) => {
  const amount = measureAt(tokens, at) ?? (inDetail && at === 0 ? { value: 1, end: at } : undefined);
  const unit = amount && PINTS_IN.get(tokens[amount.end]);
  if (!amount || !unit) return undefined;
  const isCount = isPlural(tokens[amount.end + 1]?.text ?? '') && !isPlural(tokens[amount.end]?.text ?? '');
  return isCount ? undefined : { end: amount.end + 1, facts: { pints: amount.value * unit }, shown: true };
};
