// A system as data, stated for `layout: rules`.
import { oneOf } from '../../basics/text.js';
import { countsPounds } from '../../model/display.js';
import type { RuleContext, RuleDescription, RuleSection } from '../../model/rule.js';
import { capitalise, type Entry, formatNumber, isWearable, type Wording } from '../../systems/kit/index.js';
import { allOf } from '../../words/names.js';
import type { Bound } from './bounds.js';
import type { Cost, CostLine } from './cost.js';
import { costItemOf } from './cost-items.js';
import { inSentence, inWords } from './effects.js';
import { poundsIn } from './fields.js';
import type { Formula } from './formula.js';
import { formulaInWords } from './formula-prose.js';
import { nameInWords } from './labels.js';
import { fullBudget } from './limits.js';
import { matches, matchesAll, type Name } from './match.js';
import { type Rule, rules } from './rule.js';
import { shareOf } from './shares.js';
import { unreachable } from './unreachable.js';

/** `above` are the costs of the systems that are based on this one, which come before its own. */
export function describe(rule: Rule, context: RuleContext, above: readonly CostLine[] = []): RuleDescription {
  const { base, capacities, statuses, takesAll } = rule;
  const baseRule = base && rules.get(base);
  const inherited = baseRule ? describe(baseRule, context, [...above, ...rule.costs]) : base?.describe?.(context);
  const formulas = [...capacities, ...statuses.flatMap(({ limits }) => limits)].map(({ formula }) => formula);
  const isReplaced = {
    capacity: capacities.some(({ bearers }) => bearers.length === 0) && !formulas.some(({ uses }) => uses.has('base')),
    costs: takesAll,
    statuses: statuses.length > 0,
  };
  const kept = (part: RuleSection['part']): RuleSection[] =>
    isReplaced[part] ? [] : (inherited?.sections ?? []).filter((section) => section.part === part);
  const own = (sections: readonly RuleSection[]): RuleSection[] =>
    sections.map((section) => (base ? { ...section, changed: true } : section));
  const { wording } = context;
  return {
    credit: inherited?.credit,
    sections: [
      ...kept('capacity'),
      ...own(capacitySections(rule, wording, kept('capacity').length > 0)),
      ...own(costSections({ ...rule, costs: reachable(rule.costs, above) }, wording)),
      ...kept('costs'),
      ...kept('statuses'),
      ...own([...countSections(rule, wording), ...statusSections(rule, wording)]),
    ],
  };
}

/** The lines without the names that never match, so that no figure is shown that scoring does not use. */
function reachable(lines: readonly CostLine[], above: readonly CostLine[]): CostLine[] {
  const singles = lines.map((line) => line.names.map((name) => ({ ...line, names: [name] })));
  const dead = unreachable([...above, ...singles.flat()], fullBudget());
  return lines
    .map((line, index) => ({
      ...line,
      names: (singles[index] ?? []).flatMap((single) => (dead.has(single) ? [] : single.names)),
    }))
    .filter(({ names }) => names.length > 0);
}

/** Whether a formula gives pounds in a block that draws other measures. A figure is converted, and a multiple needs none. */
function staysInPounds({ term, uses, value }: Formula, { unit }: Rule, wording: Wording): boolean {
  if (typeof term === 'number' || !countsPounds(unit) || wording.figure(1, unit) === '1') return false;
  const isOfLoads = [...uses].every((name) => name === 'base' || name === 'capacity');
  return !isOfLoads || value(() => 840) !== 2 * value(() => 420);
}

function poundsNote({ weight }: Wording): string {
  return `The sums give pounds, and a pound is ${weight(1)}`;
}

function loadInWords({ term }: Formula, { unit, base }: Rule, wording: Wording, isBaseShown = false): string {
  if (typeof term === 'number') return wording.amount(term, unit);
  return formulaInWords(term, isBaseShown ? 'the capacity above' : `your capacity under ${base?.name}`);
}

