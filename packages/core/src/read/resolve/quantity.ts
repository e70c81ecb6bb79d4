import { exact } from '../../basics/numbers.js';
import type { Item } from '../../catalogue/item.js';
import { isArms } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import { POURED } from '../english/descriptions.js';
import type { Count } from '../english/facts.js';
import { isAdjective } from '../names/look-up.js';
import { isCapitalised, spanOf, type Tokens, textOf } from '../tokens/token.js';
import { after, doubt, nameSpan, type Phrase } from './phrase.js';

/** Past this, a number on a bagged item counts pieces; nobody lists four caltrops. */
const MOST_BAGS = 5;

/** Settles how many pieces a phrase stands for, from the counts that it was given. */
export function settleQuantity(phrase: Phrase): void {
  const counts = trueCounts(phrase);
  const { used, packSize, roll } = phrase.facts;
  if (roll && counts.length === 0 && isRolledFor(roll, phrase)) counts.push(roll);
  // `Torches: 5 (2d4)` gives the roll after its result.
  else if (roll && roll.value === counts[0]?.value && isRolledFor(roll, phrase))
    phrase.dice = `${roll.value} (${roll.dice})`;
  else if (roll && counts.length === 0) doubtRoll(roll, phrase);
  for (const { dice, value } of counts) {
    if (!dice) continue;
    phrase.dice = dice;
    doubt(phrase, 'average', { text: dice, amount: value });
  }
  phrase.counted = counts.length > 0 || packSize !== undefined;
  if (phrase.counted) multiply(phrase, counts);
  else assumeQuantity(phrase);
  if (used === undefined || (phrase.item && hasCharges(phrase.item) && !phrase.counted) || counts[0]?.remaining) return;
  if (used > phrase.quantity || (!phrase.counted && !phrase.item?.bundle))
    doubt(phrase, 'used-of-what', { amount: used });
  else phrase.quantity -= used;
}

/** Whether dice after a name are its quantity, as in `Torches (2d4)`, and not its damage or healing, as in `Darts (1d4)`. */
function isRolledFor({ dice = '' }: Count, { item, name }: Phrase): boolean {
  if (item?.kind === 'coin') return true;
  if (!item || !isPlural(name) || item.bagged) return false;
  if (item.kind === 'potion') return !/^\d+d\d+ ?\+/i.test(dice);
  if (item.kind === 'ammunition' || item.properties?.includes('thrown')) return !/^1?d/i.test(dice);
  return !item.magic && item.kind !== 'weapon' && (item.daily === true || !comesInPairs(item));
}

/** Several dice on one ordinary thing, as in `Torch (2d4)`, are unlikely to be damage. */
function doubtRoll({ dice = '', at }: Count, phrase: Phrase): void {
  const { item } = phrase;
  if (!item || item.magic || isArms(item) || POURED.test(item.baseId) || /^1?d/i.test(dice) || item.bagged) return;
  doubt(phrase, 'count-unread', { at, text: dice, amount: 1, edits: [{ at, text: `x ${dice}` }] });
}

function multiply(phrase: Phrase, counts: readonly Count[]): void {
  const { item, facts } = phrase;
  const { packSize } = facts;
  const pieces = counts.filter((count) => count.unit !== 'bundle' && count.value !== 1);
  // `Rations x5 (5 days)` and `Bag of caltrops (20)` say one thing twice.
  const factors = [
    ...new Set(counts.map((count) => piecesIn(count, item, pieces.length > 0 || packSize !== undefined))),
  ].filter((factor) => factor !== 1 && (factor !== packSize || factor <= MOST_BAGS));
  const quantity = exact(factors.reduce((product, factor) => product * factor, packSize ?? 1));
  const vague = counts.find((count) => count.vague);
  const isBundles = factors.includes(item?.bundle ?? 0) && Math.min(...factors) <= 10;
  const [first, second] = pieces;
  // `Rations (5 days) x3` is three lots of five days.
  const days = pieces.find(({ unit }) => unit === 'day');
  const isLots = days && pieces.some(({ unit, bare, at }) => unit === 'piece' && !bare && at.start > days.at.end);
  phrase.quantity = quantity;

  if (
    item?.bagged &&
    !packSize &&
    quantity <= MOST_BAGS &&
    counts.every(({ unit, certain }) => unit === 'piece' && !certain)
  ) {
    phrase.quantity *= item.bundle ?? 1;
    const edits =
      first && !vague ? [{ at: first.at, text: first.bare ? `${quantity} bags` : `(${quantity} bags)` }] : [];
    if (quantity > 1)
      doubt(phrase, 'bags', { amount: quantity, edits: first && first.at.start > nameSpan(phrase).start ? edits : [] });
  } else if (vague)
    doubt(phrase, 'vague-count', {
      at: vague.at,
      amount: quantity,
      edits: [{ at: vague.at, text: `${vague.at.start > nameSpan(phrase).start ? 'x' : ''}${vague.value}` }],
    });
  else if (first && second && factors.length > 1 && !isBundles && !isLots)
    doubt(phrase, 'two-counts', { at: second.at, text: factors.join(' × ') });
  else if (!Number.isInteger(quantity) && item && !item.daily && item.kind !== 'coin')
    doubt(phrase, 'fraction', { amount: quantity });
}

