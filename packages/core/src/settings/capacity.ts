import { countsPounds, type Display } from '../model/display.js';
import { limits } from '../model/limits.js';
import { warning } from '../model/messages.js';
import type { System } from '../model/system.js';
import { NUMBER, parseNumberOrFraction, poundsInUnit, splitList } from '../read/resolve/fragments.js';
import type { SettingReader } from './setting-reader.js';
import { IN_FRONT_MATTER } from './settings.js';

export interface Capacities {
  /** Values that replace the computed capacity. */
  capacities: ReadonlyMap<System, number>;
  /** Values that are added to the capacity: `capacity: +2`, `capacity: -5`. */
  capacityBonuses: ReadonlyMap<System, number>;
  /** Multiplies the computed capacity, before any bonus: `capacity: x2`. */
  capacityFactor: number;
}

/** A number this small is probably a bonus, not a whole capacity. */
const LIKELY_BONUS = 5;
const GREATEST_FACTOR = 1000;
const FACTOR_WORDS = new Map(Object.entries({ half: 0.5, halved: 0.5, double: 2, doubled: 2, triple: 3, tripled: 3 }));
/** The load in a character sheet's `Capacity: 61/225` or `61 lb of 225 lb`. A fraction such as `1/2` is not one. */
const LOAD_OUT_OF = /^(?![1-3]\/[2-4](?!\d))[\d.,]+ ?(?:[a-z]+\.? ?)?(?:\/|(?:out )?of) ?(?=\d)/;
const BARE_UNITS = { imperial: '', metric: 'kg', gp: 'gp' };

export function readCapacities(
  reader: SettingReader,
  systems: readonly System[],
  known: readonly System[],
  measures: Display['measures'],
): Capacities {
  const isComparing = systems.some((system) => system.unit.many !== systems[0]?.unit.many);
  const expected = isComparing
    ? 'a number with its unit, such as “40 slots, 300 lb”, since the systems count in different units'
    : 'a number, such as 40, or a change, such as +2 or x2';
  const read = reader.value('capacity', expected, (text) => parseCapacities(text, known, isComparing, measures));
  if (!read) return { capacities: new Map(), capacityBonuses: new Map(), capacityFactor: 1 };

  const { text, origin, isNumber } = reader.given.get('capacity') ?? {};
  const unit = systems[0]?.unit.many;
  const hasFigure = (system: System): boolean => read.capacities.has(system) || read.capacityBonuses.has(system);
  if (unit && known.some(hasFigure) && !systems.some(hasFigure) && read.capacityFactor === 1) {
    reader.report(warning, 'capacity', {
      ruleId: 'unknown-setting',
      problem: `is not in ${unit}, so it changes nothing. Give it in that unit.`,
    });
  } else if (isNumber && origin === IN_FRONT_MATTER && Number(text) > 0 && Number(text) <= LIKELY_BONUS) {
    reader.report(warning, 'capacity', {
      problem: `is read as the whole capacity, because YAML drops any plus sign. Put it in quotes: "+${text}" for a bonus, or else "${text}".`,
    });
  }
  return read;
}

function parseCapacities(
  text: string,
  known: readonly System[],
  needsUnit: boolean,
  measures: Display['measures'],
): Capacities | undefined {
  const pattern = new RegExp(String.raw`^([+−–-]?) ?(${NUMBER}) ?([^\s\d.][^\d.]*)?\.?$`);
  const capacities = new Map<System, number>();
  const capacityBonuses = new Map<System, number>();
  let capacityFactor = 1;
  for (const part of splitList(text.replace(LOAD_OUT_OF, ''))) {
    const times = parseFactor(part.trim());
    capacityFactor *= times ?? 1;
    if (!(capacityFactor > 0 && capacityFactor <= GREATEST_FACTOR)) return undefined;
    if (times !== undefined) continue;
    const [, sign = '', number = 'NaN', word = ''] = pattern.exec(part.trim()) ?? [];
    const value = parseNumberOrFraction(number) * (/[−–-]/.test(sign) ? -1 : 1);
    const amounts = known
      .map((system) => [system, value * unitsIn(word, system, measures)] as const)
      .filter(([, amount]) => Math.abs(amount) <= limits.quantity);
    if (amounts.length === 0 || (word === '' && needsUnit)) return undefined;
    for (const [system, amount] of amounts) (sign ? capacityBonuses : capacities).set(system, amount);
  }
  return { capacities, capacityBonuses, capacityFactor };
}

/** Returns how many of a system's units equal one of the typed unit, or NaN if they cannot be converted. */
function unitsIn(word: string, { unit: own }: System, measures: Display['measures']): number {
  const meant = word === '' && countsPounds(own) ? BARE_UNITS[measures ?? 'imperial'] : word;
  // A capacity is never a sum of money, so `1,500 gp` is a weight.
  const unit = /^gp(?: wt| weight)?$/.test(meant) && own.many !== meant ? 'gpw' : meant;
  const isOwnUnit = unit === '' || [own.one, own.many].some((name) => name.toLowerCase() === unit);
  return isOwnUnit ? 1 : (poundsInUnit(unit) ?? Number.NaN) / (poundsInUnit(own.many) ?? Number.NaN);
}

/** Parses a multiplier, such as `x2`, `×1.5`, `2x` or `double`. */
function parseFactor(text: string): number | undefined {
  const [, before, after] = new RegExp(`^(?:[x×*]|times) ?(${NUMBER})$|^(${NUMBER}) ?(?:[x×]|times)$`).exec(text) ?? [];
  const number = before ?? after;
  return number === undefined ? FACTOR_WORDS.get(text) : parseNumberOrFraction(number);
}
