// What the line, shop and treasure layouts share.
import { countsPounds, type Wording } from '../../model/display.js';
import type { Goods, ListedThing, Result } from '../../model/result.js';
import { isNegligible } from '../../words/loads.js';
import { nameOf, titled } from '../../words/names.js';
import { NO_FIGURE, thingFigure } from '../cells.js';

export function goodsIn({ goods }: Result): Goods {
  return goods ?? { things: [], load: 0, worth: 0 };
}

/** `Javelins ×2`, `2d6 x 10 gp`, `3 vials of acid`. */
export function plainName(thing: ListedThing): string {
  return thing.measure ? titled(`${thing.measure} ${thing.label}`) : nameOf([thing]);
}

export function withNotes(name: string, notes: readonly string[]): string {
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

/** `Spell scroll (fireball)`. A rope gets its length, unless the author's words have a number already. */
export function fullName(thing: ListedThing, { length }: Wording): string {
  const { feet, notes, measure = '' } = thing;
  const needsLength = feet && !/\d/.test(`${measure} ${thing.name} ${notes.join()}`);
  return withNotes(plainName(thing), needsLength ? [length(feet), ...notes] : notes);
}

/** One thing's load, with a dash for a part of a slot that is too small to matter. */
export function loadCell(load: number | null, { unit }: Result, wording: Wording): string {
  return isShownLoad(load, unit) ? thingFigure(load, unit, wording) : NO_FIGURE;
}

export function isShownLoad(load: number | null, unit: Result['unit']): load is number {
  return load !== null && load > 0 && (countsPounds(unit) || !isNegligible(load));
}