function capacitySections(rule: Rule, wording: Wording, isBaseShown: boolean): RuleSection[] {
  const { capacities, unit, base, settings = {} } = rule;
  const [first] = capacities;
  const notes = Object.entries(settings).flatMap(([name, description]) =>
    description && !base?.settings?.[name] ? `${capitalise(name)}: ${description}` : [],
  );
  if (!first) return [];
  const say = (formula: Formula): string => loadInWords(formula, rule, wording, isBaseShown);
  const isInPounds = capacities.some(({ formula }) => staysInPounds(formula, rule, wording));
  if (isInPounds) notes.push(poundsNote(wording));
  const isConverted = wording.figure(1, unit) !== '1';
  const inUnit = isConverted ? '' : ` in ${countsPounds(unit) ? 'pounds' : unit.many}`;
  const usual = capacities.findIndex(({ bearers }) => bearers.length === 0);
  if (usual === 0) {
    const lead = typeof first.formula.term === 'number' ? 'Your capacity is' : `Your capacity${inUnit} is`;
    return [{ part: 'capacity', title: 'Capacity', sentences: [`${lead} ${say(first.formula)}`, ...notes] }];
  }
  const rows = (usual < 0 ? capacities : capacities.slice(0, usual + 1)).map(({ bearers, formula }) => [
    capitalise(oneOf(bearers.map(({ text }) => text.replace(/ race$/i, ''))) || 'anyone else'),
    capitalise(say(formula)),
  ]);
  const sentences = [`Use the first row that describes you${usual < 0 ? ', if any does' : ''}`, ...notes];
  return [{ part: 'capacity', title: 'Capacity', sentences, table: [['Character', `Capacity${inUnit}`], ...rows] }];
}

function namesInWords(names: readonly Name[], wording: Wording, rest: string): string {
  const plain = (name: Name): string => (matchesAll({ ...name, except: [] }) ? rest : nameInWords(name, wording));
  return names
    .map((name) => plain(name) + (name.except[0] ? ` (except ${allOf(name.except.map(plain))})` : ''))
    .join(', ');
}

function costSections(rule: Rule, wording: Wording): RuleSection[] {
  const { costs, base, unit, takesAll, tags = {} } = rule;
  const isRest = (line: CostLine): boolean => line.names.some(matchesAll);
  const surcharges = costs.filter(({ cost }) => cost.isSurcharge);
  const plain = costs.filter(({ cost }) => !cost.isSurcharge);
  const rowOf = (line: CostLine): string[] => [
    capitalise(
      namesInWords(line.names, wording, line === plain[0] || line.cost.isSurcharge ? 'anything' : 'anything else'),
    ),
    capitalise(costInWords(line.cost, rule, wording)),
  ];
  const replaces = (entry: Entry): boolean => {
    // A sample with no place may be worn or not, and the base's line stands unless both are priced here.
    const ways =
      isWearable(entry) && /armour|clothing|jewellery/.test(entry.item.kind) ? [true, false] : [entry.place === 'worn'];
    return ways.every((isWorn) =>
      plain.some(({ names }) => names.some((name) => matches(name, costItemOf(entry, isWorn, entry, base?.kinds)))),
    );
  };
  const order = base && !takesAll ? 'These costs come before any below' : '';
  const described = Object.entries(tags).flatMap(([tag, description]) =>
    description && !base?.tags?.[tag] ? `${capitalise(tag)}: ${description}` : [],
  );
  const rest = base || plain.some(isRest) ? [] : [['Anything else', 'Free']];
  const sentences = [
    plain[1] ? 'An item costs what the first row that describes it says' : '',
    order,
    ...described,
  ].filter(Boolean);
  const sections: RuleSection[] = [];
  if (plain[0] || rest[0])
    sections.push({
      part: 'costs',
      title: 'What things cost',
      sentences,
      table: [['Item', 'Cost'], ...plain.map(rowOf), ...rest],
      replaces,
    });
  if (surcharges[0]) {
    const floor = surcharges.some(({ cost }) => cost.amount < 0)
      ? [`Nothing costs less than ${wording.amount(0, unit)}`]
      : [];
    sections.push({
      part: 'costs',
      title: 'On top of the cost',
      sentences: floor,
      table: [['Item', 'Change'], ...surcharges.map(rowOf)],
    });
  }
  return sections;
}

