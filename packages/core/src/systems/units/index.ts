import { carryingSize, type System } from '../kit/index.js';
import { describeUnits } from './describe.js';
import { isSmall, unitsRows } from './rows.js';
import { unitsRules as RULES } from './rules.js';

export const units: System = {
  id: 'units',
  name: 'Encumbrance units',
  unit: { one: 'unit', many: 'units' },
  houseRules: { 'all-magic': 'Every magic item costs 1 more, except potions, scrolls and ammunition.' },
  needsWeight: () => false,
  kinds: { 'small items': isSmall },
  rows: unitsRows,
  describe: describeUnits,

  capacity(strength, { character, assume }) {
    const size = carryingSize(character);
    const multiplier = RULES.sizeMultipliers[size] ?? 2;
    if (size === 0 || size > 3)
      assume(`capacity is ${multiplier} × Strength, which continues the rule's series to this size`);
    return strength * multiplier;
  },
};
