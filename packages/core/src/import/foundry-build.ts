// A Foundry actor's capacity and speed, where they are not the usual ones.

import * as v from 'valibot';
import { formatNumber } from '../basics/numbers.js';
import { quote } from '../basics/text.js';
import { hint, id } from './fields.js';
import { afterChanges, type EffectChange } from './foundry-effects.js';
import { FOUNDRY_POUNDS, type FoundryItem, movement, weightField } from './foundry-items.js';
import type { ImportedCharacter } from './sheet.js';

const thresholds = hint(v.object({ encumbered: id, heavilyEncumbered: id, maximum: id, overall: id }));

export const attributes = v.nullish(
  v.object({
    movement,
    encumbrance: hint(v.object({ bonuses: thresholds, multipliers: thresholds })),
    capacity: v.nullish(v.object({ cargo: v.optional(weightField) })),
  }),
);

type Attributes = v.InferOutput<typeof attributes>;
type ChangesTo = (key: string) => EffectChange[];

const FEET_IN: Readonly<Record<string, number>> = { ft: 1, m: 5 / 1.5 };

/** Returns a formula field's value if it is a plain number. Other formulas need Foundry, so they get a note. */
function figureOf(formula: string | undefined, name: string, notes: string[]): number | undefined {
  if (!formula?.trim()) return undefined;
  const figure = Number(formula.replaceAll(' ', ''));
  if (Number.isFinite(figure)) return figure;
  notes.push(`${name} leaves out the formula ${quote(formula)}.`);
  return undefined;
}

export function foundryCapacity(
  own: Attributes,
  changesTo: ChangesTo,
  isVehicle: boolean,
  notes: string[],
): ImportedCharacter['capacity'] {
  const read = (group: 'bonuses' | 'multipliers', key: keyof NonNullable<v.InferOutput<typeof thresholds>>): number => {
    const figure = figureOf(own?.encumbrance?.[group]?.[key], 'Capacity', notes) ?? Number(group === 'multipliers');
    return afterChanges(figure, changesTo(`system.attributes.encumbrance.${group}.${key}`), 'Capacity', notes);
  };
  const factor = read('multipliers', 'maximum') * read('multipliers', 'overall');
  const bonus = read('bonuses', 'maximum') + read('bonuses', 'overall');
  for (const key of ['encumbered', 'heavilyEncumbered'] as const) {
    if (read('bonuses', key) !== 0 || read('multipliers', key) !== 1)
      notes.push(`A change to the ${quote(key)} threshold alone is left out, since a block has one capacity.`);
  }
  if (!isVehicle) return { factor, bonus };

  // Foundry weighs a vehicle's cargo in tons, unless it names a unit.
  const { value = 0, units } = own?.capacity?.cargo ?? {};
  if (value === 0) notes.push('The vehicle gives no cargo capacity. Add a line such as “capacity: 2000 lb”.');
  else if (!units) notes.push(`The cargo capacity of ${formatNumber(value)} is taken as tons.`);
  return value === 0 ? {} : { cargo: value * FOUNDRY_POUNDS[units || 'tn'] * factor + bonus };
}

/** The walking speed in feet: the actor's own, or else its race's. */
export function foundrySpeed(
  own: Attributes,
  race: FoundryItem | undefined,
  changesTo: ChangesTo,
  notes: string[],
): number | undefined {
  const racial = race?.system.movement;
  const walk = figureOf(own?.movement?.walk, 'Speed', notes) ?? figureOf(racial?.walk, 'Speed', notes);
  const feet = FEET_IN[own?.movement?.units || racial?.units || 'ft'];
  if (!walk || !feet) return undefined;
  const changed = (figure: number, key: string): number =>
    afterChanges(figure, changesTo(`system.attributes.movement.${key}`), 'Speed', notes);
  const bonus = changed(figureOf(own?.movement?.bonus, 'Speed', notes) ?? 0, 'bonus');
  return Math.max(0, Math.round((changed(walk, 'walk') + bonus) * feet));
}
