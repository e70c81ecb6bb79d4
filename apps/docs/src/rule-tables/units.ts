import { unitsRules as RULES, sizes } from '@encumbrance/core';
import { capitalised, signed } from '../figures.ts';
import { armourNames, type Grid, scored } from './grid.ts';

const cost = (item: string): number => scored('units', { items: [item] }).total;

/** An item's cost in a light material, an ordinary one and a heavy one. */
function byMaterial(item: string): number[] {
  return [`${RULES.lightMaterials[0]} ${item}`, item, `${RULES.heavyMaterials[0]} ${item}`].map(cost);
}

/** The first few steps of a rule that divides and rounds down. */
function steps(each: number, label: (from: number, to: number) => string, item: (count: number) => string): Grid {
  return [0, 1, 2, 3].map((step) => {
    const last = (step + 1) * each - 1;
    return [label(step * each, last), cost(item(last))];
  });
}

export const unitsTables: Record<string, () => Grid> = {
  'units-sizes': () => [
    ['Size', 'Capacity'],
    ...sizes.map((size) => [capitalised(size), `${scored('units', { strength: 1, size }).capacity} × Strength`]),
  ],
  'units-armour': () => [
    ['Shield or armour', 'Units'],
    ['Shield', RULES.shield],
    ...RULES.armourGroups.map(({ armours, units }) => [armourNames(armours), units]),
  ],
  'units-weapons': () => [
    ['Weapon', 'Units'],
    ['With the Thrown property', 'a small item'],
    ['With the Heavy property', RULES.heavyWeapon],
    ['Any other, bows included', RULES.weapon],
    ['Quiver or bolt case', RULES.quiver],
    ['Ammunition', cost('20 arrows')],
  ],
  'units-small-items': () => [
    ['Small items', 'Units'],
    ...steps(
      RULES.smallItemsPerUnit,
      (from, to) => `${from} to ${to}`,
      (count) => `${count} torches`,
    ),
    [`Each further ${RULES.smallItemsPerUnit}`, '+1'],
  ],
  'units-coins': () => [
    ['Money', 'Units'],
    ...steps(
      RULES.goldPerUnit,
      (from, to) => `${from} to ${to} gp`,
      (count) => `${count} gp`,
    ),
    [`Each further ${RULES.goldPerUnit} gp`, '+1'],
    ['An ingot', RULES.ingot],
  ],
  'units-materials': () => [
    ['Material', 'Armour', 'Shield', 'Weapon'],
    ...(
      [
        ['Light', RULES.lightMaterials, RULES.lightChange],
        ['Heavy', RULES.heavyMaterials, RULES.heavyChange],
      ] as const
    ).map(([kind, materials, { armour, shield, weapon }]) => [
      `${kind}: ${materials.join(', ')}`,
      ...[armour, shield, weapon].map(signed),
    ]),
  ],
  'units-by-material': () => [
    ['Units for', 'Light', 'Ordinary', 'Heavy'],
    ['Shield', ...byMaterial('shield')],
    ...RULES.armourGroups.map(({ armours }) => [armourNames(armours), ...byMaterial(armours[0] as string)]),
    ['Thrown weapon, on top of being a small item', ...byMaterial('dagger').map(signed)],
    ['Weapon with the Heavy property', ...byMaterial('greatsword')],
    ['Any other weapon', ...byMaterial('longsword')],
  ],
};
