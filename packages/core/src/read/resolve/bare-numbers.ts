// Decides which of a phrase's numbers are quantities. A number with no unit may be a length, an Armour Class, charges
// or a weight.

import { firstAnswer } from '../../basics/lists.js';
import { exact } from '../../basics/numbers.js';
import { type Item, unknownItem } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import type { Edit } from '../../model/doubt.js';
import type { Count } from '../english/facts.js';
import { CARRIED_SINGLY } from '../english/items.js';
import { isAdjective } from '../names/look-up.js';
import type { Offsets, Tokens } from '../tokens/token.js';
import { isCapitalised, spanOf, textOf } from '../tokens/token.js';
import type { Phrase } from './phrase.js';
import { after, doubt, nameSpan } from './phrase.js';

/** A number with no unit on a known item. `lead` is the phrase's number that is most likely to be the quantity. */
interface Bare {
  count: Count;
  lead: Count | undefined;
  phrase: Phrase;
  item: Item;
}

/** Each rule returns whether the number is a quantity, or undefined to leave it to the next. It records any guess. */
const RULES: ReadonlyArray<(bare: Bare) => boolean | undefined> = [
  ropeLength,
  secondNumber,
  armourClass,
  ownWeight,
  charges,
];

export function quantitiesIn(phrase: Phrase): Count[] {
  const given = phrase.facts.counts?.filter((count) => isOfThings(count, phrase)) ?? [];
  if (isDamageRange(given, phrase)) return [];
  const remaining = given.find((count) => count.remaining) ?? given.find((count) => count.outOf && given.length > 1);
  if (remaining) return [remaining];
  const lead =
    given.find(({ bare, unit, value }) => !bare && (unit === 'piece' || value !== 1)) ?? given.find(({ bare }) => bare);
  const item = phrase.item ?? UNKNOWN;
  return given.filter((count) => {
    if (!count.bare) return !isCritical(count, phrase);
    const bare = { count, lead, phrase, item };
    return count.value === item.bundle || (firstAnswer(RULES, bare) ?? quantityWithDoubt(bare, given.length === 1));
  });
}

/** A placeholder for an unknown item. Its weight is NaN, so that no number equals it. */
const UNKNOWN = unknownItem('', Number.NaN);

/** Reads the number in `Rope (50)` as a length. */
function ropeLength({ count: { value, at }, phrase, item: { feet = 0 } }: Bare): boolean | undefined {
  if (feet < 50 || value < 20) return undefined;
  const edits = [`${value} ft`, `x${value}`].map((text) => ({ at, text }));
  if (value !== feet) doubt(phrase, 'bare-length', { at, amount: value, edits });
  phrase.facts = { feet: value, ...phrase.facts };
  return false;
}

/**
 * Handles a second number. In `1 Scale mail 45` it is a cell of a table that has lost its header, but `1 Arrows 30` is
 * 30 arrows.
 */
function secondNumber({ count, lead, phrase, item }: Bare): boolean | undefined {
  if (!lead || count === lead) return undefined;
  if (item.bundle && lead.value === 1) return true;
  const { value, at } = count;
  const isWeight = value === item.pounds || value === exact(item.pounds * lead.value);
  if (!isWeight && (value !== lead.value || lead.bare))
    doubt(phrase, 'second-number', {
      at,
      amount: value,
      edits: [...runningCounts(lead, phrase), ...(phrase.facts.weight ? [] : [after(at, ' lb')])],
    });
  return false;
}

/**
 * Returns fixes for a running count such as `Rations: 10 -> 7` or `Gold: 125 - 10`, where the last number is either
 * what is left or what was taken.
 */
function runningCounts(lead: Count, phrase: Phrase): Array<Edit<Offsets>> {
  const last = phrase.facts.counts?.at(-1);
  if (!last || lead.at.start < nameSpan(phrase).end) return [];
  const at = { start: lead.at.start, end: last.at.end };
  return [last.value, exact(lead.value - last.value)].flatMap((value) => (value > 0 ? { at, text: `${value}` } : []));
}

/** Reads the number in `Chain mail (16)` as an Armour Class. */
function armourClass({ count: { value }, phrase, item }: Bare): boolean | undefined {
  return item.kind === 'armour' && value >= 10 && value <= 25
    ? !doubt(phrase, 'armour-class', { amount: value })
    : undefined;
}

/** Reads a number that equals the item's catalogue weight as that weight: `Chain mail 55`, `Mace 5 gp 4`. */
function ownWeight({ count: { value, at }, phrase, item }: Bare): boolean | undefined {
  const followsPrice = !phrase.facts.weight && phrase.facts.sums?.some((sum) => sum.at.end <= at.start);
  const isWeight = value > 2 && value === item.pounds && (item.kind === 'armour' || followsPrice);
  return isWeight ? !doubt(phrase, 'own-weight', { at, amount: value }) : undefined;
}

