import { type InventoryInput, slotsRules as RULES, sizes } from '@encumbrance/core';
import { capitalised, signed } from '../figures.ts';
import { type Grid, scored } from './grid.ts';

const STRENGTH = 10;

function capacityOf(settings: Partial<InventoryInput>): number {
  return scored('slots', { strength: STRENGTH, ...settings }).capacity as number;
}

export const slotsTables: Record<string, () => Grid> = {
  'slots-statuses': () => {
    const { thresholds, capacity } = scored('slots', { strength: STRENGTH });
    return [
      ['Status', 'Slots used', `At Strength ${STRENGTH}`],
      ...thresholds.map(({ label, limit }, index) => {
        const below = thresholds[index - 1]?.limit;
        if (below === undefined) return [label, 'up to capacity', `0 to ${limit}`];
        if (limit === undefined) return [label, 'any more', `${below + 1} or more`];
        return [label, `up to ${limit - (capacity as number)} over`, `${below + 1} to ${limit}`];
      }),
    ];
  },
  'slots-sizes': () => [
    ['Size', 'Capacity', 'Powerful Build'],
    ...sizes.map((size) => [
      capitalised(size),
      `${RULES.sizeBases[size]} + Strength`,
      signed(capacityOf({ size, traits: 'powerful build' }) - capacityOf({ size })),
    ]),
  ],
  'slots-races': () => [
    ['Creature', 'Extra slots'],
    ...[...RULES.raceBonuses].map(([race, bonus]) => [capitalised(race), signed(bonus)]),
    ['Quadruped', signed(RULES.quadruped)],
  ],
  'slots-items': () => [
    ['Item', 'Weight', 'Takes'],
    ['Tiny', 'negligible, or fits in the palm', `1 slot for ${RULES.tinyStack}`],
    ['Small', `up to ${RULES.smallPounds} lb`, `1 slot for ${RULES.smallStack}`],
    ['Normal', `under ${RULES.largePounds} lb`, '1 slot'],
    ['Large', `${RULES.largePounds} lb or more`, `1 slot, and 1 more for each full ${RULES.largePounds} lb`],
  ],
  'slots-weapons': () => [
    ['Weapon', 'Takes'],
    ['With the Light property', `1 slot for ${RULES.smallStack}`],
    ['With the Heavy property', `${RULES.heavyWeapon} slots`],
    ['Any other', '1 slot'],
  ],
  'slots-armour': () => [
    ['Worn armour', 'Slots', 'If not proficient'],
    ...Object.entries(RULES.wornArmour).map(([category, slots]) => [
      capitalised(category),
      slots,
      slots + RULES.notProficient,
    ]),
  ],
};
