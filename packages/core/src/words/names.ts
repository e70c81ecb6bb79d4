import { counted, formatNumber, sum } from '../basics/numbers.js';
import { capitalise, groupBy } from '../basics/text.js';
import { keyOf } from '../catalogue/words.js';
import type { RowItem } from '../model/result.js';

/** The fields of an item that are needed to name it in a table. */
export type Named = Pick<RowItem, 'name' | 'label' | 'kind' | 'bag' | 'length' | 'quantity'>;

/** Returns a key that is equal for lines that name the same thing, such as `Dagger` and `2 daggers`. */
export function sameAs({ name, label = name, length = '' }: Named): string {
  return (`${keyOf(label)}${label.includes('+') ? '+' : ''}` || label) + length;
}

/** Capitalises an author's name for something, unless its first word already contains a capital. */
export function titled(name: string): string {
  return /^\S*[A-Z]/.test(name) ? name : capitalise(name);
}

/** Puts a length before a name that does not give it: `100 ft rope`. */
export function withLength(name: string, length: string | undefined): string {
  if (!length || /^[^×]*\d/.test(name)) return name;
  return `${length} ${/^.[^A-Z'’]*$/.test(name) ? name.toLowerCase() : name}`;
}

/** One name for several lines of the same thing: `Daggers ×4`, `456 gp`. */
export function nameOf(same: readonly Named[]): string {
  const quantity = sum(same, (item) => item.quantity);
  const commonest = same.reduce((most, item) => (item.quantity > most.quantity ? item : most));
  const { name, kind, bag, length } = commonest;
  if (commonest.label === undefined) return titled(name);
  const label = withLength(commonest.label, length);
  if (kind === 'coin') return `${formatNumber(quantity)} ${label}`;
  if (bag && quantity > 0 && quantity % bag === 0)
    return quantity === bag ? titled(label) : `${titled(label)} ×${counted(quantity / bag, 'bag')}`;
  return quantity === 1 ? titled(label) : `${titled(label)} ×${formatNumber(quantity)}`;
}

/** The names of some items, with repeated lines added up. */
export function addUp(items: readonly Named[]): string[] {
  if (items.length === 1) return [nameOf(items)];
  return [...groupBy(items, sameAs).values()].map(nameOf);
}

/** Joins names as `a, b and c`. */
export function allOf(names: readonly string[]): string {
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names.join('');
}
