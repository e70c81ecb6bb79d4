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
import { parseNumber } from './number.js';
import type { Rule } from './rule.js';

const isSign = (tokens: Tokens, at: number): boolean =>
  isKey(tokens[at], '+', '-') && tokens[at + 1]?.kind === 'number';

/** Reads a bonus such as `+1`, which makes an item magic. */
export const bonus: Rule = ({ tokens, at, inDetail }) => {
  const next = tokens[at + 2];
  if (tokens[at]?.key !== '+' || !/^[1-5]$/.test(tokens[at + 1]?.text ?? '')) return undefined;
  const isOther = (COINS.has(next) && at + 3 >= tokens.length) || (inDetail && STATISTICS.at(tokens, at + 2));
  return isOther ? undefined : { end: at + 2, facts: { magic: true }, shown: true };
};

/** Reads a third edition critical hit: `19-20/x2`, `20/x3`, `crit x3`, or the end of `1d8/x3`. */
export const critical: Rule = ({ tokens, at }) => {
  const isNamed = CRITICAL.has(tokens[at]);
  const start = isNamed ? at + (isKey(tokens[at + 1], ':', '.') ? 2 : 1) : at;
  const { end, isRange } = threatAt(tokens, start, isNamed);
  const isSlashed = tokens[end]?.key === '/';
  const times = isSlashed ? end + 1 : end;
  const followsDice = (): boolean => tokens.some(({ kind }, index) => kind === 'dice' && index < at);
  if (tokens[times]?.key === 'x' && /^[2-4]$/.test(tokens[times + 1]?.text ?? ''))
    return end > at || (isSlashed && followsDice()) ? { end: times + 2, facts: {} } : undefined;
  return isRange && (isNamed || followsDice()) ? { end, facts: {} } : undefined;
};

/** Reads the rolls that score a critical hit: `19-20`, or `20` after `crit` or before a slash. There may be none. */
function threatAt(tokens: Tokens, at: number, isNamed: boolean): { end: number; isRange: boolean } {
  const text = tokens[at]?.text ?? '';
  if (/^1[5-9]$/.test(text) && isKey(tokens[at + 1], '-', '—') && tokens[at + 2]?.text === '20')
    return { end: at + 3, isRange: true };
  const isTwenty = text === '20' && (isNamed || tokens[at + 1]?.key === '/');
  return { end: isTwenty ? at + 1 : at, isRange: false };
}

/** Dice after a name. They are usually damage, as in `1d8+3 slashing`, but alone they may be a quantity: `Torches (2d4)`. */
export const trailingDice: Rule = ({ tokens, at, inDetail, isLeading }) => {
  const roll = rollAt(tokens, at);
  if (!roll) return undefined;
  // `2d6 arrows` is a quantity, which `leadingCount` reads, but `2d4 + 2 hit points` is not.
  const isEffect = tokens.slice(roll.end).every((word) => DAMAGE_TYPES.has(word) || STATISTICS.has(word));
  if (!inDetail && isLeading && !isEffect) return undefined;
  if (!inDetail && at === 0) return tokens[roll.end] && { end: tokens.length, facts: {} };
  // A large multiplier is part of the roll, but the `x2` of `Dagger 1d4 x2` is a quantity.
  const isWhole =
    DAMAGE_TYPES.has(tokens[roll.end]) ||
    (!isSign(tokens, at + 1) && tokens.slice(at, roll.end).some(({ text }) => parseNumber(text) >= 5));
  if (!isWhole && tokens[at]?.kind !== 'dice') return undefined;
  let end = isWhole ? roll.end : at + (isSign(tokens, at + 1) ? 3 : 1);
  while (DAMAGE_TYPES.has(tokens[end])) end++;
  const count: Count = { value: roll.value, dice: roll.dice, unit: 'piece', at: spanOf(tokens.slice(at, end)) };
  return { end, facts: end === roll.end && end === tokens.length ? { roll: count } : {} };
};

/** The ranges of the SRD's weapons. Any other `17/20` is how many are left. */
const WEAPON_RANGE = /^(?:5\/15|20\/60|25\/100|30\/120|80\/320|100\/400|150\/600)$/;

/** Reads figures that do not affect the load: `AC 16`, `+5 to hit`, `10 charges`, `30/120`. */
export const statistic: Rule = ({ tokens, at, inDetail }) => {
  const label = inDetail || LEADING_STATISTICS.has(tokens[at]) ? STATISTICS.at(tokens, at) : undefined;
  const start = label ? label.end + Number(isKey(tokens[label.end], ':', '.')) : at;
  const isSigned = isSign(tokens, start);
  const amount = isKey(tokens[start], 'a', 'an') ? undefined : measureAt(tokens, start + Number(isSigned));
  if (!amount) return undefined;
  let { end } = amount;
  // Take in all the numbers of `17/20` or `Range 7/14/21`.
  while (tokens[end]?.key === '/' && tokens[end + 1]?.kind === 'number') end += 2;
  const unit = STATISTICS.at(tokens, end);
  if (unit && (inDetail || at > 0 || !opensName(tokens, end)))
    return { end: unit.end, facts: {}, shown: !isSigned && tokens[end]?.key !== 'ac' };
  const isRange = WEAPON_RANGE.test(`${amount.value}/${tokens[end - 1]?.text}`);
  if (label || isRange)
    return {
      end: end + Number(isKey(tokens[end], 'ft', 'foot', "'")),
      facts: {},
      shown: !isRange && tokens[at]?.key !== 'ac',
    };
  return isSigned && tokens[at]?.key === '+' && tokens[end]?.kind !== 'word'
    ? { end, facts: {}, shown: true }
    : undefined;
};

/** Whether the word after a number starts a name and is not a unit: `3 spell scrolls`, `2 light hammers`. */
function opensName(tokens: Tokens, at: number): boolean {
  const isNoun = ALSO_NOUNS.has(tokens[at]) || (SCORES.has(tokens[at]) && isPlural(tokens.at(-1)?.text ?? ''));
  return isNoun && tokens[at - 1]?.key !== '-';
}
