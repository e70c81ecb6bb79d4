import {
  blankContext,
  capitalise,
  type RuleContext,
  type RuleDescription,
  type RuleLine,
  type RuleSection,
  type System,
  sizeTable,
  statusTable,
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
    ([race, bonus]) =>
      `${race === 'half-orc' && rules.has('half-orc-3') ? RULES.halfOrcByFormula : bonus} for ${race === 'orc' ? 'an' : 'a'} ${race}`,
  );
  const statuses = system.statuses?.(0, blankContext(context)) ?? [];
  return {
    credit: 'These rules restate “Slot-based Encumbrance” by Gargoyles, from World Anvil.',
    sections: [
      {
        part: 'capacity',
        title: 'Capacity',
        sentences: [
          'You have a number of slots that depends on your size and your Strength score.',
          `Add ${races.join(', ')} and ${RULES.quadruped} for a quadruped.`,
          `Powerful Build adds ${powerfulBuild.upToLarge}, or ${powerfulBuild.hugeAndUp} if you are Huge or bigger.`,
        ],
        table: sizeTable((size) => (RULES.sizeBases[size] ? `Strength + ${RULES.sizeBases[size]}` : 'Strength')),
      },
      ...costsOf(context).map((section) => ({ part: 'costs' as const, ...section })),
      {
        part: 'statuses',
        title: 'Carrying too much',
        sentences: [
          wording.spell(
            'Going over your capacity slows you down. If you stay over it for long, or wear armour without proficiency, the game master may call for Constitution saves against exhaustion.',
          ),
        ],
        table: statusTable(statuses, (limit) => (limit === 0 ? 'capacity' : `${limit} over`)),
      },
    ],
  };
}

function costsOf({ rules, wording: { weight, spell } }: RuleContext): Array<Omit<RuleSection, 'part'>> {
  const { smallStack, tinyStack, largePounds, slotsPerAction, coinsPerSlot } = RULES;
  const inPouch = (things: string, samples: string[]): RuleLine => ({
    text: `The first ${coinsPerSlot} ${things} are free. After that, every ${coinsPerSlot} take a slot, rounded up.`,
    samples,
  });
  return [
    {
      id: 'items',
      title: 'Items',
      sentences: [
        `Most things take slots by their weight. Light things ${rules.has('mixed-stacks') ? 'stack, and small items of different kinds can share a slot' : 'of the same kind stack in one slot'}. A part-filled slot counts as a whole one.`,
      ],
      table: [
        ['Item', 'Slots'],
        { text: ['Tiny (next to no weight)', `1 for every ${tinyStack}`], samples: ['Chalk', 'Paper'] },
        {
          text: [`Small (up to ${weight(RULES.smallPounds)})`, `1 for every ${smallStack}`],
          samples: ['Torch', 'Rations', 'Potion of healing', 'Tinderbox'],
        },
        { text: [`Normal (under ${weight(largePounds)})`, '1'], samples: ['Crowbar', 'Bedroll'] },
        {
          text: [`Large (${weight(largePounds)} or more)`, `1, plus 1 per full ${weight(largePounds)}`],
          samples: ['Hempen rope', 'Tent'],
        },
      ],
    },
    {
      id: 'weapons',
      title: 'Weapons',
      sentences: ['A weapon takes slots by its properties, whatever it weighs.'],
      table: [
        ['Weapon', 'Slots'],
        { text: ['Light', `1 for every ${smallStack}`], samples: ['Dagger', 'Shortsword'] },
        { text: ['Heavy', `${RULES.heavyWeapon}`], samples: ['Greatsword', 'Longbow'] },
        { text: ['Any other', '1'], samples: ['Longsword', 'Shortbow', 'Javelin'] },
        { text: ['A bundle of ammunition, with its quiver', '1'], samples: ['Arrows', 'Crossbow bolts'] },
      ],
    },
    {
      id: 'armour',
      title: spell('Armour'),
      sentences: [
        {
          text: spell('Shields, and armour that you are not wearing, take slots by their weight.'),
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
          text: spell(
            'Clothes and jewellery are free while worn. A spare outfit, cloak or pair of boots takes 1 slot.',
          ),
          samples: ['Common clothes', 'Cloak', 'Signet ring'],
        },
      ],
    },
    {
      id: 'easy-access',
      title: 'Reaching your gear',
      sentences: [
        `You can keep up to ${RULES.easyAccess} slots of gear in easy access, ready for a fight.`,
        `The rest goes in your pack, where the first ${slotsPerAction} slots take 1 action to reach, the next ${slotsPerAction} take 2 actions, and so on.`,
        { text: 'Your first backpack and pouch are free.', samples: ['Backpack', 'Pouch'] },
      ],
    },
    {
      id: 'tiny-items',
      title: 'Tiny items',
      sentences: [
        {
          text: `Tiny items in your pack take 1d4+1 actions to find. List them apart, up to ${tinyStack} of a kind to a line. The first ${RULES.freeTinyLines} lines are free, and every ${RULES.tinyLinesPerSlot} lines after that take a slot, rounded up.`,
          samples: ['Chalk', 'Paper'],
        },
      ],
    },
    {
      id: 'coins',
      title: 'Your pouch',
      sentences: [
        {
          ...inPouch('coins and gems, counted together,', ['1 gp', '1 sp', 'Ruby']),
          partly: [inPouch('coins', ['1 gp', '1 sp']), inPouch('gems', ['Ruby'])],
        },
      ],
    },
  ];
}
