import { isPlural } from '../../catalogue/words.js';
import type { Count } from '../english/facts.js';
import {
  BUNDLES,
  COINS,
  DAYS_IN,
  NUMBERED,
  PACKAGING,
  PIECES,
  REMAINING,
  STATISTICS,
  USED,
  USES,
  VAGUE_COUNTS,
} from '../english/figures.js';
import { ARTICLES, PREPOSITIONS } from '../english/sentences.js';
import type { Token } from '../tokens/token.js';
import { behind, isKey, spanOf, type Tokens } from '../tokens/token.js';
import { amountAt, measureAt } from './amount.js';
import { rollAt } from './dice.js';
import type { Amount } from './number.js';
import type { Rule, RuleMatch } from './rule.js';

function counting(tokens: Tokens, at: number, end: number, value: number, more?: Partial<Count>): RuleMatch {
  return { end, facts: { counts: [{ value, unit: 'piece', at: spanOf(tokens.slice(at, end)), ...more }] } };
}

function past(tokens: Tokens, start: number, keys: RegExp): number {
  let at = start;
  while (keys.test(tokens[at]?.key ?? '')) at++;
  return at;
}

const isTimes = (tokens: Tokens, at: number): boolean => tokens[at]?.key === 'x' || tokens[at]?.key === '*';

