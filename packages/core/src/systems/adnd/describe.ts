import {
  armourNames,
  blankContext,
  capitalise,
  coinRate,
  groupBy,
  type RuleContext,
  type RuleDescription,
  type RuleSection,
  statusTable,
} from '../kit/index.js';
import { POUNDS, adndRules as RULES } from './rules.js';
import { adndStatuses } from './statuses.js';
import { sheetLineOf } from './verdict.js';

const SAMPLE_LOAD = 45;

const percent = (percentile: number): string => String(percentile % 100).padStart(2, '0');

/** The scores that a row of the allowances covers: `4–5`, `18/01–50`. */
function scoresAt(index: number): string {
  const [score = 0, percentile = 0] = RULES.allowances[index] ?? [];
  const [nextScore = score + 1, nextPercentile = 0] = RULES.allowances[index + 1] ?? [];
  if (percentile > 0)
    return `${score}/${percent(percentile)}${nextPercentile ? `–${percent(nextPercentile - 1)}` : ''}`;
  return nextScore - score > 1 ? `${score}–${nextScore - 1}` : String(score);
}

export function describeAdnd(context: RuleContext): RuleDescription {
  const { weight, figure, spell, weightUnit } = context.wording;
  const allowances = RULES.allowances.map(([, , pounds], index) => [
    scoresAt(index),
    (pounds < 0 ? '−' : pounds > 0 ? '+' : '') + figure(Math.abs(pounds), POUNDS),
  ]);
  // Set the table in three columns side by side, so that the rules fit on one page.
  const depth = Math.ceil(allowances.length / 3);
  const abreast = allowances
    .slice(0, depth)
    .map((_, index) => [0, 1, 2].flatMap((column) => allowances[index + column * depth] ?? ['', '']));
  const bands = adndStatuses(RULES.bands.severe, blankContext(context)).map((status) => ({
    ...status,
    label: status.id === 'over' ? status.label : capitalise(status.id),
  }));
  return {
    credit: 'These rules restate “Simplified Encumbrance” (2018), from dnd.sinister.net, whose author is not named.',
    sections: [
      {
        part: 'capacity',
        title: 'Capacity',
        sentences: [`You can carry ${weight(RULES.bands.severe)}, plus the allowance for your Strength.`],
        table: [['Str', weightUnit, 'Str', weightUnit, 'Str', weightUnit], ...abreast],
      },
      ...costsOf(context).map((section) => ({ part: 'costs' as const, ...section })),
      {
        part: 'statuses',
        id: 'bands',
        title: 'Carrying too much',
        sentences: [
          'Add your Strength allowance to each limit below. If the bulk of your gear gives a worse status than its weight does, use that.',
          `A character sheet gives your limits and then your load in one line, such as “${sheetLineOf({ total: SAMPLE_LOAD, statuses: bands }, context.wording)}” Each letter is the first of a status, except that E is Severe.`,
        ],
        table: statusTable(bands, weight),
      },
      {
        part: 'statuses',
        id: 'swimming',
        title: 'Swimming',
        sentences: [
          spell(
            `You can swim with up to ${weight(RULES.swimmingPounds)}, in leather armour or none. In other magic armour you can only dog paddle.`,
          ),
        ],
      },
    ],
  };
}

function costsOf({ rules, wording }: RuleContext): Array<Omit<RuleSection, 'part'>> {
  const { weight, spell } = wording;
  const isItemised = rules.has('itemised');
  const suits = [...groupBy(RULES.armour, ([, { pounds, bulk }]) => `${pounds} ${bulk}`).values()].map((same) => {
    const samples = same.map(([name]) => name);
    const { pounds, bulk } = same[0]?.[1] ?? { pounds: 0, bulk: '' };
    return { text: [armourNames(samples), weight(pounds), capitalise(bulk)], samples };
  });
  const weapons: Omit<RuleSection, 'part'> = {
    table: [
      ['Weapon', 'Weight'],
      {
        text: ['One-handed, a bow, a grapnel, or two daggers', weight(RULES.weapon)],
        samples: ['Longsword', 'Longbow', 'Grapnel', 'Dagger'],
      },
      { text: ['Two-handed', weight(RULES.twoHandedWeapon)], samples: ['Greatsword', 'Maul'] },
      {
        text: ['Each kind of ammunition (or its real weight, if more)', weight(RULES.ammunition)],
        samples: ['Arrows', 'Crossbow bolts'],
      },
    ],
  };
  const containers: Omit<RuleSection, 'part'> = {
    sentences: [
      'A container and its contents count as the weight below, or as the real weight of the contents if that is more. Loose gear counts its real weight.',
    ],
    table: [
      ['Container', 'Counts as', 'Holds'],
      ...[...RULES.containers].map(([name, { pounds, holds }]) => ({
        text: [name === 'Sack' ? 'Small sack' : name, weight(pounds), weight(holds)],
        samples: [name],
      })),
    ],
  };
  return [
    {
      id: 'armour',
      title: spell('Armour'),
      sentences: [
        spell(
          'However little you carry, you are at least as encumbered as the bulk of your armour. Magic armour weighs half as much, and is one step less bulky. A magic shield has no bulk.',
        ),
      ],
      table: [
        ['Worn', 'Weight', 'Bulk'],
        ...suits,
        {
          text: ['Any other suit', 'as listed', 'Moderate'],
          samples: ['Hide armour', 'Chain shirt', 'Breastplate', 'Half plate armour'],
        },
        { text: ['Shield', weight(RULES.shield), '–'], samples: ['Shield'] },
        { text: ['Large shield', weight(RULES.largeShield), 'Heavy'], samples: ['Large shield'] },
      ],
    },
    {
      id: 'weapons',
      title: 'Weapons',
      ...(isItemised
        ? { sentences: ['Weapons and ammunition count their real weights.'] }
        : { sentences: ['Weapons have the weights below, unless they are packed in a container.'], ...weapons }),
    },
    {
      id: 'containers',
      title: 'Gear',
      ...(isItemised ? { sentences: ['Containers and gear count their real weights.'] } : containers),
    },
    {
      id: 'coins',
      title: 'Coins',
      sentences: [{ text: coinRate(RULES.coinsPerPound, wording), samples: ['1 gp', '1 sp'] }],
    },
    {
      id: 'free',
      title: 'Weightless gear',
      sentences: [
        {
          text: "Clothes, a helmet, spell components and thieves' tools weigh nothing.",
          samples: ['Common clothes', ...RULES.weightless],
        },
      ],
    },
  ];
}