/** `2 slots each`, `1 slot for every 100, rounded up; the first 100 are free`. */
function costInWords(cost: Cost, { unit }: Rule, wording: Wording): string {
  const { amount, measure, per, free, rounding, isFlat, ofAKind, isSurcharge, inAll } = cost;
  if (amount === 0) return 'free';
  const size = Math.abs(amount);
  const thirds =
    size < 1 &&
    [3, 6, 7, 9, 12].find(
      (part) =>
        Math.abs(size * part - Math.round(size * part)) < 1e-9 && Math.abs(size * 100 - Math.round(size * 100)) > 1e-6,
    );
  const figure =
    thirds && !countsPounds(unit) ? `${Math.round(size * thirds)}/${thirds} ${unit.one}` : wording.amount(size, unit);
  const measured = (value: number): string =>
    measure === 'pounds' ? wording.weight(value) : `${formatNumber(value)}${measure === 'gold' ? ' gp of worth' : ''}`;
  const isWeight = isFlat && measure === 'pounds' && poundsIn(unit.many) !== undefined;
  const rate = isWeight
    ? size === 1
      ? 'its weight'
      : shareOf(size, 'its weight')
    : inAll
      ? `${figure} in all`
      : measure === 'pieces' && per === 1
        ? `${figure} each`
        : `${figure} for every ${measured(per)}`;
  return [
    isSurcharge && (amount < 0 ? (isWeight ? 'less ' : '−') : isWeight ? 'plus ' : '+'),
    rate,
    ofAKind && (isFlat ? ', counting each kind apart' : ' of a kind'),
    rounding && !(measure === 'pieces' && per === 1 && !isFlat) && `, rounded ${rounding}`,
    free > 0 && `; the first ${measured(free)} ${free === 1 || measure !== 'pieces' ? 'is' : 'are'} free`,
  ]
    .filter(Boolean)
    .join('');
}

function countSections({ counts, statuses, base }: Rule, wording: Wording): RuleSection[] {
  // The base's own statuses come with its counts.
  if (counts.length === 0 || (statuses.length === 0 && base?.counts)) return [];
  const rows = counts.map(({ label, names }, index) => [
    label,
    capitalise(index === counts.length - 1 ? 'anything else' : namesInWords(names, wording, 'anything else')),
  ]);
  const sentences = ['Your load is kept in parts, and an item is in the first that describes it'];
  return [
    {
      part: statuses[0] ? 'statuses' : 'costs',
      id: 'counts',
      title: 'Counts',
      sentences,
      table: [['Count', 'Holds'], ...rows],
    },
  ];
}

function statusSections(rule: Rule, wording: Wording): RuleSection[] {
  const { statuses, counts, base } = rule;
  if (statuses.length === 0)
    return base
      ? []
      : [
          {
            part: 'statuses',
            title: 'Statuses',
            sentences: ['You are unencumbered up to your capacity, and over capacity beyond it'],
          },
        ];
  const limitInWords = ({ count, formula, exclusive }: Bound): string => {
    const label = count && (counts.find(({ id }) => id === count)?.label ?? base?.counts?.[count]);
    return `${label ? `${label.toLowerCase()} ` : ''}${exclusive ? 'under' : 'up to'} ${loadInWords(formula, rule, wording)}`;
  };
  const rows = statuses.map(({ label, limits, effects }) => [
    label,
    capitalise(limits.map(limitInWords).join('; and ') || (statuses[1] ? 'any more' : 'any')),
    inSentence(effects.map((effect) => inWords(effect, wording))).join('; ') || 'None',
  ]);
  const hasEffects = statuses.some(({ effects }) => effects[0]);
  const isInPounds = statuses.some(({ limits }) => limits.some(({ formula }) => staysInPounds(formula, rule, wording)));
  const sentences = [
    'You have the first status that your load is within',
    ...(isInPounds ? [poundsNote(wording)] : []),
  ];
  return [
    {
      part: 'statuses',
      title: 'Statuses',
      sentences,
      table: [['Status', 'Load', 'Effect'], ...rows].map((row) => row.slice(0, hasEffects ? 3 : 2)),
    },
  ];
}
