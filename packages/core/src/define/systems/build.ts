import type { Catalogue } from '../../catalogue/catalogue.js';
import { keyOf, quote, type System } from '../../systems/kit/index.js';
import { attempt, Fault } from '../fault.js';
import { capacityAndStatusesOf } from './capacity.js';
import { readCapacityLines } from './capacity-lines.js';
import { type CostLine, readCostLine } from './cost.js';
import { doubtAbout, LOST_SIGN } from './cost-doubts.js';
import { counterOf } from './count.js';
import { readCounts } from './counts.js';
import { describe } from './describe.js';
import { type Fields, poundsIn, readHouseRules } from './fields.js';
import type { Scope } from './formula.js';
import { type Budget, MOST_NAMES } from './limits.js';
import { matchesAll } from './match.js';
import { wrongLine, wrongWord } from './outline.js';
import { type Rule, rules } from './rule.js';
import { readStatuses } from './statuses.js';
import { unreachable } from './unreachable.js';

/** A definition whose name, words and base are settled. */
export interface Outline extends Pick<System, 'id' | 'name' | 'unit' | 'tags' | 'settings'> {
  fields: Fields;
  base: System | undefined;
}

export interface Built {
  /** There is none where there are faults. */
  system?: System;
  faults: Fault[];
  /** Lines that can never match. */
  unused: Fault[];
  /** Lines that may not mean what they say. */
  doubts: Fault[];
}

export function buildSystem(outline: Outline, catalogue: Catalogue, budget: Budget): Built {
  const { fields, ...head } = outline;
  const { unit, base } = outline;
  const [faults, doubts]: [Fault[], Fault[]] = [[], []];
  /** Each part is read though another is wrong, so that an author sees all the mistakes at once. */
  const read = <T>(part: () => T[]): T[] => {
    const value = attempt(part);
    if (!(value instanceof Fault)) return value;
    faults.push(value);
    return [];
  };
  const scope: Scope = { unit, variables: base ? ['base'] : [], settings: Object.keys(outline.settings ?? {}) };
  const vocabulary = { catalogue, own: Object.keys({ ...base?.kinds, ...outline.tags }) };
  const capacities = read(() => readCapacityLines(fields.capacity?.children ?? [], scope, doubts));
  const counts = fields.counts
    ? read(() => readCounts(fields.counts?.children ?? [], vocabulary))
    : ((base && rules.get(base)?.counts) ?? []);
  // A status may name a count that could not be read.
  const statusLines = fields.counts && counts.length === 0 && faults[0] ? [] : (fields.statuses?.children ?? []);
  const named = fields.counts ? counts : Object.entries(base?.counts ?? {}).map(([id, label]) => ({ id, label }));
  const statuses = read(() =>
    readStatuses(statusLines, { ...scope, variables: [...scope.variables, 'capacity'], counts: named }, doubts),
  );
  const costs: CostLine[] = [];
  for (const line of fields.costs?.children ?? []) {
    budget.names -= line.text.split(/,| (?:and|or|except) /).length;
    if (budget.names < 0)
      faults.push(wrongLine(line, `is over the limit of ${MOST_NAMES} names in the costs of a document.`));
    if (budget.names < 0 || faults.length > 10) break;
    costs.push(...read(() => [readCostLine(line, unit, vocabulary)]));
  }
  const houseRules = read(() => readHouseRules(fields.rules, base));
  if (faults.length > 0) return { faults, unused: [], doubts: [] };
  const reasons = new Map([...unreachable(costs, budget), ...unreachable(fields.counts ? counts : [], budget)]);
  const unused = [...costs, ...counts].flatMap((each) => {
    const mayHaveLostSign = each.line.isNumber && 'cost' in each && each.cost.amount > 0;
    return reasons.has(each)
      ? new Fault(`${reasons.get(each)}${mayHaveLostSign ? ` ${LOST_SIGN}` : ''}`, each.line.at)
      : [];
  });
  doubts.push(...costs.flatMap((line) => (reasons.has(line) ? [] : (doubtAbout(line, unit, base) ?? []))));

  const takesAll = costs.some((line) => !line.cost.isSurcharge && line.names.some(matchesAll));
  // If the unit is a weight, an item that no line of `costs` matches counts its own weight.
  if (!base && !takesAll && poundsIn(unit.many))
    costs.push(readCostLine({ text: 'anything else: weight', children: [] }, unit, vocabulary));
  const rule: Rule = { ...head, rules: houseRules, capacities, counts, costs, takesAll, statuses };
  const fault = attempt(() => checkWhole(rule, fields, catalogue));
  if (fault) return { faults: [fault], unused, doubts };
  return { system: systemOf(rule), faults, unused, doubts: [...doubts, ...unusedSettings(rule, fields)] };
}

