import type { Item } from '../catalogue/item.js';
import { isPlural } from '../catalogue/words.js';
import { counted, exact, formatNumber } from '../numbers.js';
import { quote } from '../text.js';
import { comesInPairs } from './counts.js';
import type { Count, Reading } from './reading.js';

/** Past this, a bare number on a bagged item counts pieces; nobody lists four caltrops. */
const MOST_BAGS = 5;

/** Settles how many pieces a reading stands for, from the counts that it was given. */
export function settleQuantity(reading: Reading): void {
  const { item, name } = reading;
  const counts = (reading.tags.counts ?? []).filter((count) => count.unit !== 'day' || (item?.daily ?? true));
  const doubt = (reason: string): void => {
    reading.doubts.push({ ruleId: 'guessed-quantity', reason });
  };
  reading.counted = counts.length > 0;
  if (!reading.counted) {
    assumeQuantity(reading);
    return;
  }

  const [first] = counts;
  if (
    counts.length === 1 &&
    first?.unit === 'piece' &&
    !first.guess &&
    !item?.bagged &&
    Number.isInteger(first.value) &&
    (!first.bare || first.value < 5)
  ) {
    reading.quantity = first.value;
    return;
  }

  const pieces = counts.filter((count) => count.unit !== 'bundle' && count.value !== 1);
  // `Rations x5 (5 days)` says one thing twice.
  const factors = [...new Set(counts.map((count) => piecesIn(count, item, pieces.length > 0)))].filter((n) => n !== 1);
  reading.quantity = exact(factors.reduce((product, factor) => product * factor, 1));
  const taken = `taken as ${formatNumber(reading.quantity)}`;
  const [only] = counts.length === 1 ? counts : [];
  const guess = counts.find((count) => count.guess)?.guess;

  if (guess) doubt(`${quote(guess)} for ${quote(name)} is ${taken}. Write one plain number.`);
  else if (
    item?.bagged &&
    item.bundle &&
    counts.every((count) => count.unit === 'piece' && !count.certain) &&
    reading.quantity <= MOST_BAGS
  ) {
    const bags = counted(reading.quantity, 'bag');
    if (reading.quantity > 1)
      doubt(`${quote(name)} is taken as ${bags}. Write “${bags} of ${item.name.toLowerCase()}” to confirm it.`);
    reading.quantity *= item.bundle;
  } else if (only?.bare && item?.feet && only.value >= 10 && item.feet >= 50) {
    doubt(`${only.value} for ${quote(name)} is taken as its length. Write “${only.value} ft” or “x${only.value}”.`);
    [reading.quantity, reading.tags.feet] = [1, only.value];
  } else if (only?.bare && only.value >= 5 && item && isCarriedSingly(item)) {
    doubt(`${quote(name)} is ${taken} of them. Write “x${only.value}” to confirm it, or say what the number counts.`);
  } else if (
    pieces.length > 1 &&
    factors.length > 1 &&
    !(factors.includes(item?.bundle ?? 0) && Math.min(...factors) <= 10)
  ) {
    doubt(`${quote(name)} has two quantities, ${taken} (${factors.join(' × ')}). Write one.`);
  } else if (!Number.isInteger(reading.quantity) && item && !item.daily && item.kind !== 'coin') {
    doubt(`${quote(name)} is ${taken} of one. Write a whole number, or a weight with its unit.`);
  }
}

function piecesIn({ value, unit }: Count, item: Item | undefined, sizeIsGiven: boolean): number {
  if (unit === 'pair') return item && comesInPairs(item.name) ? value : value * 2;
  if (unit === 'bundle' && !sizeIsGiven) return value * (item?.bundle ?? 1);
  return value;
}

/** On these a number alone is more often an Armour Class, charges, uses or contents. */
function isCarriedSingly(item: Item): boolean {
  return (
    /armour|shield|container|quiver|focus/.test(item.kind) || item.name.endsWith('kit') || item.attunement === true
  );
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
  } else if (item.bundle && (item.bagged || isPlural(name) || item.vague)) {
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
