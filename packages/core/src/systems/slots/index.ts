import { isBeast, type Status, type System, slowed, speedLess, wordingIn, wornArmour } from '../kit/index.js';
import { describeSlots } from './describe.js';
import { slotsRows } from './rows.js';
import { slotsRules as RULES } from './rules.js';
import { sizeOf } from './stacks.js';

export const slots: System = {
  id: 'slots',
  name: 'Slots',
  unit: { one: 'slot', many: 'slots' },
  houseRules: {
    'half-orc-3': "A half-orc gets the +3 of the original's formula, not the +2 of its text.",
    'mixed-stacks': 'Small items of different kinds share stacks within each place.',
  },
  placesStatedCosts: true,
  kinds: { 'tiny items': (entry) => sizeOf(entry) === 'tiny', 'small items': (entry) => sizeOf(entry) === 'small' },
  rows: slotsRows,
  describe: (context) => describeSlots(context, slots),
  needsWeight: ({ item, tiny }) =>
    !tiny && item.kind !== 'weapon' && item.kind !== 'clothing' && item.kind !== 'jewellery',

  capacity(strength, { character: { size, race = '', traits }, rules }) {
    const racial =
      race === 'half-orc' && rules.has('half-orc-3') ? RULES.halfOrcByFormula : (RULES.raceBonuses.get(race) ?? 0);
    const build =
      size === 'huge' || size === 'gargantuan' ? RULES.powerfulBuild.hugeAndUp : RULES.powerfulBuild.upToLarge;
    return (
      strength +
      RULES.sizeBases[size] +
      racial +
      (traits.has('quadruped') ? RULES.quadruped : 0) +
      (traits.has('powerful build') ? build : 0)
    );
  },

  statuses(capacity, context) {
    const { speed } = context.character;
    const wording = wordingIn(context);
    const { length } = wording;
    // The first effect of a load is to remove any racial or passive bonus to speed.
    const bonus = speed === undefined || isBeast(context.character) ? 0 : Math.max(0, speed - RULES.usualSpeed);
    const crawl = speed === undefined ? undefined : Math.min(5, speedLess(speed, 20) ?? 0);
    const light = ['no racial or passive speed bonuses, though spells still work'];
    const heavy = [...light, 'disadvantage on ability checks, attacks, and Strength, Dexterity and Constitution saves'];
    const press = [
      'disadvantage on ability checks and attacks',
      'Strength, Dexterity and Constitution saves fail',
      'attackers have advantage',
    ];
    const past = (steps: number, id: string, label: string, left: number | undefined, effects: string[]): Status => ({
      id,
      label,
      limit: capacity + steps * RULES.statusStep,
      effects,
      slows: true,
      speed: left,
    });
    return [
      {
        id: 'unencumbered',
        label: 'Unencumbered',
        limit: capacity,
        effects: speed === undefined ? [] : [`Speed ${length(speed)}`],
      },
      past(1, 'light', 'Lightly encumbered', speedLess(speed, bonus + 10), [
        slowed(speed, bonus + 10, wording),
        ...light,
      ]),
      past(2, 'heavy', 'Heavily encumbered', speedLess(speed, bonus + 20), [
        slowed(speed, bonus + 20, wording),
        ...heavy,
      ]),
      past(3, 'max-press', 'At max press', crawl, [
        crawl === undefined ? `Speed at most ${length(5)}` : `Speed ${length(crawl)}`,
        ...light,
        ...press,
      ]),
      { id: 'immobile', label: 'Immobile', effects: [`Speed ${length(0)}`, ...press], slows: true, speed: 0 },
    ];
  },

  verdict({ total, capacity }, context) {
    if (capacity === undefined || context.quiet) return {};
    const causes = [
      total > capacity && 'under this load',
      wornArmour(context.entries)?.proficient === false && wordingIn(context).spell('in armour without proficiency'),
    ].filter(Boolean);
    if (causes.length === 0) return {};
    return { reminders: [`A long time ${causes.join(' or ')} may call for Constitution saves against exhaustion`] };
  },
};
