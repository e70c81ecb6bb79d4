// How a D&D Beyond character's traits and modifiers affect its capacity and speed.

import { sum } from '../basics/numbers.js';
import { quote } from '../basics/text.js';
import { type Size, sizes } from '../index.js';
import type { BeyondCharacter, Modifier } from './beyond-file.js';
import type { ImportedCharacter } from './sheet.js';

const WALKING = 1;
const HEAVY_ARMOUR = 3;

export function buildOf(
  { race }: BeyondCharacter,
  modifiers: readonly Modifier[],
  size: Size,
): Pick<ImportedCharacter, 'powerfulBuild' | 'capacity'> {
  const own = modifiers.filter(({ type }) => type === 'carrying-capacity');
  const carriesAs = (...names: string[]): boolean => own.some(({ subType = '' }) => names.includes(subType));
  const isLarger = carriesAs('large', 'huge', 'gargantuan');
  const hasTrait = (race?.racialTraits ?? []).some(({ definition }) =>
    /\b(?:(?:powerful|equine|hippo) build|little giant)\b/i.test(definition?.name ?? ''),
  );
  // Counting as one size larger makes a Medium creature Large. A smaller creature needs a capacity factor instead.
  const isSmall = sizes.indexOf(size) < sizes.indexOf('medium');
  const powerfulBuild = hasTrait || (isLarger && size === 'medium');
  const bySize =
    isLarger && isSmall
      ? size === 'tiny' && !hasTrait
        ? 4
        : 2
      : !isLarger && carriesAs('tiny') && size !== 'tiny'
        ? 0.5
        : 1;
  // The sheet takes only the greatest multiplier, and divides by a negative one.
  const multipliers = own.flatMap(({ subType, value }) => (subType === 'multiplier' && value ? value : []));
  const greatest = multipliers.length > 0 ? Math.max(...multipliers) : 1;
  return { powerfulBuild, capacity: { factor: bySize * (greatest < 0 ? -1 / greatest : greatest) } };
}

/** The walking speed, with the bonuses that are in force. */
export function beyondSpeed(
  { race, customSpeeds, inventory }: BeyondCharacter,
  modifiers: readonly Modifier[],
  notes: string[],
): number | undefined {
  const custom = customSpeeds?.find(({ movementId }) => movementId === WALKING)?.distance;
  const base = race?.weightSpeeds?.normal.walk;
  if (custom !== undefined || base === undefined) return custom;

  const worn = inventory.flatMap(({ equipped, definition }) => (equipped && definition.armorTypeId) || []);
  const applies = ({ subType, restriction, value }: Modifier): boolean => {
    if (subType === 'unarmored-movement') return worn.length === 0;
    if (!restriction) return true;
    if (/heavy armor/i.test(restriction)) return !worn.includes(HEAVY_ARMOUR);
    notes.push(`Speed leaves out ${value} ft that has a condition: ${quote(restriction)}.`);
    return false;
  };
  const feet = (wanted: string, names: RegExp): number[] =>
    modifiers
      .filter((each) => each.type === wanted && each.value && names.test(each.subType ?? '') && applies(each))
      .map(({ value = 0 }) => value);
  const bonus = sum(feet('bonus', /^(?:speed|speed-walking|unarmored-movement)$/), Number);
  return Math.max(0, Math.max(base, ...feet('set', /^(?:innate-)?speed-walking$/)) + bonus);
}
