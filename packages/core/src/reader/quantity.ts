import type { Item } from '../catalogue/item.js';
import { isPlural } from '../catalogue/words.js';
import { counted, exact, formatNumber } from '../numbers.js';
import { quote } from '../text.js';
import { comesInPairs } from './counts.js';
import type { Count, Reading } from './reading.js';

/** Past this, a number on a bagged item counts pieces; nobody lists four caltrops. */
const MOST_BAGS = 5;

/** Settles how many pieces a reading stands for, from the counts that it was given. */
export function settleQuantity(reading: Reading): void {
  const counts = trueCounts(reading);
  const { packSize } = reading.tags;
  reading.counted = counts.length > 0 || packSize !== undefined;
  if (!reading.counted) {
    assumeQuantity(reading);
    return;
  }
  const { item, name } = reading;
  const pieces = counts.filter((count) => count.unit !== 'bundle' && count.value !== 1);
  // `Rations x5 (5 days)` says one thing twice.
  const factors = counts
    .map((count) => piecesIn(count, item, pieces.length > 0))
    .filter((factor, index, all) => factor !== 1 && all.indexOf(factor) === index);
  // `Bag of caltrops (20)` does too.
  const quantity = exact(
    factors.reduce(
      (product, factor) => product * (factor === packSize && factor > MOST_BAGS ? 1 : factor),
      packSize ?? 1,
    ),
  );
  const guess = counts.find((count) => count.guess)?.guess;
  const isBundles = factors.includes(item?.bundle ?? 0) && Math.min(...factors) <= 10;
  reading.quantity = quantity;

  if (guess)
    doubt(reading, `${quote(guess)} for ${quote(name)} is taken as ${formatNumber(quantity)}. Write one plain number.`);
  else if (
    item?.bagged &&
    !packSize &&
    quantity <= MOST_BAGS &&
    counts.every((count) => count.unit === 'piece' && !count.certain)
  ) {
    const bags = counted(quantity, 'bag');
    if (quantity > 1)
      doubt(
        reading,
        `${quote(name)} is taken as ${bags}. Write “${bags} of ${item.name.toLowerCase()}” to confirm it.`,
      );
    reading.quantity *= item.bundle ?? 1;
  } else if (pieces.length > 1 && factors.length > 1 && !isBundles) {
    doubt(reading, `${quote(name)} has two quantities, taken as ${factors.join(' × ')}. Write one.`);
  } else if (!Number.isInteger(quantity) && item && !item.daily && item.kind !== 'coin') {
    doubt(
      reading,
      `${quote(name)} is taken as ${formatNumber(quantity)} of one. Write a whole number, or a weight with its unit.`,
    );
  }
}

function doubt({ doubts }: Reading, reason: string): void {
  doubts.push({ ruleId: 'guessed-quantity', reason });
}

/** The counts that are quantities. A number alone may be a length, an Armour Class, charges or a weight. */
function trueCounts(reading: Reading): Count[] {
  const { item, name, tags } = reading;
  const given = tags.counts?.filter(({ unit }) => unit !== 'day' || !item || item.daily) ?? [];
  const remaining = given.find((count) => count.remaining);
  if (remaining) return [remaining];
  const lead =
    given.find(({ bare, unit, value }) => !bare && (unit === 'piece' || value !== 1)) ?? given.find(({ bare }) => bare);

  return given.filter((count) => {
    const { value } = count;
    if (!count.bare || value === item?.bundle) return true;
    if (item?.feet && item.feet >= 50 && value >= 20) {
      if (value !== item.feet)
        doubt(reading, `${value} for ${quote(name)} is taken as its length. Write “${value} ft” or “x${value}”.`);
      tags.feet ??= value;
    } else if (count !== lead && lead) {
      // `1 Scale mail 45` is a row of a table that has lost its header.
      const isWeight = item && (value === item.pounds || value === exact(item.pounds * lead.value));
      if (item?.bundle && lead.value === 1) return true;
      if (!isWeight && (value !== lead.value || lead.bare))
        doubt(reading, `${quote(name)} has a second number, ${value}, which is not read. Give it a unit.`);
    } else if (item?.kind === 'armour' && value >= 10 && value <= 25)
      reading.doubts.push({ reason: `${value} on ${quote(name)} is its Armour Class` });
    else if (item && value >= 5 && isCarriedSingly(item)) {
      doubt(
        reading,
        `${value} on ${quote(name)} is not taken as a quantity. Write “x${value}” if it is one, or say what it counts.`,
      );
    } else return true;
    return false;
  });
}

function piecesIn({ value, unit }: Count, item: Item | undefined, sizeIsGiven: boolean): number {
  if (unit === 'pair') return item && comesInPairs(item.name) ? value : value * 2;
  if (unit === 'bundle' && !sizeIsGiven) return value * (item?.bundle ?? 1);
  return value;
}

/** On these a number alone is more often charges, uses or contents. */
function isCarriedSingly({ kind, name, attunement, magic, base }: Item): boolean {
  return (kind === 'focus' && magic) || attunement || base === 'Pouch' || name === "Healer's kit";
}

function assumeQuantity(reading: Reading): void {
  const { item, name, tags } = reading;
  if (!item) return;
  if (item.kind === 'coin') {
    if (tags.weight) reading.quantity = exact(tags.weight.value / item.pounds);
    else
      reading.doubts.push({
        ruleId: 'guessed-quantity',
        reason: `${quote(name)} has no amount. Write one, as in “50 gp”.`,
      });
  } else if (item.bundle && (item.bagged || isPlural(name) || item.vague === 'warn')) {
    reading.quantity = item.bundle;
    if (!item.bagged) reading.doubts.push({ reason: `${quote(name)} is a bundle of ${item.bundle}` });
  } else if (item.daily && tags.weight) {
    reading.quantity = Math.ceil(tags.weight.value / item.pounds);
  } else if (
    !tags.weight &&
    isPlural(name) &&
    (item.daily || !comesInPairs(item.name)) &&
    !/s$/.test(item.name.replace(/^Rations/, ''))
  ) {
    reading.doubts.push({ reason: `${quote(name)} counts as one` });
  }
}