/** Reads the number in `Wand of Fireballs (7)` as charges, uses or contents, since people carry only one of these. */
function charges({ count: { value, at }, phrase, item }: Bare): boolean | undefined {
  const isSingle = (item.kind === 'focus' && item.magic) || item.attunement || CARRIED_SINGLY.has(item.baseId);
  const edits = [{ at, text: `x${value}` }, after(at, ' charges')];
  return isSingle && value >= 5 ? !doubt(phrase, 'not-a-count', { at, amount: value, edits }) : undefined;
}

/** Takes the number as a quantity, with a warning if it could be a price, a weight or a footnote. */
function quantityWithDoubt({ count: { value, at }, phrase, item }: Bare, isAlone: boolean): true {
  if (value <= 1 || isPlural(phrase.name) || item.kind === 'coin') return true;
  const isLight = item.kind === 'gear' && !(item.pounds > 0);
  const isMany = !item.bundle && !item.daily && !isLight && value >= (/jewellery|gem|armour/.test(item.kind) ? 10 : 25);
  const isPrice = !isAlone && value === item.price;
  const isWeight = isAlone && !phrase.facts.weight && value > 3 && value === item.pounds;
  const isFootnote = at.start === phrase.words.at(-1)?.end && !item.bundle;
  const edits = isFootnote
    ? [{ at, text: ` x${value}` }]
    : [{ at, text: `x${value}` }, after(at, isWeight ? ' lb' : ' gp')];
  return !(isMany || isPrice || isWeight || isFootnote) || doubt(phrase, 'bare-count', { at, amount: value, edits });
}

/** Takes the `x3` of `Battleaxe (1d8, x3)` as a critical multiplier, with a warning. On a thrown weapon it is a count. */
function isCritical({ isAmongFigures, value, at }: Count, phrase: Phrase): boolean {
  const { item, name, claimed } = phrase;
  if (!isAmongFigures || value < 2 || value > 4 || item?.kind !== 'weapon' || item.properties?.includes('thrown'))
    return false;
  if (isPlural(name) || !claimed.some(({ kind, end }) => kind === 'dice' && end <= at.start)) return false;
  const edits = [`${value} pcs`, `crit x${value}`].map((text) => ({ at, text }));
  return doubt(phrase, 'critical', { at, amount: value, edits });
}

/** Warns about `Backpack[3]`, where the number may be a footnote or a slot cost. */
export function doubtFootnote(phrase: Phrase, tokens: Tokens): void {
  const mark = tokens.find(({ gap, text }, at) => at > 0 && gap === 0 && /^\[[2-9]\]$/.test(text));
  if (!mark || !phrase.counted || isPlural(phrase.name) || phrase.item?.bundle) return;
  const [at, amount] = [spanOf([mark]), phrase.quantity];
  doubt(phrase, 'bare-count', { at, amount, edits: [{ at, text: ` x${amount}` }] });
}

/** Warns about `Rations 5-2`, where the 2 would otherwise be read as the weight of a ration. */
export function doubtSubtraction(phrase: Phrase, tokens: Tokens): void {
  const [first, second] = phrase.facts.counts ?? [];
  if (!first?.bare || !second || second.value >= first.value || phrase.doubts.length > 0) return;
  if (tokens.some(({ key, start, end }) => key === '-' && start === first.at.end && end === second.at.start))
    doubt(phrase, 'second-number', { at: second.at, amount: second.value, edits: runningCounts(first, phrase) });
}

/** Old-school sheets give a weapon's damage as `Longsword 1-8`. */
function isDamageRange([low, high, other]: readonly Count[], { item, name }: Phrase): boolean {
  if (item?.kind !== 'weapon' || !low?.bare || !high?.bare || other) return false;
  return !isPlural(name) && low.value <= 3 && high.at.start === low.at.end + 1;
}

/** Whether a number counts things, and not uses, days, charges or damage. */
function isOfThings(count: Count, phrase: Phrase): boolean {
  const { item, match, name } = phrase;
  if (count.unit === 'use')
    return (item?.daily === true || (item?.id === 'torch' && isPlural(name))) && phrase.facts.counts?.length === 1;
  if (!item) return true;
  const isDamage = item.kind === 'weapon' && count.at.start === phrase.start && /^[\dd+\- ]+$/i.test(count.dice ?? '');
  if (isDamage && !isPlural(name)) return false;
  if (count.unit === 'day') return item.daily === true;
  if (count.outOf) return !hasCharges(item) || (item.kind === 'weapon' && isPlural(name));
  // `Seven Stars Mace` is one mace.
  const [next] = match?.modifiers ?? [];
  if (!count.spelt || count.value === 1 || isPlural(name) || !next || !isCapitalised(next) || isAdjective(next))
    return true;
  phrase.name = `${textOf(phrase.claimed.filter(({ start }) => start < count.at.end))} ${name}`;
  const { at, value } = count;
  return !doubt(phrase, 'number-in-name', { at, amount: value, edits: [{ at, text: `${value}` }] });
}

export function hasCharges({ magic, kind, baseId }: Item): boolean {
  if (kind === 'weapon' || kind === 'focus' || /-kit$|^waterskin$/.test(baseId)) return true;
  return magic === true && kind !== 'potion' && kind !== 'ammunition';
}
