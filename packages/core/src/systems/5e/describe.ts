import {
  armourNames,
  blankContext,
  coinRate,
  groupBy,
  fifthEditionRules as RULES,
  type RuleContext,
  type RuleDescription,
  type RuleSection,
  type System,
  sizeTable,
  statusTable,
} from '../kit/index.js';
import { ARMOUR_SLOWING, STRENGTH_NEEDED } from './speed.js';

/** Used only in the handout's text. Scoring takes a coin's weight from the catalogue. */
const COINS_PER_POUND = 50;
const THIRDS = ['a third of capacity', 'two thirds', 'capacity'];

export function describeFifthEdition(context: RuleContext, system: Pick<System, 'statuses'>): RuleDescription {
  const { rules, edition, wording } = context;
  const { weight, length, spell } = wording;
  const isVariant = rules.has('variant');
  const statuses = system.statuses?.(THIRDS.length, blankContext(context)) ?? [];
  const needs = [...groupBy(STRENGTH_NEEDED, ([, strength]) => strength)].map(([strength, suits]) => [
    armourNames(suits.map(([id]) => id.replace('-', ' '))),
    `${strength}`,
  ]);
  const heavyArmour: RuleSection = {
    part: 'statuses',
    id: 'armour',
    title: spell('Heavy armour'),
    sentences: [
      `If your Strength is below the score shown, your speed drops by ${length(ARMOUR_SLOWING)}, unless the suit is mithral${edition !== '2024' ? ' or you are a dwarf' : ''}.`,
    ],
    table: [[spell('Armour'), 'Strength'], ...needs],
  };
  return {
    credit: `These rules restate those of the System Reference Document ${edition === '2024' ? '5.2' : '5.1'} by Wizards of the Coast LLC, which is licensed under CC BY 4.0.`,
    sections: [
      {
        part: 'capacity',
        title: 'Capacity',
        sentences: [
          'How much you can carry depends on your size and your Strength score. Powerful Build counts as one size up.',
          `A beast can pull ${RULES.pulling} times its capacity, including the weight of the vehicle.`,
        ],
        table: sizeTable(
          (_, index) => `Strength × ${weight(RULES.poundsPerStrength * (RULES.sizeMultipliers[index] ?? 1))}`,
        ),
      },
      {
        part: 'costs',
        id: 'gear',
        title: 'Gear',
        sentences: [
          'Add up the listed weight of everything that you wear and carry.',
          'A bag of holding weighs the same whatever is in it.',
        ],
      },
      {
        part: 'costs',
        id: 'coins',
        title: 'Coins',
        sentences: [{ text: coinRate(COINS_PER_POUND, wording), samples: ['1 gp', '1 sp'] }],
      },
      {
        part: 'statuses',
        title: 'Carrying too much',
        sentences: [
          ...(isVariant
            ? ['This is the variant rule, in which a load slows you before it reaches your capacity.']
            : []),
          `You can drag up to twice your capacity, at a speed of ${length(RULES.draggingSpeed)}.`,
        ],
        table: statusTable(statuses, (limit) => THIRDS[limit - 1] ?? ''),
      },
      ...(isVariant ? [] : [heavyArmour]),
    ],
  };
}
