import {
  type Context,
  exact,
  fifthEditionRules,
  groupBy,
  type ItemKind,
  isPulled,
  poundsCarried,
  pulledIn,
  realWeight,
  type Status,
  type System,
  slowed,
  speedLess,
  type Verdict,
  wordingIn,
} from '../kit/index.js';
import { describeFifthEdition } from './describe.js';
import { ARMOUR_SLOWING, STRIDING_SPEED, slowingArmour, stridingBoots } from './speed.js';

const ROWS: Partial<Record<ItemKind, string>> = {
  armour: 'Armour',
  shield: 'Armour',
  weapon: 'Weapons',
  ammunition: 'Ammunition',
  quiver: 'Ammunition',
  coin: 'Coins',
};
const OVER: Status = { id: 'over', label: 'Over capacity', effects: ['Too heavy to carry'], slows: true, speed: 0 };
const ORDER = ['Pulled', 'Armour', 'Weapons', 'Ammunition', 'Gear', 'Packs', 'Coins'];

/** Returns the effect of boots or heavy armour on the speed of someone who is within their capacity. */
function gearVerdict({ effects = [] }: Status, context: Context): Verdict {
  const { speed } = context.character;
  const wording = wordingIn(context);
  const boots = stridingBoots(context);
  if (boots) {
    const striding = Math.max(speed ?? 0, STRIDING_SPEED);
    const said = `Speed ${speed === undefined ? 'at least ' : ''}${wording.length(striding)} with ${boots.name}`;
    return { speed: striding, effects: [said, ...effects] };
  }
  const slowing = slowingArmour(context);
  if (!slowing) return {};
  const said = `${slowed(speed, ARMOUR_SLOWING, wording)}, since ${slowing.armour.name} needs Strength ${slowing.needs}`;
  return { speed: speedLess(speed, ARMOUR_SLOWING), effects: [said, ...effects] };
}

export const fifthEdition: System = {
  id: '5e',
  name: 'Fifth edition',
  unit: { one: 'lb', many: 'lb' },
  houseRules: { variant: 'Slows a character above a third of capacity, and again above two thirds.' },
  describe: (context) => describeFifthEdition(context, fifthEdition),

  rows(context) {
    const { spell, isMetric } = wordingIn(context);
    const groups = groupBy(context.entries, (entry) =>
      isPulled(entry) ? 'Pulled' : entry.pack ? 'Packs' : (ROWS[entry.item.kind] ?? 'Gear'),
    );
    const coins = isMetric ? '100 coins to the kilogram' : '50 coins to the pound';
    return ORDER.map((label) => ({
      id: label.toLowerCase(),
      label: spell(label),
      named: true,
      detail: label === 'Coins' ? coins : 'real weights, added up',
      shares: (groups.get(label) ?? []).map((entry) =>
        entry.item.kind === 'coin' && !entry.weightStated
          ? { entry, amount: entry.pounds, why: coins }
          : realWeight(entry),
      ),
    }));
  },

  capacity: (strength, { character }) => poundsCarried(strength, character),

  statuses(capacity, context) {
    const { speed } = context.character;
    if (!context.rules.has('variant')) return [{ id: 'unencumbered', label: 'Unencumbered', limit: capacity }, OVER];
    const isStriding = stridingBoots(context) !== undefined;
    const slowing = (feet: number, ...more: string[]): Partial<Status> =>
      isStriding
        ? { effects: more, slows: more.length > 0 ? undefined : false }
        : { effects: [slowed(speed, feet, wordingIn(context)), ...more], slows: true, speed: speedLess(speed, feet) };
    return [
      { id: 'unencumbered', label: 'Unencumbered', limit: exact(capacity / 3) },
      { id: 'encumbered', label: 'Encumbered', limit: exact((capacity * 2) / 3), ...slowing(10) },
      {
        id: 'heavy',
        label: 'Heavily encumbered',
        limit: capacity,
        ...slowing(20, 'disadvantage on Strength, Dexterity and Constitution checks, attacks and saves'),
      },
      OVER,
    ];
  },

  verdict({ total, capacity, status }, context) {
    // A house rule may bring statuses of its own, which say what they do.
    if (!status || capacity === undefined) return {};
    if (status !== OVER) return gearVerdict(status, context);
    const { dragging, draggingSpeed } = fifthEditionRules;
    if (pulledIn(context).length > 0) return { effects: ['Too heavy to pull'] };
    if (context.character.edition === '2024' && total <= capacity * dragging && stridingBoots(context))
      return gearVerdict({ ...status, effects: ['Too heavy to carry', 'it can be dragged'] }, context);
    if (total > capacity * dragging) return { effects: ['Too heavy to carry or drag'] };
    const speed = Math.min(draggingSpeed, context.character.speed ?? draggingSpeed);
    return { speed, effects: ['Too heavy to carry', `it can be dragged at ${wordingIn(context).length(speed)}`] };
  },
};