/** The counts that are quantities. A number alone may be a length, an Armour Class, charges or a weight. */
function trueCounts(phrase: Phrase): Count[] {
  const { item, facts } = phrase;
  const given = facts.counts?.filter((count) => isOfThings(count, phrase)) ?? [];
  if (isDamageRange(given, phrase)) return [];
  const remaining =
    given.find((count) => count.remaining) ?? (given.length > 1 ? given.find((count) => count.outOf) : undefined);
  if (remaining) return [remaining];
  const lead =
    given.find(({ bare, unit, value }) => !bare && (unit === 'piece' || value !== 1)) ?? given.find(({ bare }) => bare);

  return given.filter((count) => {
    const { value, at } = count;
    if (mayBeCritical(count, phrase)) {
      const edits = [`${value} pcs`, `crit x${value}`].map((text) => ({ at, text }));
      return !doubt(phrase, 'critical', { at, amount: value, edits });
    }
    if (!count.bare || value === item?.bundle) return true;
    const asCount = { at, text: `x${value}` };
    if (item?.feet && item.feet >= 50 && value >= 20) {
      if (value !== item.feet)
        doubt(phrase, 'bare-length', { at, amount: value, edits: [{ at, text: `${value} ft` }, asCount] });
      phrase.facts = { feet: value, ...phrase.facts };
    } else if (lead && count !== lead) {
      if (item?.bundle && lead.value === 1) return true;
      // `1 Scale mail 45` is a row of a table that has lost its header.
      const isWeight = item && (value === item.pounds || value === exact(item.pounds * lead.value));
      if (!isWeight && (value !== lead.value || lead.bare))
        doubt(phrase, 'second-number', { at, amount: value, edits: facts.weight ? [] : [after(at, ' lb')] });
    } else if (item?.kind === 'armour' && value >= 10 && value <= 25) doubt(phrase, 'armour-class', { amount: value });
    else if (value > 2 && value === item?.pounds && (item.kind === 'armour' || followsPrice(count, phrase)))
      doubt(phrase, 'own-weight', { at, amount: value });
    else if (item && value >= 5 && isCarriedSingly(item))
      doubt(phrase, 'not-a-count', { at, amount: value, edits: [asCount, after(at, ' charges')] });
    else {
      doubtBareCount(count, phrase, given.length === 1);
      return true;
    }
    return false;
  });
}

/** A bare number is taken as a quantity, with a doubt where it may be something else. */
function doubtBareCount({ value, at }: Count, phrase: Phrase, isAlone: boolean): void {
  const { item, facts } = phrase;
  // `Ceremonial dagger - 125` is as likely a price.
  const isMany =
    item &&
    !item.bundle &&
    !item.daily &&
    !isPlural(phrase.name) &&
    item.kind !== 'coin' &&
    value >= (/jewellery|gem|armour/.test(item.kind) ? 10 : 25);
  // `Mace 5 4` may be a price and a weight, `Bedroll 7` a weight, and `Backpack3` a footnote.
  const isPrice = !isAlone && value === item?.price;
  const isWeight = isAlone && !facts.weight && value > 3 && value === item?.pounds;
  const isStuck = at.start === phrase.words.at(-1)?.end && item?.kind !== 'coin' && !item?.bundle;
  const isUnclear = (isPrice || isWeight || isStuck) && value > 1 && !isPlural(phrase.name);
  if (isUnclear || (isMany && (item.pounds > 0 || item.kind !== 'gear'))) {
    const edits = [{ at, text: `${isStuck ? ' ' : ''}x${value}` }, after(at, isWeight ? ' lb' : ' gp')];
    doubt(phrase, 'bare-count', { at, amount: value, edits: isStuck ? edits.slice(0, 1) : edits });
  }
}

