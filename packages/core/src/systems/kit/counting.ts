import { exact, sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import type { Entry } from '../../model/entry.js';

const quantityOf = ({ quantity }: Entry): number => quantity;

export function piecesIn(entries: readonly Entry[]): number {
  return sum(entries, quantityOf);
}

/** Counts the items in some entries. Ball bearings and caltrops count as one for each full or partly full bag. */
export function thingsIn(entries: readonly Entry[]): number {
  if (!entries.some(({ item }) => item.bagged)) return piecesIn(entries);
  const byBag = groupBy(entries, ({ item }) => (item.bagged ? item : undefined));
  return sum(byBag, ([item, group]) => (item?.bundle ? Math.ceil(piecesIn(group) / item.bundle) : piecesIn(group)));
}

/** Whether an entry can be assumed to be worn: it has no stated place, is in no container, and is not a spare. */
export function isWearable({ place, container, spare }: Entry): boolean {
  return !place && !container && !spare;
}

/** The suit of armour that is worn: the first that is marked as worn, or else the first that could be. */
export function wornArmour(entries: readonly Entry[]): Entry | undefined {
  const suits = entries.filter(({ item }) => item.kind === 'armour');
  return suits.find(({ place }) => place === 'worn') ?? suits.find(isWearable);
}

/**
 * Returns a speed reduced by some feet, for a status's `speed`. The result is never negative, and is undefined if the
 * speed is.
 */
export function speedLess(speed: number | undefined, feet: number): number | undefined {
  return speed === undefined ? undefined : Math.max(0, exact(speed - feet));
}
