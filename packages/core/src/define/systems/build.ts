import type { Catalogue } from '../../catalogue/catalogue.js';
import { keyOf, quote, type System } from '../../systems/kit/index.js';
import { attempt, Fault } from '../fault.js';
import { leastVerdict, readLeastStatus, statusesOf } from './at-least.js';
import { capacityAndStatusesOf } from './capacity.js';
import { isForAnyone, readCapacityLines } from './capacity-lines.js';
import { type CostLine, readCostLine } from './cost.js';
import { doubtAbout, LOST_SIGN } from './cost-doubts.js';
import { counterOf } from './count.js';
import { readCounts } from './counts.js';
import { type Fields, poundsPerUnit, readHouseRules } from './fields.js';
import type { Scope } from './formula-grammar.js';
import { describeRule } from './handout/describe.js';
import { MOST_NAMES, type WorkLeft } from './limits.js';
import { kindName, matchesAll, type Name, sparing } from './match.js';
import type { Vocabulary } from './names.js';
import { type TextLine, wrongLine, wrongWord } from './outline.js';
import { type DataRule, dataRules, formulasOf, type LeastStatus } from './rule.js';
import { readStatuses } from './statuses.js';
import { unreachable } from './unreachable.js';
import { plainValues, readValues } from './values.js';

/** A definition whose name, unit, tags, settings and base have been read. */
export interface SystemHead extends Pick<System, 'id' | 'name' | 'unit' | 'tags' | 'settings'> {
  fields: Fields;
  base: System | undefined;
}

export interface Built {
  /** Undefined if there are faults. */
  system?: System;
  faults: Fault[];
  /** Lines that can never match. */
  unused: Fault[];
  /** Lines that may not mean what they say. */
  doubts: Fault[];
}

/** Runs one part of the reading. A fault in it is recorded, so that an author sees all their mistakes at once. */
type Read = <T>(part: () => T[]) => T[];

/** Builds a system from its definition. `fixed` has values that override the definition's own. */
export function buildSystem(
  head: SystemHead,
  catalogue: Catalogue,
  budget: WorkLeft,
  fixed: Scope['values'] = new Map(),
): Built {
  const { fields } = head;
  const [faults, doubts]: [Fault[], Fault[]] = [[], []];
  const settled = attempt(() => settleValues(head, fixed));
  // Stop here, or every formula that uses the faulty value would get an error too.
  if (settled instanceof Fault) return { faults: [settled], unused: [], doubts };
  const { base, scope } = settled;
  const read: Read = (part) => {
    const value = faults.length > 10 || (budget.names < 0 && faults[0]) ? [] : attempt(part);
    if (value instanceof Fault) faults.push(value);
    return value instanceof Fault ? [] : value;
  };
  const vocabulary = { catalogue, scope, own: Object.keys({ ...base?.kinds, ...head.tags }) };
  const rule: DataRule = {
    id: head.id,
    name: head.name,
    unit: head.unit,
    tags: head.tags,
    settings: head.settings,
    base,
    values: scope.values,
    rules: read(() => readHouseRules(fields.rules, base)),
    capacities: read(() => readCapacityLines(fields.capacity?.children ?? [], scope, doubts)),
    ...readStatusFields({ ...head, base }, vocabulary, read, doubts),
    ...readCosts({ ...head, base }, vocabulary, read, budget),
    withValues: (values) => buildSystem(head, catalogue, { names: MOST_NAMES, trials: 0 }, values).system,
  };
  const fault = faults[0] ?? attempt(() => checkWhole(rule, fields, catalogue));
  if (fault) return { faults: faults[0] ? faults : [fault], unused: [], doubts: [] };
  const { unused, unclear } = checkLines(rule, fields, budget);
  return { system: systemOf(rule), faults, unused, doubts: [...doubts, ...unclear, ...unusedSettings(rule, fields)] };
}

