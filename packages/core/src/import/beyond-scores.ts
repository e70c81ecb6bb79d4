import { sum } from '../basics/numbers.js';
import type { BeyondCharacter, BeyondRow, Modifier } from './beyond-file.js';
import { ABILITY_NAMES } from './sheet.js';

const USUAL_MAXIMUM = 20;

/**
 * Returns the modifiers that apply now. A file also lists those of packed items and of levels that are not yet reached.
 */
export function activeModifiers({ modifiers, inventory, classes, background }: BeyondCharacter): Modifier[] {
  const { item = [], race = [], class: fromClasses = [], ...others } = modifiers;
  const ownedIds = new Set(inventory.map(({ definition }) => definition.id));
  const inUse = inventory.filter(isInUse);
  const inUseIds = new Set(inUse.map(({ definition }) => definition.id));
  const listed = item.filter(({ componentId: id }) => id === undefined || !ownedIds.has(id) || inUseIds.has(id));
  const unlisted = inUse
    .flatMap(({ definition }) => definition.grantedModifiers)
    .filter(
      (own) =>
        !listed.some(({ type, subType, value }) => type === own.type && subType === own.subType && value === own.value),
    );

  const unreached = new Set(
    classes.flatMap(({ level = 0, classFeatures }) =>
      classFeatures.flatMap(({ definition }) => ((definition?.requiredLevel ?? 0) > level ? [definition?.id] : [])),
    ),
  );
  // A 2024 background's increases take the place of an older race's.
  const isReplaced = background?.definition?.grantedFeats.some(({ name }) => name?.includes('Ability Score'));
  return [
    ...race.filter(({ type }) => !(isReplaced && type === 'bonus')),
    ...fromClasses.filter(({ componentId }) => !unreached.has(componentId)),
    ...Object.values(others).flat(),
    ...listed,
    ...unlisted,
  ];
}

function isInUse({ equipped, isAttuned, definition: { canAttune, canEquip, isConsumable } }: BeyondRow): boolean {
  return !isConsumable && (equipped === true || canEquip === false) && (isAttuned === true || !canAttune);
}

/** The six scores, as the character's sheet shows them. */
export function scoresOf(character: BeyondCharacter, modifiers: readonly Modifier[]): Array<number | undefined> {
  return ABILITY_NAMES.map((ability, index) => {
    const statId = String(index + 1);
    const [base, extra, override] = [character.stats, character.bonusStats, character.overrideStats].map(
      (stats) => stats.find(({ id }) => id === statId)?.value ?? undefined,
    );
    if (override || base === undefined) return override;

    const ofType = (wanted: string, name: string): Modifier[] =>
      modifiers.filter(({ type, subType }) => type === wanted && subType === name);
    const bonuses = ofType('bonus', `${ability}-score`);
    const raises = ofType('bonus', 'ability-score-maximum').filter((raise) => raise.statId === statId);
    const maximum = Math.max(base, USUAL_MAXIMUM + sum(raises, amountOf), ...bonuses.map(statedMaximum));
    const own = Math.min(base + sum(bonuses, amountOf), maximum) + (extra ?? 0);
    return Math.max(own, ...ofType('set', `${ability}-score`).map(amountOf));
  });
}

function amountOf({ value = 0 }: Modifier): number {
  return value;
}

/** A bonus may carry its own limit, as “Maximum of 24” or “+4 to score maximum”. */
function statedMaximum({ restriction = '' }: Modifier): number {
  const [, plus, figure = 0] = (/maximum/i.test(restriction) && /(\+)?(\d+)/.exec(restriction)) || [];
  return Number(figure) + (plus ? USUAL_MAXIMUM : 0);
}
