// Describes a system's capacity in words, for the handout.
import { oneOf } from '../../../basics/text.js';
import { countsPounds } from '../../../model/display.js';
import type { RuleSection } from '../../../model/rule.js';
import { capitalise, formatNumber, type Wording } from '../../../systems/kit/index.js';
import { type CapacityLine, isForAnyone } from '../capacity-lines.js';
import { type Formula, formulaOf, isOperation, operation, type Term } from '../formula.js';
import { formulaInWords, termsOfSum } from '../formula-prose.js';
import { type DataRule, dataRules } from '../rule.js';

/** A formula with more variables than this is too long to write into another. */
const MOST_MERGED = 6;

function withBase(term: Term, base: Term): Term {
  return isOperation(term)
    ? operation(term.apply, ...term.to.map((part) => withBase(part, base)))
    : term === 'base'
      ? base
      : term;
}

function variablesIn(term: Term): number {
  return isOperation(term) ? term.to.reduce<number>((count, part) => count + variablesIn(part), 0) : 1;
}

/**
 * Returns a system's `capacity` lines. If its base has just one formula, that is substituted in, so `+5` on `str + 10`
 * becomes `str + 15`.
 */
export function mergedCapacities({ capacities, base }: DataRule): readonly CapacityLine[] {
  const baseRule = base && dataRules.get(base);
  const [usual, other] = baseRule && capacities[0] ? mergedCapacities(baseRule) : [];
  if (
    !usual ||
    other ||
    !isForAnyone(usual) ||
    usual.formula.uses.has('base') ||
    variablesIn(usual.formula.term) > MOST_MERGED
  )
    return capacities;
  const { term } = usual.formula;
  const lines = capacities.map((each) => ({
    ...each,
    formula: formulaOf(withBase(each.formula.term, term), each.line),
  }));
  const [only, second] = lines;
  if (!only?.change || only.bearers[0] || second) return lines.some(isForAnyone) ? lines : [...lines, usual];
  return [
    {
      ...only,
      change: undefined,
      formula: formulaOf(operation(only.change === 'add' ? '+' : '*', term, only.formula.term), only.line),
    },
  ];
}

/**
 * Returns a note that the formulas give pounds, for a block that shows other measures. A plain number, or a multiple of
 * the capacity, needs no note.
 */
export function poundsNotes(formulas: readonly Formula[], { unit }: DataRule, wording: Wording): string[] {
  const givesPounds = ({ term, uses, value }: Formula): boolean =>
    typeof term !== 'number' &&
    ([...uses].some((name) => name !== 'base' && name !== 'capacity') || value(() => 840) !== 2 * value(() => 420));
  const isConverted = countsPounds(unit) && wording.figure(1, unit) !== '1';
  return isConverted && formulas.some(givesPounds)
    ? [`The formulas give pounds, and a pound is ${wording.weight(1)}`]
    : [];
}

export function loadInWords(term: Term, { unit, base }: DataRule, wording: Wording, isBaseShown = false): string {
  if (typeof term === 'number') return wording.amount(term, unit);
  return formulaInWords(term, { base: isBaseShown ? 'the usual capacity' : `your capacity under ${base?.name}` });
}

/** Puts a change of capacity in words, such as `Add 5 slots` or `Subtract your wounds`. */
function changeInWords({ change, formula: { term } }: CapacityLine, say: (term: Term) => string): string {
  if (change === 'multiply')
    return term === 0.5
      ? 'Halve it'
      : term === 2
        ? 'Double it'
        : `Multiply it by ${typeof term === 'number' ? formatNumber(term) : say(term)}`;
  const { added, taken, constant } = termsOfSum(term);
  const isLoss = added.length === 0 && constant <= 0 && (taken.length > 0 || constant < 0);
  return isLoss ? `Subtract ${say(operation('-', 0, term))}` : `Add ${say(term)}`;
}

function whoIs({ bearers }: CapacityLine): string {
  return capitalise(oneOf(bearers.map(({ text }) => text.replace(/ race$/i, ''))) || 'anyone else');
}

export function capacitySections(rule: DataRule, wording: Wording, isBaseShown: boolean): RuleSection[] {
  const { capacities, unit, base, settings = {} } = rule;
  const say = (term: Term): string => loadInWords(term, rule, wording, isBaseShown);
  const notes = [
    ...Object.entries(settings).flatMap(([name, description]) =>
      description && !base?.settings?.[name] ? `${capitalise(name)}: ${description}` : [],
    ),
    ...poundsNotes(
      capacities.flatMap(({ formula, change }) => (change === 'multiply' ? [] : formula)),
      rule,
      wording,
    ),
  ];
  const inUnit = wording.figure(1, unit) === '1' ? ` in ${countsPounds(unit) ? 'pounds' : unit.many}` : '';
  const wholes = capacities.filter(({ change }) => !change);
  const reached = wholes.slice(0, wholes.findIndex(isForAnyone) + 1 || undefined);
  const sections = [
    ...wholeSections(reached, inUnit, say),
    ...changeSections(
      capacities.filter(({ change }) => change),
      say,
    ),
  ];
  return sections.map((section, index) =>
    index > 0 ? section : { ...section, title: 'Capacity', sentences: [...(section.sentences ?? []), ...notes] },
  );
}

function wholeSections(lines: readonly CapacityLine[], inUnit: string, say: (term: Term) => string): RuleSection[] {
  const [first] = lines;
  if (!first) return [];
  const { term } = first.formula;
  if (isForAnyone(first))
    return [
      { part: 'capacity', sentences: [`Your capacity${typeof term === 'number' ? '' : inUnit} is ${say(term)}`] },
    ];
  const lead = lines.some(isForAnyone)
    ? 'Your capacity depends on who you are'
    : 'Some characters have a different capacity';
  const order =
    lines.filter(({ bearers }) => bearers[0]).length > 1 ? ['If more than one row fits you, use the first'] : [];
  const rows = lines.map((line) => [whoIs(line), capitalise(say(line.formula.term))]);
  return [{ part: 'capacity', sentences: [lead, ...order], table: [['Character', `Capacity${inUnit}`], ...rows] }];
}

function changeSections(lines: readonly CapacityLine[], say: (term: Term) => string): RuleSection[] {
  const [first, second] = lines;
  if (!first) return [];
  if (!second && !first.bearers[0])
    return [
      {
        part: 'capacity',
        sentences: [
          `Work out your capacity as usual, and then ${changeInWords(first, say).replace(/^./, (letter) => letter.toLowerCase())}`,
        ],
      },
    ];
  const bearersOf = (sort: 'race' | 'sizes'): number =>
    lines.filter(({ bearers }) => bearers.some((bearer) => bearer[sort]?.length)).length;
  const limited = [bearersOf('race') > 1 && 'race', bearersOf('sizes') > 1 && 'size'].filter(Boolean);
  const isMixed = new Set(lines.map(({ change }) => change)).size > 1;
  const sentences = [
    `Some characters then change their capacity${second ? '. Use each row that fits you' : ''}${isMixed ? ', multiplying before you add' : ''}`,
    ...(limited[0] ? [`Take only the first row for your ${limited.join(' and the first for your ')}`] : []),
  ];
  return [
    {
      part: 'capacity',
      sentences,
      table: [['Character', 'Change'], ...lines.map((line) => [whoIs(line), changeInWords(line, say)])],
    },
  ];
}
