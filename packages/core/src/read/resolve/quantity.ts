import { exact } from '../../basics/numbers.js';
import type { Item } from '../../catalogue/item.js';
import { isArms } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import type { Edit } from '../../model/doubt.js';
import { POURED } from '../english/descriptions.js';
import type { Count } from '../english/facts.js';
import type { Offsets } from '../tokens/token.js';
import { hasCharges, quantitiesIn } from './bare-numbers.js';
import { doubt, nameSpan, type Phrase } from './phrase.js';

/** Up to this number, a count of caltrops or ball bearings means bags, because nobody lists four caltrops. */
const MOST_BAGS = 5;

/** Works out a phrase's quantity from the counts that it was given. */
export function settleQuantity(phrase: Phrase): void {
  const counts = withRoll(quantitiesIn(phrase), phrase);
  const {
    item,
    facts: { used, packSize },
  } = phrase;
  for (const { dice, value } of counts) {
    if (!dice) continue;
    phrase.dice = dice;
    doubt(phrase, 'average', { text: dice, amount: value });
  }
  phrase.counted = counts.length > 0 || packSize !== undefined;
  if (phrase.counted) multiply(phrase, counts);
  else if (item) assumeQuantity(phrase, item);
  if (used === undefined || (item && hasCharges(item) && !phrase.counted) || counts[0]?.remaining) return;
  if (used > phrase.quantity || (!phrase.counted && !item?.bundle)) doubt(phrase, 'used-of-what', { amount: used });
  else phrase.quantity -= used;
}

/** Adds the dice that follow a name to its counts, if they are its quantity. */
function withRoll(counts: Count[], phrase: Phrase): Count[] {
  const {
    item,
    facts: { roll },
  } = phrase;
  if (!roll || !item) return counts;
  const { dice = '', at, value } = roll;
  if (isRolledFor(dice, item, phrase.name)) {
    // `Torches: 5 (2d4)` gives the roll after its result.
    if (value === counts[0]?.value) phrase.dice = `${value} (${dice})`;
    return counts.length > 0 ? counts : [roll];
  }
  // Two or more dice on ordinary gear, as in `Torch (2d4)`, are unlikely to be damage, so warn that they may be a
  // quantity.
  const mayBeDamage = item.magic || item.bagged || isArms(item) || POURED.test(item.baseId) || /^1?d/i.test(dice);
  if (counts.length === 0 && !mayBeDamage)
    doubt(phrase, 'count-unread', { at, text: dice, amount: 1, edits: [{ at, text: `x ${dice}` }] });
  return counts;
}

/** Whether dice after a name are its quantity, as in `Torches (2d4)`, and not its damage or healing, as in `Darts (1d4)`. */
function isRolledFor(dice: string, item: Item, name: string): boolean {
  if (item.kind === 'coin') return true;
  if (!isPlural(name) || item.bagged) return false;
  if (item.kind === 'potion') return !/^\d+d\d+ ?\+/i.test(dice);
  if (item.kind === 'ammunition' || item.properties?.includes('thrown')) return !/^1?d/i.test(dice);
  return !item.magic && item.kind !== 'weapon' && (item.daily === true || !comesInPairs(item));
}

function multiply(phrase: Phrase, counts: readonly Count[]): void {
  const {
    item,
    facts: { packSize },
  } = phrase;
  const pieces = counts.filter((count) => count.unit !== 'bundle' && count.value !== 1);
  const each = counts.map((count) => piecesIn(count, item, pieces.length > 0 || packSize !== undefined));
  // Ignore a repeated number, since `Rations x5 (5 days)` and `Bag of 20 caltrops (20)` give the same quantity twice.
  const factors = [...new Set(each)].filter((factor) => factor !== 1 && (factor !== packSize || factor <= MOST_BAGS));
  const amount = exact(factors.reduce((product, factor) => product * factor, packSize ?? 1));
  const vague = counts.find((count) => count.vague);
  const isBare = counts.every(({ unit, certain }) => unit === 'piece' && !certain);
  phrase.quantity = amount;
  if (item?.bagged && !packSize && amount <= MOST_BAGS && isBare) countBags(phrase, vague ? undefined : pieces[0]);
  else if (vague) {
    const text = `${vague.at.start > nameSpan(phrase).start ? 'x' : ''}${vague.value}`;
    doubt(phrase, 'vague-count', { at: vague.at, amount, edits: [{ at: vague.at, text }] });
  } else if (pieces[1] && factors.length > 1 && !areLots(pieces, factors, item))
    doubt(phrase, 'two-counts', {
      at: pieces[1].at,
      text: factors.join(' × '),
      edits: withoutLeadingCount(phrase, pieces),
    });
  else if (!Number.isInteger(amount) && item && !item.daily && item.kind !== 'coin')
    doubt(phrase, 'fraction', { amount });
}

/** Returns an edit that removes the count before the name, which leaves only the other count. */
function withoutLeadingCount(phrase: Phrase, counts: readonly Count[]): Array<Edit<Offsets>> {
  const { start, end } = nameSpan(phrase);
  return counts
    .filter(({ at }) => at.end <= start)
    .map(({ at }) => ({ at: { start: at.start, end }, text: phrase.name }));
}

function countBags(phrase: Phrase, count: Count | undefined): void {
  const bags = phrase.quantity;
  phrase.quantity *= phrase.item?.bundle ?? 1;
  const isAfterName = count !== undefined && count.at.start > nameSpan(phrase).start;
  const edits = isAfterName ? [{ at: count.at, text: count.bare ? `${bags} bags` : `(${bags} bags)` }] : [];
  if (bags > 1) doubt(phrase, 'bags', { amount: bags, edits });
}

/** Whether two counts are plainly meant to be multiplied: `Arrows (20) x2`, `Rations (5 days) x3`. */
function areLots(counts: readonly Count[], factors: readonly number[], item: Item | undefined): boolean {
  const days = counts.find(({ unit }) => unit === 'day');
  if (days) return counts.some(({ unit, bare, at }) => unit === 'piece' && !bare && at.start > days.at.end);
  return factors.includes(item?.bundle ?? 0) && Math.min(...factors) <= 10;
}

function piecesIn({ value, unit }: Count, item: Item | undefined, sizeIsGiven: boolean): number {
  if (unit === 'pair') return item && comesInPairs(item) ? value : value * 2;
  return unit === 'bundle' && !sizeIsGiven ? value * (item?.bundle ?? 1) : value;
}

/** Whether a pair of this is one thing, as boots are, or two, as daggers are. */
function comesInPairs({ id, baseId, kind }: Item): boolean {
  return kind === 'clothing' || /[^s]s$|^(?:dice|earring|sending-stone)/.test(baseId) || /^[a-z]+s-of/.test(id);
}

/** Gives a quantity to a phrase with no number. */
function assumeQuantity(phrase: Phrase, item: Item): void {
  const { name, facts } = phrase;
  if (item.kind === 'coin') {
    if (facts.weight) phrase.quantity = exact(facts.weight.value / item.pounds);
    else if (!facts.used && !/\b(?:coin|piece)\b/i.test(name)) doubt(phrase, 'no-amount');
  } else if (item.bundle && (item.bagged || isPlural(name) || item.vague === 'warn')) {
    phrase.quantity = item.bundle;
    if (!item.bagged) doubt(phrase, 'bundle', { amount: item.bundle });
  } else if (item.daily && facts.weight) phrase.quantity = Math.ceil(facts.weight.value / item.pounds);
  else if (!facts.weight && item.pounds > 0 && isPlural(name) && (item.daily || !comesInPairs(item)))
    doubt(phrase, 'plural');
}