function systemOf(rule: Rule): System {
  const { id, name, unit, tags, settings, counts, base } = rule;
  const system: System = {
    ...inherited(base),
    id,
    name,
    unit,
    tags,
    settings,
    rules: rule.rules,
    ...(counts[0] && { counts: Object.fromEntries(counts.map((count) => [count.id, count.label])) }),
    ...counterOf(rule),
    ...capacityAndStatusesOf(rule),
    describe: (context) => describe(rule, context),
  };
  rules.set(system, rule);
  return system;
}

/** A base's hooks may be methods that use `this`. */
function inherited(base: System | undefined): Partial<System> {
  return {
    ...base,
    statuses: base?.statuses?.bind(base),
    verdict: base?.verdict?.bind(base),
    weigh: base?.weigh?.bind(base),
    strengthFrom: base?.strengthFrom?.bind(base),
  };
}

function unusedSettings({ settings = {}, base, capacities, statuses }: Rule, fields: Fields): Fault[] {
  const formulas = [...capacities, ...statuses.flatMap(({ limits }) => limits)].map(({ formula }) => formula);
  return Object.keys(settings).flatMap((name) =>
    !fields.settings ||
    Object.hasOwn(base?.settings ?? {}, name) ||
    formulas.some(({ uses }) => uses.has(`setting ${name}`))
      ? []
      : wrongWord(
          fields.settings,
          name,
          'is in no formula, so it changes nothing.',
          [],
          `Use it, as in “capacity: 10 - ${name}”, or remove it.`,
        ),
  );
}

function checkWhole(
  { unit, base, settings = {}, capacities, counts, costs, takesAll, statuses }: Rule,
  fields: Fields,
  catalogue: Catalogue,
): undefined {
  if (!base && !capacities[0]) throw new Fault('“capacity” is missing. Add a line such as “capacity: 10 + str mod”.');
  if (!base && !costs[0])
    throw new Fault('“costs” is missing. Add it, with a line such as “anything else: 1” under it.');
  // A base's unit can be renamed (slot to pocket), but units of weight differ in size (pound and stone).
  const isConverted = base && poundsIn(base.unit.many) !== poundsIn(unit.many);
  const isOwn = capacities.some(({ bearers }) => bearers.length === 0);
  if (fields.unit && isConverted && !(takesAll && isOwn)) {
    throw wrongLine(
      fields.unit,
      `is not what ${quote(base.id)} counts in. Remove it, or give “capacity” and a cost for “anything else”.`,
    );
  }
  const lost = Object.keys(base?.counts ?? {}).find((id) => !counts.some((count) => count.id === id));
  if (fields.counts && lost && !statuses[0])
    throw wrongLine(
      fields.counts,
      `leaves out ${quote(lost)}, which the base's statuses may limit. Add it, or give “statuses”.`,
    );
  // A line that gives a setting is taken out of the inventory.
  const item = Object.keys(settings).find(
    (name) => catalogue.get(keyOf(name)) && !Object.hasOwn(base?.settings ?? {}, name),
  );
  if (fields.settings && item) throw wrongWord(fields.settings, item, 'is the name of an item.', `${item} count`, '');
}
