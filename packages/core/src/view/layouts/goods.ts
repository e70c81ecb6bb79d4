// What the line, shop and treasure layouts share.
import { flatMap } from '../../basics/lists.js';
import { countsPounds, type Wording } from '../../model/display.js';
import type { Goods, ListedThing, Result } from '../../model/result.js';
import { isNegligible } from '../../words/loads.js';
import { nameOf, titled } from '../../words/names.js';
import { NO_FIGURE, row, thingFigure } from '../cells.js';
import type { TableRow } from '../parts.js';

export function goodsIn({ goods }: Result): Goods {
  return goods ?? { things: [], load: 0, worth: 0 };
}

/** An item's name with its quantity but no notes: `Javelins ×2`, `2d6 x 10 gp`, `3 vials of acid`. */
function plainName(thing: ListedThing): string {
  return thing.measure ? titled(`${thing.measure} ${thing.label}`) : nameOf([thing]);
}

export function withNotes(name: string, notes: readonly string[]): string {
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

/**
 * An item's name with its notes, as in `Spell scroll (fireball)`. A rope also gets its length, unless the author's
 * words have a number already.
 */
export function fullName(thing: ListedThing, wording: Wording): string {
  return withOptions(withNotes(plainName(thing), notesWithLength(thing, wording)), thing);
}

export function notesWithLength({ name, feet, notes, measure = '' }: ListedThing, { length }: Wording): string[] {
  return feet && !/\d/.test(`${measure} ${name} ${notes.join()}`) ? [length(feet), ...notes] : notes;
}

export function withOptions(name: string, { otherOptions }: ListedThing): string {
  return otherOptions ? `${name} or ${otherOptions}` : name;
}

/**
 * Returns a row for each item, with a subheading wherever the label changes. `unlabelled` is the subheading for items
 * with no label that come after labelled ones.
 */
export function underHeadings(
  things: readonly ListedThing[],
  cellsOf: (thing: ListedThing, index: number) => string[],
  unlabelled?: string,
): TableRow[] {
  return flatMap(things.entries(), ([index, thing]) => {
    const cells = cellsOf(thing, index);
    const heading = thing.heading === things[index - 1]?.heading ? undefined : (thing.heading ?? unlabelled);
    const subheading = cells.map((_, column) => (column === 0 ? titled(heading ?? '') : ''));
    return heading ? [row(subheading, 'encumbrance-subheading', true), row(cells)] : [row(cells)];
  });
}

/** One thing's load, with a dash for a part of a slot that is too small to matter. */
export function loadCell(load: number | null, { unit }: Result, wording: Wording): string {
  return isShownLoad(load, unit) ? thingFigure(load, unit, wording) : NO_FIGURE;
}

export function isShownLoad(load: number | null, unit: Result['unit']): load is number {
  return load !== null && load > 0 && (countsPounds(unit) || !isNegligible(load));
}