/** Reads `values`. If that changes any of the base's, the base is built again with them. */
function settleValues(
  { fields, base, unit, settings }: SystemHead,
  fixed: Scope['values'],
): { base?: System; scope: Scope } {
  const scopeOn = (under: System | undefined, given: Scope['values']): Scope => {
    const values = (under && dataRules.get(under)?.values) ?? new Map();
    const scope: Scope = { unit, variables: base ? ['base'] : [], settings: Object.keys(settings ?? {}), values };
    return { ...scope, values: readValues(fields.values?.children ?? [], scope, given) };
  };
  const scope = scopeOn(base, fixed);
  const baseRule = base && dataRules.get(base);
  const changed = new Map(
    [...scope.values, ...fixed].filter(([name, value]) => (baseRule?.values.get(name) ?? value) !== value),
  );
  if (changed.size === 0) return { base, scope };
  const rebuilt = baseRule?.withValues(changed);
  if (!rebuilt)
    throw wrongLine(
      fields.values ?? { text: 'values', children: [] },
      `changes a value so that ${quote(base?.id ?? '')} has an error. Use another number.`,
    );
  return { base: rebuilt, scope: scopeOn(rebuilt, new Map([...fixed, ...changed])) };
}

function readStatusFields(
  { fields, base }: SystemHead,
  vocabulary: Vocabulary,
  read: Read,
  doubts: Fault[],
): Pick<DataRule, 'counts' | 'statuses' | 'least'> {
  const { scope } = vocabulary;
  const linesOf = (field: TextLine | undefined): readonly TextLine[] => field?.children ?? [];
  const baseRule = base && dataRules.get(base);
  const counts = fields.counts
    ? read(() => sparing(readCounts(linesOf(fields.counts), vocabulary), []))
    : (baseRule?.counts ?? []);
  // Stop if a count could not be read. A status may name that count, and `at least` may name that status.
  if (linesOf(fields.counts).length > counts.length) return { counts, statuses: [], least: [] };
  const named = fields.counts ? counts : Object.entries(base?.counts ?? {}).map(([id, label]) => ({ id, label }));
  const statuses = read(() =>
    readStatuses(
      linesOf(fields.statuses),
      { ...scope, variables: [...scope.variables, 'capacity'], counts: named },
      doubts,
    ),
  );
  if (linesOf(fields.statuses).length > statuses.length) return { counts, statuses, least: [] };
  const known = statuses[0] || !fields['at least'] ? statuses : statusesOf(base);
  const own = linesOf(fields['at least'])
    .slice(0, MOST_NAMES)
    .flatMap((line) => read(() => [readLeastStatus(line, known, vocabulary)]));
  const stillHolds = (line: LeastStatus): boolean => !statuses[0] || statuses.some(({ id }) => id === line.id);
  return { counts, statuses, least: [...own, ...(baseRule?.least.filter(stillHolds) ?? [])] };
}

function readCosts(
  { fields, base, unit }: SystemHead,
  vocabulary: Vocabulary,
  read: Read,
  budget: WorkLeft,
): Pick<DataRule, 'costs' | 'takesAll'> {
  const readLine = (line: TextLine): CostLine => readCostLine(line, unit, vocabulary.scope, vocabulary);
  const lines = (fields.costs?.children ?? []).flatMap((line) =>
    read(() => {
      budget.names -= line.text.split(/,| (?:and|or|except) /).length;
      if (budget.names < 0)
        throw wrongLine(line, `is over the limit of ${MOST_NAMES} names in the costs of a document.`);
      return [readLine(line)];
    }),
  );
  const plain = lines.filter(({ cost }) => !cost.isSurcharge);
  const spared = sparing(plain, namesTriedBy(base));
  const costs = lines.map((line) => spared[plain.indexOf(line)] ?? line);
  const takesAll = plain.some(({ names }) => names.some(matchesAll));
  // If the unit is a weight, an item that no line of `costs` matches counts its own weight.
  if (!base && !takesAll && poundsPerUnit(unit.many))
    costs.push(readLine({ text: 'anything else: weight', children: [] }));
  return { costs, takesAll };
}

/**
 * The names that a system matches items against, in order. A system in code is assumed to name coins and ammunition.
 */
