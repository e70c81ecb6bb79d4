import {
  blankContext,
  capitalise,
  counted,
  type RuleContext,
  type RuleDescription,
  type RuleSection,
  type System,
  sizeTable,
} from '../kit/index.js';
import { slotsRules as RULES } from './rules.js';

const ARMOURS = {
  light: ['Leather armour', 'Padded armour', 'Studded leather armour'],
  medium: ['Scale mail', 'Hide armour', 'Chain shirt', 'Breastplate', 'Half plate armour'],
  heavy: ['Plate armour', 'Ring mail', 'Chain mail', 'Splint armour'],
};

export function describeSlots(context: RuleContext, system: Pick<System, 'statuses'>): RuleDescription {
  const { rules, wording } = context;
  const { powerfulBuild } = RULES;
  const races = [...RULES.raceBonuses].map(
    ([race, bonus]) => `${race} +${race === 'half-orc' && rules.has('half-orc-3') ? RULES.halfOrcByFormula : bonus}`,
  );
  // An effect that the status above has too is not said again.
  const statuses = (system.statuses?.(0, blankContext(context)) ?? []).map(
    ({ label, limit, effects = [] }, index, all) => {
      const added = effects.filter((effect) => !all[index - 1]?.effects?.includes(effect));
      const said = added.length < effects.length ? [...added, 'the rest as above'] : added;
      const load = limit === undefined ? 'Any more' : limit === 0 ? 'Up to capacity' : `Up to ${limit} over`;
      return [label, load, capitalise(said.join('; ')) || '–'];
    },
  );
  return {
    credit: 'These rules restate “Slot-based Encumbrance” by Gargoyles, from World Anvil.',
    sections: [
      {
        part: 'capacity',
        title: 'Capacity',
        sentences: [
          'Your size and your Strength score give your slots.',
          `Add any of these: ${races.join(', ')}, quadruped +${RULES.quadruped}, Powerful Build +${powerfulBuild.upToLarge} (+${powerfulBuild.hugeAndUp} if Huge or bigger).`,
        ],
        table: sizeTable((size) => (RULES.sizeBases[size] ? `Strength + ${RULES.sizeBases[size]}` : 'Strength')),
      },
      ...costsOf(context).map((section) => ({ part: 'costs' as const, ...section })),
      {
        part: 'statuses',
        title: 'Statuses',
        sentences: [
          wording.spell(
            'A long time over capacity, or in armour without proficiency, may call for Constitution saves against exhaustion.',
          ),
        ],
        table: [['Status', 'Slots', 'Effects'], ...statuses],
      },
    ],
  };
}

function costsOf({ rules, wording: { weight, spell } }: RuleContext): Array<Omit<RuleSection, 'part'>> {
  const { smallStack, tinyStack, largePounds, slotsPerAction, coinsPerSlot } = RULES;
  return [
    {
      id: 'items',
      title: 'Items',
      sentences: [
        `An item's weight decides. A stack takes its slot as soon as it is started, and holds ${rules.has('mixed-stacks') ? 'small items of any kind' : 'one kind of item'}.`,
      ],
      table: [
        ['Item', 'Takes'],
        { text: ['Tiny: of no weight to speak of', `1 slot for ${tinyStack}`], samples: ['Chalk', 'Paper'] },
        {
          text: [`Small: up to ${weight(RULES.smallPounds)}`, `1 slot for ${smallStack}`],
          samples: ['Torch', 'Rations', 'Potion of healing', 'Tinderbox'],
        },
        { text: [`Normal: under ${weight(largePounds)}`, '1 slot'], samples: ['Crowbar', 'Bedroll'] },
        { text: [`Large: each full ${weight(largePounds)}`, '1 slot more'], samples: ['Hempen rope', 'Tent'] },
      ],
    },
    {
      id: 'weapons',
      title: 'Weapons',
      sentences: ['They go by their properties, whatever they weigh.'],
      table: [
        ['Weapon', 'Takes'],
        { text: ['Light', `1 slot for ${smallStack}`], samples: ['Dagger', 'Shortsword'] },
        { text: ['Heavy', counted(RULES.heavyWeapon, 'slot')], samples: ['Greatsword', 'Longbow'] },
        { text: ['Any other', '1 slot'], samples: ['Longsword', 'Shortbow', 'Javelin'] },
        { text: ['A bundle of ammunition, with its quiver', '1 slot'], samples: ['Arrows', 'Crossbow bolts'] },
      ],
    },
    {
      id: 'armour',
      title: spell('Armour'),
      sentences: [
        {
          text: spell('A shield, or armour that is packed, goes by its weight.'),
          samples: ['Shield', 'Plate armour (stored)'],
        },
      ],
      table: [
        [spell('Worn armour'), 'Slots', 'If not proficient'],
        ...(['light', 'medium', 'heavy'] as const).map((category) => ({
          text: [
            capitalise(category),
            `${RULES.wornArmour[category]}`,
            `${RULES.wornArmour[category] + RULES.notProficient}`,
          ],
          samples: ARMOURS[category],
        })),
      ],
    },
    {
      id: 'clothing',
      title: 'Clothing',
      sentences: [
        {
          text: spell('Clothes and jewellery are free while worn. A spare outfit, cloak or pair of boots is 1 slot.'),
          samples: ['Common clothes', 'Cloak', 'Signet ring'],
        },
      ],
    },
    {
      id: 'easy-access',
      title: 'Where things are',
      sentences: [
        `Up to ${RULES.easyAccess} of your slots are in easy access, and only those can be reached quickly in a fight.`,
        `The rest are in your pack: the first ${slotsPerAction} take 1 action to reach, the next ${slotsPerAction} take 2, and so on.`,
        { text: 'Your first backpack and pouch are free.', samples: ['Backpack', 'Pouch'] },
      ],
    },
    {
      id: 'tiny-items',
      title: 'Tiny items',
      sentences: [
        {
          text: `In the pack they take 1d4+1 actions to find. Write them ${tinyStack} to a line: ${RULES.freeTinyLines} lines are free, and each further ${RULES.tinyLinesPerSlot} or part of ${RULES.tinyLinesPerSlot} take a slot.`,
          samples: ['Chalk', 'Paper'],
        },
      ],
    },
    {
      id: 'coins',
      title: 'The pouch',
      sentences: [
        { text: 'Coins go here, whatever their metal.', samples: ['1 gp', '1 sp'] },
        { text: 'Gems go here, and each is one piece.', samples: ['Ruby'] },
        {
          text: `The first ${coinsPerSlot} pieces are free. Each further ${coinsPerSlot}, or part of ${coinsPerSlot}, takes a slot.`,
          samples: ['1 gp', '1 sp', 'Ruby'],
          isShared: true,
        },
      ],
    },
  ];
}
