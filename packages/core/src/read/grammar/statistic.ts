import { isPlural } from '../../catalogue/words.js';
import type { Count } from '../english/facts.js';
import {
  ALSO_NOUNS,
  COINS,
  CRITICAL,
  DAMAGE_TYPES,
  LEADING_STATISTICS,
  SCORES,
  STATISTICS,
} from '../english/figures.js';
import { isKey, spanOf, type Tokens } from '../tokens/token.js';
import { measureAt } from './amount.js';
import { rollAt } from './dice.js';
import type { Rule } from './rule.js';

const isSign = (tokens: Tokens, at: number): boolean =>
  isKey(tokens[at], '+', '-') && tokens[at + 1]?.kind === 'number';

/** `+1`, which makes an item magic. */
export const bonus: Rule = ({ tokens, at, inDetail }) => {
  const next = tokens[at + 2];
  if (tokens[at]?.key !== '+' || !/^[1-5]$/.test(tokens[at + 1]?.text ?? '')) return undefined;
  const isOther = (COINS.has(next) && at + 3 >= tokens.length) || (inDetail && STATISTICS.at(tokens, at + 2));
  return isOther ? undefined : { end: at + 2, facts: { magic: true }, shown: true };
};

/** A weapon's critical hit, as third edition gives it: `19-20/x2`, `20/x3`, `crit x3`, and the end of `1d8/x3`. */
export const critical: Rule = ({ tokens, at }) => {
  const isNamed = CRITICAL.has(tokens[at]);
  let end = isNamed ? at + (isKey(tokens[at + 1], ':', '.') ? 2 : 1) : at;
  const isRange =
    /^1[5-9]$/.test(tokens[end]?.text ?? '') && isKey(tokens[end + 1], '-', '—') && tokens[end + 2]?.text === '20';
  if (isRange) end += 3;
  else if (tokens[end]?.text === '20' && (isNamed || tokens[end + 1]?.key === '/')) end++;
  const isSlashed = tokens[end]?.key === '/';
  const times = isSlashed ? end + 1 : end;
  const followsDice = (): boolean => tokens.some(({ kind }, index) => kind === 'dice' && index < at);
  if (tokens[times]?.key === 'x' && /^[2-4]$/.test(tokens[times + 1]?.text ?? ''))
    return end > at || (isSlashed && followsDice()) ? { end: times + 2, facts: {} } : undefined;
  return isRange && (isNamed || followsDice()) ? { end, facts: {} } : undefined;
};

/** Figures that say nothing of a load: `1d8+3 slashing`, `AC 16`, `+5 to hit`, `10 charges`, `30/120`. */
export const statistic: Rule = ({ tokens, at, inDetail }) => {
  let end = at;
  const roll = rollAt(tokens, at);
  if (roll) {
    // `2d6 arrows` is a quantity.
    if (at === 0 && !inDetail) return undefined;
    end = isSign(tokens, at + 1) ? at + 3 : at + 1;
    while (DAMAGE_TYPES.has(tokens[end])) end++;
    const count: Count = { value: roll.value, dice: roll.dice, unit: 'piece', at: spanOf(tokens.slice(at, end)) };
    return { end, facts: end === roll.end && end === tokens.length ? { roll: count } : {} };
  }
  const label = STATISTICS.at(tokens, at);
  const isLabel = label && (inDetail || LEADING_STATISTICS.has(tokens[at]));
  if (isLabel) end = isKey(tokens[label.end], ':', '.') ? label.end + 1 : label.end;
  const isSigned = isSign(tokens, end);
  const amount = isKey(tokens[end], 'a', 'an') ? undefined : measureAt(tokens, isSigned ? end + 1 : end);
  if (!amount) return undefined;
  const other =
    tokens[amount.end]?.key === '/' && tokens[amount.end + 1]?.kind === 'number' ? tokens[amount.end + 1] : undefined;
  end = other ? amount.end + 2 : amount.end;
  // Short, medium and long: `Range 7/14/21`.
  if (isLabel && other && tokens[end]?.key === '/' && tokens[end + 1]?.kind === 'number') end += 2;
  const unit = STATISTICS.at(tokens, end);
  // `3 spell scrolls` and `2 light hammers` count the things.
  const opensName = ALSO_NOUNS.has(tokens[end]) || (SCORES.has(tokens[end]) && isPlural(tokens.at(-1)?.text ?? ''));
  const isCount = !inDetail && tokens[end - 1]?.key !== '-' && opensName && at === 0;
  if (unit && !isCount) return { end: unit.end, facts: {}, shown: !isSigned && tokens[end]?.key !== 'ac' };
  const isRange =
    other &&
    amount.value >= 5 &&
    Number(other.text) >= amount.value * 3 &&
    /^(?:5|20|25|30|80|100|150)\/(?:15|60|100|120|320|400|600)$/.test(`${amount.value}/${other.text}`);
  if (isRange) return { end: isKey(tokens[end], 'ft', 'foot') ? end + 1 : end, facts: {} };
  if (isLabel)
    return {
      end: isKey(tokens[end], 'ft', 'foot', "'") ? end + 1 : end,
      facts: {},
      shown: tokens[at]?.key !== 'ac',
    };
  return isSigned && tokens[at]?.key === '+' && tokens[end]?.kind !== 'word'
    ? { end, facts: {}, shown: true }
    : undefined;
};