/** `Backpack[3]` may be a footnote, or the slots that it takes. */
export function doubtFootnote(phrase: Phrase, tokens: Tokens): void {
  const mark = tokens.find(({ gap, text }, at) => at > 0 && gap === 0 && /^\[[2-9]\]$/.test(text));
  if (mark && phrase.counted && !isPlural(phrase.name) && !phrase.item?.bundle)
    doubt(phrase, 'bare-count', {
      at: spanOf([mark]),
      amount: phrase.quantity,
      edits: [{ at: spanOf([mark]), text: ` x${phrase.quantity}` }],
    });
}

function followsPrice({ at }: Count, { facts }: Phrase): boolean {
  return !facts.weight && facts.sums?.some((sum) => sum.at.end <= at.start) === true;
}

/** Whether the `x3` of `Battleaxe (1d8, x3)` may be a critical multiplier. On a thrown weapon it is a count. */
function mayBeCritical({ isAmongFigures, value, at }: Count, { item, name, claimed }: Phrase): boolean {
  return (
    isAmongFigures === true &&
    value >= 2 &&
    value <= 4 &&
    item?.kind === 'weapon' &&
    !item.properties?.includes('thrown') &&
    !isPlural(name) &&
    claimed.some(({ kind, end }) => kind === 'dice' && end <= at.start)
  );
}

/** Old-school sheets give a weapon's damage as `Longsword 1-8`. */
function isDamageRange([low, high, other]: readonly Count[], { item, name }: Phrase): boolean {
  return (
    item?.kind === 'weapon' &&
    !isPlural(name) &&
    low?.bare === true &&
    high?.bare === true &&
    !other &&
    low.value <= 3 &&
    high.at.start === low.at.end + 1
  );
}

function isOfThings(count: Count, phrase: Phrase): boolean {
  const { item, match, name } = phrase;
  if (count.unit === 'use')
    return (item?.daily === true || (item?.id === 'torch' && isPlural(name))) && phrase.facts.counts?.length === 1;
  if (!item) return true;
  if (
    /^[\dd+\- ]+$/i.test(count.dice ?? '') &&
    item.kind === 'weapon' &&
    !isPlural(name) &&
    count.at.start === phrase.start
  )
    return false;
  if (count.unit === 'day') return item.daily === true;
  if (count.outOf) return !hasCharges(item) || (item.kind === 'weapon' && isPlural(name));
  // `Seven Stars Mace` is one mace.
  const [next] = match?.modifiers ?? [];
  if (!count.spelt || count.value === 1 || isPlural(name) || !next || !isCapitalised(next) || isAdjective(next))
    return true;
  phrase.name = `${textOf(phrase.claimed.filter(({ start }) => start < count.at.end))} ${name}`;
  doubt(phrase, 'number-in-name', {
    at: count.at,
    amount: count.value,
    edits: [{ at: count.at, text: `${count.value}` }],
  });
  return false;
}

function piecesIn({ value, unit }: Count, item: Item | undefined, sizeIsGiven: boolean): number {
  if (unit === 'pair') return item && comesInPairs(item) ? value : value * 2;
  return unit === 'bundle' && !sizeIsGiven ? value * (item?.bundle ?? 1) : value;
}

/** Whether a pair of this is one thing, as boots are, or two, as daggers are. */
function comesInPairs({ id, baseId, kind }: Item): boolean {
  return kind === 'clothing' || /[^s]s$|^(?:dice|earring|sending-stone)/.test(baseId) || /^[a-z]+s-of/.test(id);
}

function hasCharges({ magic, kind, baseId }: Item): boolean {
  return (
    (magic === true && kind !== 'potion' && kind !== 'ammunition') ||
    kind === 'weapon' ||
    kind === 'focus' ||
    /-kit$|^waterskin$/.test(baseId)
  );
}

/** On these a number alone is more often charges, uses or contents. */
function isCarriedSingly({ kind, attunement, magic, baseId }: Item): boolean {
  return (kind === 'focus' && magic) || attunement || baseId === 'pouch' || baseId === 'healers-kit';
}

function assumeQuantity(phrase: Phrase): void {
  const { item, name, facts } = phrase;
  if (!item) return;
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
