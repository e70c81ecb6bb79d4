import { PLACE_FIELDS } from '../english/columns.js';
import { FIGURE_NAMES, POUNDS_IN } from '../english/figures.js';
import { NO, TAGS, YES } from '../english/tags.js';
import { isKey, spanOf } from '../tokens/token.js';
import { afterUnit, amountAt } from './amount.js';
import type { Rule } from './rule.js';
import { whereabouts } from './whereabouts.js';

/** Reads a named figure with no unit, as on a form: `qty 3`, `weight: 5`, `value: 50`. */
export const namedFigure: Rule = ({ tokens, at, inDetail, lexicon }) => {
  const name = FIGURE_NAMES.get(tokens[at]);
  if (!name) return undefined;
  let start = at + 1;
  while (isKey(tokens[start], ':', '.', '=')) start++;
  const amount = amountAt(tokens, start);
  if (!amount) return undefined;
  // First edition weighs in coins, ten to the pound.
  if (name === 'weight' && isKey(tokens[amount.end], 'gp', 'coin') && !POUNDS_IN.at(tokens, amount.end))
    return { end: amount.end + 1, facts: { weight: { value: amount.value / 10 } } };
  const { end, each } = afterUnit(tokens, amount.end);
  // If a unit follows, claim only the field's name, and leave the figure to that unit's rule.
  if (end < tokens.length && tokens[end]?.kind !== 'group')
    return name === 'price' ? undefined : { end: start, facts: {} };
  const [{ value }, span, coin] = [amount, spanOf(tokens.slice(at, end)), lexicon.catalogue.mainCoin];
  if (name === 'quantity') return { end, facts: { counts: [{ value, unit: 'piece', at: span }] } };
  if (!inDetail) return undefined;
  return {
    end,
    facts:
      name === 'weight'
        ? { weight: { value: value * lexicon.barePounds, each } }
        : { sums: [{ value, each, coin, isPrice: true, at: span }] },
  };
};

/** Reads a form's field as a tag: `equipped: yes`, `carried: no`. `location: Backpack` is read as `in Backpack`. */
export const namedFlag: Rule = (cursor) => {
  const { tokens, at, inDetail } = cursor;
  if (!inDetail || tokens[at + 1]?.key !== ':') return undefined;
  if (PLACE_FIELDS.has(tokens[at])) {
    const withIn = tokens.map((token, index) => (index === at + 1 ? { ...token, key: 'in' } : token));
    return whereabouts({ ...cursor, tokens: withIn, at: at + 1 }) ?? { end: at + 2, facts: {} };
  }
  const facts = TAGS.get(tokens[at]);
  if (facts && NO.has(tokens[at + 2])) return { end: at + 3, facts: facts.carried ? { place: 'dropped' } : {} };
  return facts && YES.has(tokens[at + 2]) ? { end: at + 3, facts } : undefined;
};