/** Reads a count of days: `5 days of`, `for a week`, `x 5 days`, `3 days' worth`, `week's`. */
export const days: Rule = ({ tokens, at }) => {
  const isOne = (DAYS_IN.get(tokens[at]) ?? 0) > 1 && tokens[at]?.text.endsWith("'s");
  const amount: Amount | undefined = isOne
    ? { value: 1, end: at }
    : measureAt(tokens, isTimes(tokens, at) || tokens[at]?.key === 'for' ? at + 1 : at);
  const unit = amount && DAYS_IN.get(tokens[amount.end]);
  if (!amount || !unit) return undefined;
  return counting(tokens, at, past(tokens, amount.end + 1, /^(?:'|worth|supply|of)$/), amount.value * unit, {
    unit: 'day',
    dice: amount.dice && (unit === 1 ? amount.dice : `${amount.dice} x ${unit}`),
  });
};

/** Reads a quantity after its mark: `x3`. */
export const timesNumber: Rule = ({ tokens, at, inDetail }) => {
  const amount = isTimes(tokens, at) ? amountAt(tokens, at + 1) : undefined;
  // `x50 charges` is understood, but is not a quantity.
  if (amount && isKey(tokens[amount.end], 'charge', 'use')) return { end: amount.end + 1, facts: {} };
  if (!amount || amount.spelt) return undefined;
  const isAmongFigures = inDetail || tokens.some(({ kind }) => kind === 'dice');
  return counting(tokens, at, amount.end, amount.value, { vague: amount.ranged, dice: amount.dice, isAmongFigures });
};

/** Reads a quantity before its mark: `3x`, `3 pcs`. */
export const numberTimes: Rule = ({ tokens, at, inDetail }) => {
  const amount = tokens[at]?.kind === 'number' ? amountAt(tokens, at) : undefined;
  if (!amount) return undefined;
  const { end, value, ranged } = amount;
  const certain = PIECES.has(tokens[end]) || (tokens[end]?.key === 'piece' && end + 1 === tokens.length);
  // `10 x 2d6` is a roll, but `Javelin 3 x 1d6` is a quantity and its damage.
  if (!certain && (!isTimes(tokens, end) || (((at === 0 && !inDetail) || value >= 5) && rollAt(tokens, at))))
    return undefined;
  return counting(tokens, at, past(tokens, end + 1, /^\.$/), value, { certain, vague: ranged });
};

/** Reads how many are left: `17/20`, `7 left`, `7 of 10 remaining`, `3 in stock`. */
export const remaining: Rule = ({ tokens, at, inDetail }) => {
  // `now 2` and `rolled 6` replace an earlier count.
  const now = inDetail && isKey(tokens[at], 'now', 'rolled') ? amountAt(tokens, at + 1) : undefined;
  if (now?.end === tokens.length) return counting(tokens, at, now.end, now.value, { remaining: true });
  const amount = tokens[at]?.kind === 'number' ? amountAt(tokens, at) : undefined;
  if (!amount) return undefined;
  if (tokens[amount.end]?.key === 'in' && tokens[amount.end + 1]?.key === 'stock')
    return counting(tokens, at, amount.end + 2, amount.value);
  const outOf = isKey(tokens[amount.end], '/', 'of') && tokens[amount.end + 1]?.kind === 'number';
  const end = outOf ? amount.end + 2 : amount.end;
  const unit = PACKAGING.has(tokens[end]) || DAYS_IN.get(tokens[end]) === 1 ? end + 1 : end;
  if (REMAINING.has(tokens[unit]) && unit + 1 === tokens.length)
    return counting(tokens, at, unit + 1, amount.value, { remaining: true, outOf: true });
  if (!outOf || amount.value > Number(tokens[amount.end + 1]?.text)) return undefined;
  if (at === 0 && !inDetail) return counting(tokens, at, end, amount.value);
  return unit === tokens.length
    ? counting(tokens, at, unit, amount.value, { bare: unit === end, outOf: true })
    : undefined;
};

/** Reads `3 uses`, which is a quantity for torches and rations, but not for reusable items. */
export const uses: Rule = ({ tokens, at, inDetail }) => {
  const isUses = inDetail && tokens[at]?.kind === 'number' && USES.has(tokens[at + 1]) && at + 2 === tokens.length;
  return isUses ? counting(tokens, at, at + 2, Number(tokens[at]?.text), { unit: 'use' }) : undefined;
};

/** Reads how many are gone: `used 3`, `3 eaten`. */
export const used: Rule = ({ tokens, at, inDetail }) => {
  if (!inDetail) return undefined;
  const verb = USED.at(tokens, at);
  const amount = amountAt(tokens, verb ? past(tokens, verb.end, /^[:x]$/) : at);
  // `sold 15 gp` gives a price.
  const end = amount && !COINS.has(tokens[amount.end]) ? (verb ? amount : USED.at(tokens, amount.end))?.end : undefined;
  return end === undefined ? undefined : { end, facts: { used: amount?.value } };
};

/** Reads packaging in a detail as a count or a pack size: `3 flasks`, `2 bags`, `bag of 20`, `12 pack`. */
export const packaged: Rule = ({ tokens, at, inDetail }) => {
  if (!inDetail) return undefined;
  const amount = measureAt(tokens, at);
  const [word, end] = [tokens[amount?.end ?? at], (amount?.end ?? at) + 1];
  if (!word || !(BUNDLES.has(word) || PACKAGING.has(word))) return undefined;
  const size = tokens[end]?.key === 'of' ? amountAt(tokens, end + 1) : undefined;
  if (size?.end === tokens.length)
    return {
      end: size.end,
      facts: { ...(amount && counting(tokens, at, end, amount.value).facts), packSize: size.value },
    };
  return packages(tokens, at, word, amount);
};

function packages(tokens: Tokens, at: number, word: Token, amount: Amount | undefined): RuleMatch | undefined {
  const { value = 1, end: last = at } = amount ?? {};
  const end = last + 1;
  if (value > 1 && /^pack$/i.test(word.text)) return { end, facts: { packSize: value } };
  // With no number, `pouch` and `pack` say where the item is and are not packaging.
  if (!amount && isKey(word, 'pouch', 'pack', 'quiver')) return undefined;
  const unit = word.key === 'pair' ? 'pair' : BUNDLES.has(word) ? 'bundle' : 'piece';
  return amount || unit !== 'piece' ? counting(tokens, at, end, value, { unit, vessel: word.key }) : { end, facts: {} };
}

/** Reads a vague count before a name: `a few`, `a pile of`. */
export const vagueCount: Rule = ({ tokens, at, inDetail, isLeading }) => {
  const start = ARTICLES.has(tokens[at]) ? at + 1 : at;
  const guess = isLeading && !inDetail ? VAGUE_COUNTS.get(tokens[start]) : undefined;
  const isCount = guess === 1 ? tokens[start + 1]?.key === 'of' || tokens[start]?.key === 'many' : tokens[start + 1];
  return guess && isCount ? counting(tokens, at, past(tokens, start + 1, /^of$/), guess, { vague: true }) : undefined;
};

/** Reads a count or an article before a name: `12`, `a dozen`, `2d4`, `two pairs of`, `the`. */
export const leadingCount: Rule = ({ tokens, at, inDetail, isLeading }) => {
  if (inDetail || !isLeading || behind(tokens, at)?.key === '#') return undefined;
  const start = ARTICLES.has(tokens[at]) ? at + 1 : at;
  const amount = rollAt(tokens, at) ?? amountAt(tokens, at);
  const unit = amount?.end ?? start;
  if (tokens[unit]?.key === 'pair')
    return counting(tokens, at, past(tokens, unit + 1, /^of$/), amount?.value ?? 1, { unit: 'pair' });
  // The number in `Three-pronged hook` is not a count.
  const isJoined = tokens[unit]?.key === '-' && tokens[unit]?.gap === 0 && tokens[unit + 1]?.gap === 0;
  if (!amount || (isJoined && amount.spelt)) return start > at && tokens[start] ? { end: start, facts: {} } : undefined;
  const { value, spelt, ranged: vague, dice } = amount;
  const bare = unit === tokens.length;
  return dice && bare
    ? undefined
    : counting(tokens, at, past(tokens, unit, /^(?:of|[-—:x])$/), value, { spelt, dice, vague, bare });
};

/** Reads a number by itself: `Torch 3`, `Torch (3)`. */
export const bareCount: Rule = ({ tokens, at, inDetail }) => {
  const amount = inDetail || tokens[at]?.kind === 'number' ? amountAt(tokens, at) : undefined;
  const before = behind(tokens, at);
  if (!amount || isKey(before, '#', '+', '/') || tokens[amount.end]?.key === '/') return undefined;
  if (before?.key === '-' && behind(tokens, at, 2)?.key === 'x') return undefined;
  if (!inDetail) {
    const isLast = tokens[amount.end]?.kind !== 'word' || tokens[amount.end]?.key === 'total';
    const isCode = tokens[at]?.gap === 0 && before?.kind === 'word' && before.text.length < 3;
    if (!isLast || isCode || PREPOSITIONS.has(before) || STATISTICS.has(before)) return undefined;
    // `Key to room 12` is one key.
    if (at > 1 && NUMBERED.has(before) && !isPlural(before?.text ?? '')) return undefined;
  }
  const isTotal = tokens[amount.end]?.key === 'total';
  return counting(tokens, at, isTotal ? amount.end + 1 : amount.end, amount.value, {
    // `I carry 12` and `12 of them` can only be quantities.
    bare: !isTotal && !tokens.some((word) => isKey(word, 'carry', 'own', 'them')),
    vague: amount.ranged,
  });
};
