import { countsPounds } from '../model/display.js';
import { limits } from '../model/limits.js';
import { warning } from '../model/messages.js';
import type { System } from '../model/system.js';
import { NUMBER, parseNumber, poundsIn, splitList } from '../read/resolve/fragments.js';
import type { SettingReader } from './setting-reader.js';
import { IN_FRONT_MATTER } from './settings.js';

export interface Capacities {
  /** In place of the computed capacity. */
  capacities: ReadonlyMap<System, number>;
  /** On top of it: `capacity: +2`, `capacity: -5`. */
  capacityBonuses: ReadonlyMap<System, number>;
}

/** No whole capacity is likely to be this small, and many a bonus is. */
const LIKELY_BONUS = 5;

export function readCapacities(
  reader: SettingReader,
  systems: readonly System[],
  known: readonly System[],
  isMetric: boolean,
): Capacities {
  const isComparing = systems.some((system) => system.unit.many !== systems[0]?.unit.many);
  const expected = isComparing
    ? 'a number with its unit, such as “40 slots, 300 lb”, since the systems count in different units'
    : 'a number, such as 40, or a change, such as +2';
  const read = reader.value('capacity', expected, (text) => parseCapacities(text, known, isComparing, isMetric));
  if (!read) return { capacities: new Map(), capacityBonuses: new Map() };

  const { text, origin, isNumber } = reader.given.get('capacity') ?? {};
  const unit = systems[0]?.unit.many;
  if (unit && !systems.some((system) => read.capacities.has(system) || read.capacityBonuses.has(system))) {
    reader.report(warning, 'capacity', {
      ruleId: 'unknown-setting',
      problem: `is not in ${unit}, so it changes nothing. Give it in that unit.`,
    });
  } else if (isNumber && origin === IN_FRONT_MATTER && Number(text) > 0 && Number(text) <= LIKELY_BONUS) {
    reader.report(warning, 'capacity', {
      problem: `is the whole capacity, since YAML drops a plus sign. Put it in quotes: "+${text}" for a bonus, or else "${text}".`,
    });
  }
  return read;
}

function parseCapacities(
  text: string,
  known: readonly System[],
  needsUnit: boolean,
  isMetric: boolean,
): Capacities | undefined {
  const pattern = new RegExp(String.raw`^([+−–-]?) ?(${NUMBER}) ?([^\s\d.][^\d.]*)?\.?$`);
  const capacities = new Map<System, number>();
  const capacityBonuses = new Map<System, number>();
  for (const part of splitList(text)) {
    const [, sign, number = 'NaN', word = ''] = pattern.exec(part.trim()) ?? [];
    const value = parseNumber(number) * (sign && sign !== '+' ? -1 : 1);
    let isUsed = false;
    for (const system of known) {
      const { one, many } = system.unit;
      const unit = word === '' && isMetric && countsPounds(system.unit) ? 'kg' : word;
      const isOwnUnit = unit === '' || [one, many].some((name) => name.toLowerCase() === unit);
      const factor = isOwnUnit ? 1 : (poundsIn(unit) ?? Number.NaN) / (poundsIn(many) ?? Number.NaN);
      if (!(Math.abs(value * factor) <= limits.quantity)) continue;
      (sign ? capacityBonuses : capacities).set(system, value * factor);
      isUsed = true;
    }
    if (!isUsed || (word === '' && needsUnit)) return undefined;
  }
  return { capacities, capacityBonuses };
}
