import { armourNames, type RuleContext, type RuleDescription, type RuleSection, sizeTable } from '../kit/index.js';
import { unitsRules as RULES } from './rules.js';

const signed = (change: number): string => (change < 0 ? `−${-change}` : change > 0 ? `+${change}` : '0');

export function describeUnits({ rules, wording: { spell } }: RuleContext): RuleDescription {
  const { smallItemsPerUnit, goldPerUnit } = RULES;
  const materials = (
    kind: string,
    names: readonly string[],
    change: Record<'armour' | 'shield' | 'weapon', number>,
  ) => [`${kind}: ${names.join(', ')}`, ...[change.armour, change.shield, change.weapon].map(signed)];
  const costs: Array<Omit<RuleSection, 'part'>> = [
    {
      id: 'armour',
      title: spell('Armour'),
      sentences: [spell('Armour costs the same whether you wear it or pack it.')],
      table: [
        [spell('Armour or shield'), 'Units'],
        ...RULES.armourGroups.map(({ armours, units }) => ({
          text: [armourNames(armours), `${units}`],
          samples: armours,
        })),
        { text: ['Shield', `${RULES.shield}`], samples: ['Shield'] },
      ],
    },
    {
      id: 'weapons',
      title: 'Weapons',
      sentences: [
        {
          text: 'A Thrown weapon, such as a dagger or a javelin, is a small item.',
          samples: ['Dagger', 'Javelin', 'Handaxe'],
        },
      ],
      table: [
        ['Weapon', 'Units'],
        { text: ['With the Heavy property', `${RULES.heavyWeapon}`], samples: ['Greatsword', 'Longbow', 'Maul'] },
        { text: ['Any other, bows included', `${RULES.weapon}`], samples: ['Longsword', 'Shortbow', 'Shortsword'] },
        { text: ['Quiver or bolt case', `${RULES.quiver}`], samples: ['Quiver'] },
        { text: ['Ammunition', '0'], samples: ['Arrows', 'Crossbow bolts'] },
      ],
    },
    {
      id: 'small-items',
      title: 'Small items',
      sentences: [
        {
          text: `Anything that has no other cost is a small item. Count them all, divide by ${smallItemsPerUnit} and round down.`,
          samples: ['Torch', 'Rations', 'Crowbar', 'Potion of healing'],
        },
        { text: 'A bag of caltrops or ball bearings counts as one item.', samples: ['Caltrops', 'Ball bearings'] },
        {
          text: `Your ${RULES.freeItems.join(', ').toLowerCase()} and ordinary clothing are free.`,
          samples: ['Common clothes', ...RULES.freeItems],
        },
      ],
    },
    {
      id: 'coins',
      title: 'Money',
      sentences: [
        { text: `Add up what your coins are worth. Each full ${goldPerUnit} gp is 1 unit.`, samples: ['1 gp', '1 sp'] },
        { text: `An ingot of precious metal is ${RULES.ingot} unit.`, samples: ['Gold ingot'] },
      ],
    },
    {
      id: 'magic',
      title: 'Magic',
      sentences: [
        rules.has('all-magic')
          ? `Every magic item costs ${RULES.magic} extra unit, except potions, scrolls and ammunition.`
          : `An item that requires attunement costs ${RULES.magic} extra unit, whether or not you are attuned to it.`,
        'Anything in a bag of holding costs nothing.',
      ],
    },
    {
      id: 'materials',
      title: 'Materials',
      sentences: [spell('A special material changes the cost of armour, a shield or a weapon.')],
      table: [
        ['Material', spell('Armour'), 'Shield', 'Weapon'],
        materials('Light', RULES.lightMaterials, RULES.lightChange),
        materials('Heavy', RULES.heavyMaterials, RULES.heavyChange),
      ],
    },
  ];
  return {
    credit:
      'These rules restate “Encumbrance: Simplified & Flexible”, from the Homebrewery, whose author is not named.',
    sections: [
      {
        part: 'capacity',
        title: 'Capacity',
        sentences: [
          'How many units you can carry depends on your size and your Strength score. Powerful Build counts as one size up.',
          "A mount carries its rider for free, but not the rider's gear.",
        ],
        table: sizeTable((_, index) => `${RULES.sizeMultipliers[index]} × Strength`),
      },
      ...costs.map((section) => ({ part: 'costs' as const, ...section })),
      {
        part: 'statuses',
        title: 'Carrying too much',
        sentences: [
          'Up to your capacity you are unencumbered. If you carry more, the game master chooses the penalty.',
        ],
      },
    ],
  };
}
