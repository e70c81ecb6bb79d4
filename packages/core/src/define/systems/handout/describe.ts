// Describes a defined system in words, for `layout: rules`.
import type { RuleContext, RuleDescription, RuleSection } from '../../../model/rule.js';
import { capitalise } from '../../../systems/kit/index.js';
import { isForAnyone } from '../capacity-lines.js';
import type { CostLine } from '../cost.js';
import type { Formula, Value } from '../formula.js';
import { formulaInWords, variableInWords } from '../formula-prose.js';
import { type DataRule, dataRules } from '../rule.js';
import { formulasOfStatus } from '../statuses.js';
import { capacitySections, mergedCapacities } from './capacity.js';
import { costSections } from './costs.js';
import { countSections, leastSections, statusSections } from './statuses.js';

/** `above` are the costs of the systems that are based on this one, which come before its own. */
export function describeRule(rule: DataRule, context: RuleContext, above: readonly CostLine[] = []): RuleDescription {
  const { base, costs, statuses, takesAll } = rule;
  const baseRule = base && dataRules.get(base);
  const inherited = baseRule ? describeRule(baseRule, context, [...above, ...costs]) : base?.describe?.(context);
  const capacities = mergedCapacities(rule);
  const formulas = {
    capacity: capacities.map(({ formula }) => formula),
    costs: costs.flatMap(({ cost }) => [cost.amount, cost.per, cost.free]),
    statuses: statuses.flatMap(formulasOfStatus),
  };
  const isReplaced = {
    capacity:
      capacities.some(isForAnyone) &&
      ![...formulas.capacity, ...formulas.statuses].some(({ uses }) => uses.has('base')),
    costs: takesAll,
    statuses: statuses.length > 0,
  };
  const kept = (inherited?.sections ?? []).filter(({ part, id }) => !isReplaced[part] && id !== 'at-least');
  const keptOf = (part: RuleSection['part']): RuleSection[] => kept.filter((section) => section.part === part);
  const own = (sections: readonly RuleSection[]): RuleSection[] =>
    sections.map((section) => (base ? { ...section, changed: true } : section));
  const shown = new Set(kept.map(({ id, title }) => id === 'values' && title));
  const valuesOf = (part: RuleSection['part']): RuleSection[] =>
    valuesIn(formulas[part])
      .map((value) => valueSection(value, part))
      .filter(({ title }) => !shown.has(title) && shown.add(title));
  const { wording } = context;
  return {
    credit: inherited?.credit,
    sections: [
      ...keptOf('capacity'),
      ...own([
        ...capacitySections({ ...rule, capacities }, wording, keptOf('capacity').length > 0),
        ...valuesOf('capacity'),
      ]),
      ...own([...costSections(rule, above, wording), ...valuesOf('costs')]),
      ...keptOf('costs'),
      ...keptOf('statuses'),
      ...own([
        ...countSections(rule, wording),
        ...statusSections(rule, wording),
        ...valuesOf('statuses'),
        ...leastSections(rule, wording),
      ]),
    ],
  };
}

/** The values that differ between characters. A plain number is written where it is used. */
function valuesIn(formulas: readonly Formula[]): Value[] {
  return formulas.flatMap(({ uses }) => [...uses].filter((variable) => typeof variable === 'object'));
}

function valueSection({ name, by, rows }: Value, part: RuleSection['part']): RuleSection {
  const title = capitalise(name);
  const say = ({ formula }: Value['rows'][number]): string => formulaInWords(formula.term);
  if (!by) return { part, id: 'values', title, sentences: rows.map((row) => `Your ${name} is ${say(row)}`) };
  const key = variableInWords(by);
  const cells = new Map(
    rows.map((row) => [capitalise(row.text.replace(/(?<=\d)-(?=\d)/g, '–')), capitalise(say(row))]),
  );
  return {
    part,
    id: 'values',
    title,
    sentences: [`Your ${name} depends on your ${key}`],
    table: [[capitalise(key), title], ...cells],
  };
}