function namesTriedBy(system: System | undefined): Name[] {
  const rule = system && dataRules.get(system);
  if (!rule) return system ? [kindName('coin'), kindName('ammunition')] : [];
  return [...rule.costs.flatMap(({ names, cost }) => (cost.isSurcharge ? [] : names)), ...namesTriedBy(rule.base)];
}

/** Finds the lines that can never match, and the costs that may not mean what they say. */
function checkLines(
  { costs, counts, unit, base }: DataRule,
  fields: Fields,
  budget: WorkLeft,
): { unused: Fault[]; unclear: Fault[] } {
  const written = costs.slice(0, fields.costs?.children.length ?? 0);
  const reasons = new Map([...unreachable(written, budget), ...unreachable(fields.counts ? counts : [], budget)]);
  const unused = [...written, ...counts].flatMap((each) => {
    const mayHaveLostSign = each.line.isNumber && 'cost' in each && Number(each.cost.amount.term) > 0;
    return reasons.has(each)
      ? new Fault(`${reasons.get(each)}${mayHaveLostSign ? ` ${LOST_SIGN}` : ''}`, each.line.at)
      : [];
  });
  return {
    unused,
    unclear: written.flatMap((line) => (reasons.has(line) ? [] : (doubtAbout(line, unit, base) ?? []))),
  };
}

function systemOf(rule: DataRule): System {
  const { id, name, unit, tags, settings, counts, base } = rule;
  const system: System = {
    ...inherited(base),
    id,
    name,
    unit,
    tags,
    settings,
    rules: rule.rules,
    values: plainValues(rule.values),
    ...(counts[0] && { counts: Object.fromEntries(counts.map((count) => [count.id, count.label])) }),
    ...counterOf(rule),
    ...capacityAndStatusesOf(rule),
    describe: (context) => describeRule(rule, context),
  };
  if (rule.least[0]) system.verdict = leastVerdict(rule, system.verdict);
  dataRules.set(system, rule);
  return system;
}

/** The base's fields. Its hooks are bound to it, because they may be methods that use `this`. */
function inherited(base: System | undefined): Partial<System> {
  return {
    ...base,
    statuses: base?.statuses?.bind(base),
    verdict: base?.verdict?.bind(base),
    weigh: base?.weigh?.bind(base),
    strengthFrom: base?.strengthFrom?.bind(base),
  };
}

function unusedSettings(rule: DataRule, fields: Fields): Fault[] {
  const { settings = {}, base, values } = rule;
  const formulas = [...formulasOf(rule), ...values.values()];
  return Object.keys(settings).flatMap((name) =>
    !fields.settings ||
    Object.hasOwn(base?.settings ?? {}, name) ||
    formulas.some(({ uses }) => uses.has(`setting ${name}`))
      ? []
      : wrongWord(
          fields.settings,
          name,
          'is not used in any formula, so it changes nothing.',
          [],
          `Use it, as in “capacity: 10 - ${name}”, or remove it.`,
        ),
  );
}

function checkWhole(
  { unit, base, settings = {}, capacities, counts, costs, takesAll, statuses }: DataRule,
  fields: Fields,
  catalogue: Catalogue,
): undefined {
  if (!base && !capacities[0]) throw new Fault('“capacity” is missing. Add a line such as “capacity: 10 + str mod”.');
  if (!base && !costs[0])
    throw new Fault('“costs” is missing. Add it, with a line such as “anything else: 1” under it.');
  // A base's unit can be renamed (slot to pocket), but units of weight differ in size (pound and stone).
  const isConverted = base && poundsPerUnit(base.unit.many) !== poundsPerUnit(unit.many);
  const isOwn = capacities.some(isForAnyone);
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
  // A setting with an item's name would take lines such as `torches: 3` out of the inventory.
  const item = Object.keys(settings).find(
    (name) => catalogue.get(keyOf(name)) && !Object.hasOwn(base?.settings ?? {}, name),
  );
  if (fields.settings && item) throw wrongWord(fields.settings, item, 'is the name of an item.', `${item} count`, '');
}
