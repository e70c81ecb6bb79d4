import { isPlural, keyOf } from '../catalogue/words.js';
import { NUMBER, parseNumber, tidy } from './measures.js';
import type { Count, Tags } from './reading.js';
import { DAYS_IN, FEET_IN, MULTIPLIER_WORDS, NUMBER_WORDS, POUNDS_IN, STATISTICS, VAGUE_COUNTS } from './vocabulary.js';

const TIMES_AFTER = new RegExp(String.raw`(?:(?<![a-z])x|×|(?<=[^\Wao\d])x(?=\d+$)) ?(${NUMBER})(k?)(?!\w)`, 'i');
const TIMES_BEFORE = new RegExp(String.raw`(?<![\w.,/])(${NUMBER})(k?) ?(?:x(?![a-z-])|×)`, 'i');
const LEADING = new RegExp(String.raw`^(${NUMBER})(k(?![a-z]))?(\+|\?|(?: ?[-–] ?| or | to )\d+|d\d+(?:\+\d+)?)?`, 'i');
const TRAILING = new RegExp(
  String.raw`(?<=\S)(?<!\b(?:level|lvl|no|number|vol|volume|room|part|mk|ac|dc|for|of)\.?) (${NUMBER})(k?)$`,
  'i',
);
const HEDGE = /^(?:(?:about|around|approx\.?|approximately|roughly|some|another|also|only|just) |~ ?)+/i;

function amount(number: string | undefined, thousands: string | undefined): Count {
  const text = number ?? '';
  // Nobody carries one and a half coins to three places, but the point may be a decimal one all the same.
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return { value: Number(text.replace('.', '')), unit: 'piece', guess: text };
  const value = parseNumber(text) * (thousands ? 1000 : 1);
  return Number.isNaN(value) ? { value: 1, unit: 'piece', guess: text } : { value, unit: 'piece' };
}

export function addCount(tags: Tags, count: Count): void {
  tags.counts = [...(tags.counts ?? []), count];
}

/** Takes `x3` or `3x` out of a text, and returns what is left. */
export function takeMultiplier(text: string, tags: Tags): string {
  if (!/\d/.test(text)) return text;
  // In `20 arrows x 2` and `Potion 2x` alike, only one side of the `x` is a number that stands free.
  const match = /^\d[\d,.]* ?[x×]/i.test(text)
    ? TIMES_BEFORE.exec(text)
    : (TIMES_AFTER.exec(text) ?? TIMES_BEFORE.exec(text));
  if (!match) return text;
  if (/^ (?:day|week)s?$/i.test(text.slice(match.index + match[0].length)))
    return tidy(text.replace(match[0], ` ${match[1]}`));
  addCount(tags, amount(match[1], match[2]));
  return tidy(`${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`);
}

/** Takes the count off `12 javelins`, `a dozen pitons` or `ten days of rations`, and returns what is left. */
export function takeLeadingCount(text: string, tags: Tags): string {
  const unhedged = text.replace(HEDGE, '');
  const digits = LEADING.exec(unhedged);
  const words = unhedged
    .slice(digits?.[0].length)
    .replace(/(?:^|(?<=\w))-(?=day|week|f[oe]|pound)/i, ' ')
    .trim()
    .split(' ');
  const isStatistic =
    STATISTICS.has(words[0]?.toLowerCase() ?? '') &&
    !/^(?:pints?|doses?|pages?|spell)$/i.test(words.length > 1 ? (words[0] ?? '') : '');
  if (digits && (isStatistic || /^[-/]\w/.test(words[0] ?? ''))) return text;

  const count: Count = digits ? amount(digits[1], digits[2]) : { value: 1, unit: 'piece' };
  if (digits?.[3]) count.guess = digits[0];
  let found = digits !== null;
  let at = 0;
  let thousands = 0;
  for (; at < words.length; at++) {
    const word = words[at]?.toLowerCase() ?? '';
    const next = words[at + 1]?.toLowerCase() ?? '';
    const spelt = digits || STATISTICS.has(next) ? undefined : spelledNumber(word);
    const multiplier = MULTIPLIER_WORDS.get(word);
    const vague =
      next === 'of' || word === 'few' || word === 'several' || word === 'many' ? VAGUE_COUNTS.get(word) : undefined;
    if (spelt !== undefined) count.value = (found ? count.value : 0) + spelt;
    else if (multiplier && multiplier >= 1000) [thousands, count.value] = [count.value * multiplier, 0];
    else if (multiplier) count.value *= multiplier;
    else if (vague) Object.assign(count, { value: count.value * vague, guess: words.slice(0, at + 1).join(' ') });
    else if (word === 'half' && /^(?:an?|dozen|of)$/.test(next)) count.value /= 2;
    else if (/^(?:an?|the|my|single)$/.test(word) || (found && /^(?:of|-|–|and)$/.test(word))) continue;
    else break;
    found = true;
  }
  count.value += thousands;

  const unit = keyOf(words[at] ?? '');
  const days = DAYS_IN.get(unit);
  const [feet, pounds] = [FEET_IN.get(unit), POUNDS_IN.get(unit)];
  // `fifty feet of rope`, `a pound of flour`. Figures in digits have been taken already.
  if ((feet || pounds) && (found || words[at + 1] === 'of')) {
    if (feet) tags.feet = count.value * feet;
    else if (pounds) tags.weight = { value: count.value * pounds };
    return words.slice(at + 1).join(' ');
  }
  if (days || unit === 'pair') {
    Object.assign(count, days ? { value: count.value * days, unit: 'day' } : { unit: 'pair' });
    found = true;
    do at++;
    while (/^(?:worth|of)$/i.test(words[at] ?? ''));
  }
  const rest = words.slice(at).join(' ');
  count.bare = rest === '' && count.unit === 'piece';
  if (found) addCount(tags, count);
  return rest;
}

/** Takes the count off `Torch 3` or `Rations 5 days`, and returns what is left. */
export function takeTrailingCount(text: string, tags: Tags): string {
  const days = /(?<=\w) (?:for )?(\S+ (?:day|week)s?)$/i.exec(text);
  if (days?.[1] && takeLeadingCount(days[1], tags) === '') return text.slice(0, days.index);
  // `Torches 7/10`, `Torch qty 3`, `Torch 3 pcs`.
  const worded = /(?<=\w) (?:qty\.? (\d+)|(\d+)(?:\/\d\d+| ?pcs| pieces))$/i.exec(text);
  if (worded) {
    addCount(tags, { ...amount(worded[1] ?? worded[2], undefined), bare: worded[0].includes('/') });
    return text.slice(0, worded.index);
  }
  const match = TRAILING.exec(text);
  if (!match) return text;
  addCount(tags, { ...amount(match[1], match[2]), bare: true });
  return text.slice(0, match.index);
}

/** `seven`, `twenty-five`. */
function spelledNumber(word: string): number | undefined {
  if (!word.includes('-')) return NUMBER_WORDS.get(word);
  const [tens, units] = word.split('-').map((part) => NUMBER_WORDS.get(part));
  return tens && units ? tens + units : undefined;
}

/** Whether a pair of this is one thing, as boots are, or two, as daggers are. */
export function comesInPairs(itemName: string): boolean {
  return isPlural(itemName) || /^(?:Dice|Earring)/.test(itemName);
}
