// Describes a system's costs in words, for the handout.
import { countsPounds } from '../../../model/display.js';
import type { RuleSection } from '../../../model/rule.js';
import { capitalise, type Entry, isWearable, type System, type Wording } from '../../../systems/kit/index.js';
import { allOf } from '../../../words/names.js';
import { type Cost, type CostLine, isDiscount } from '../cost.js';
import { costItemOf } from '../cost-items.js';
import { poundsPerUnit } from '../fields.js';
import { isOperation, operation, type Term } from '../formula.js';
import { formulaInWords, termsOfSum } from '../formula-prose.js';
import { measureInWords, nameInWords } from '../labels.js';
import { fullBudget } from '../limits.js';
import { isRest, matchesAll, matchesAny, type Name } from '../match.js';
import type { DataRule } from '../rule.js';
import { shareOf } from '../shares.js';
import { overlap, unreachable } from '../unreachable.js';

type Unit = System['unit'];

/** `rest` is what `anything else` is called. */
export function namesInWords(names: readonly Name[], wording: Wording, rest: string): string {
  const plain = (name: Name): string => (isRest(name) ? rest : nameInWords(name, wording));
  const withExceptions = (name: Name): string => {
    // Leave out obvious exceptions, such as that coins are not among the things over 20 lb.
    const isHeavy = name.weights.some(({ side }) => side === 'from');
    const except = new Set(name.except.filter(({ isImplied }) => !(isImplied && isHeavy)).map(plain));
    return plain(name) + (except.size > 0 ? ` (except ${allOf([...except])})` : '');
  };
  return names.map(withExceptions).join(', ');
}

/** Removes the names that can never match from the lines, so that the handout shows only costs that are really used. */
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

/** `above` are the costs of the systems that are based on this one. */
export function costSections(rule: DataRule, above: readonly CostLine[], wording: Wording): RuleSection[] {
  const { base, unit, takesAll, tags = {} } = rule;
  const costs = reachable(rule.costs, above);
  const plain = costs.filter(({ cost }) => !cost.isSurcharge);
  const isChange = base !== undefined && !takesAll;
  const notes = Object.entries(tags).flatMap(([tag, text]) =>
    text && !base?.tags?.[tag] ? `${capitalise(tag)}: ${text}` : [],
  );
  if (overlap(plain, fullBudget()))
    notes.unshift(`If more than one ${isChange ? 'of these costs' : 'row'} fits an item, use the first`);
  const cellsOf = ({ names, cost }: CostLine): string[] => [
    namesInWords(
      names,
      wording,
      cost.isSurcharge || (names === plain[0]?.names && !base) ? 'anything' : 'anything else',
    ),
    costInWords(cost, unit, wording),
  ];
  const tableOf = (heading: string, lines: readonly CostLine[]): string[][] => [
    ['Item', heading],
    ...lines.map((line) => cellsOf(line).map(capitalise)),
  ];

  // Each change to the base is a section of its own, so that it can replace the base's text in the same place.
  const changeOf = (line: CostLine, index: number): RuleSection => {
    const [things, cost] = cellsOf(line);
    const sentence = cost === 'free' ? `There is no cost for ${things}` : `The cost of ${things} is ${cost}`;
    const pricesBy = (count: number, entry: Entry): boolean => isPriced(entry, plain.slice(0, count), base);
    const replaces = (entry: Entry): boolean => pricesBy(index + 1, entry) && !pricesBy(index, entry);
    return { part: 'costs', sentences: [sentence, ...(line === plain.at(-1) ? notes : [])], replaces };
  };
  const rest = plain.some(({ names }) => names.some(matchesAll)) ? [] : [['Anything else', 'Free']];
  const replaces = (entry: Entry): boolean => isPriced(entry, plain, base);
  const sections: RuleSection[] = isChange
    ? plain.map(changeOf)
    : [
        {
          part: 'costs',
          title: 'What things cost',
          sentences: notes,
          table: [...tableOf('Cost', plain), ...rest],
          replaces,
        },
      ];

  const surcharges = costs.filter(({ cost }) => cost.isSurcharge);
  const floor = surcharges.some(({ cost }) => isDiscount(cost))
    ? [`Nothing costs less than ${wording.amount(0, unit)}`]
    : [];
  const sentences = [...floor, ...(sections[0] ? [] : notes)];
  if (surcharges[0])
    sections.push({ part: 'costs', title: 'On top of the cost', sentences, table: tableOf('Change', surcharges) });
  return sections;
}

/** Whether these lines give a sample entry a cost. If it could be worn or not, they must cover both cases. */
function isPriced(entry: Entry, lines: readonly CostLine[], base: System | undefined): boolean {
  const ways =
    isWearable(entry) && /armour|clothing|jewellery/.test(entry.item.kind) ? [true, false] : [entry.place === 'worn'];
  return ways.every((isWorn) =>
    lines.some(({ names }) => matchesAny(names, costItemOf(entry, isWorn, entry, base?.kinds))),
  );
}

/** Puts a cost in words, such as `2 slots each` or `1 slot for every 100, rounded up; the first 100 are free`. */
function costInWords(cost: Cost, unit: Unit, wording: Wording): string {
  const { measure, rounding, isFlat, ofAKind, isSurcharge } = cost;
  const [per, free] = [cost.per.term, cost.free.term];
  if (cost.amount.term === 0) return 'free';
  const isLess = isDiscount(cost);
  const rate = rateInWords(isLess ? operation('-', 0, cost.amount.term) : cost.amount.term, cost, unit, wording);
  const signs = /^\d/.test(rate) ? ['+', '−'] : ['plus ', 'less '];
  return [
    isSurcharge && signs[Number(isLess)],
    rate,
    ofAKind && (isFlat ? ', counting each kind apart' : ' of a kind'),
    rounding && !(measure === 'pieces' && per === 1 && !isFlat) && `, rounded ${rounding}`,
    free !== 0 &&
      `; the first ${measured(free, cost, wording, 'F')} ${free === 1 || measure !== 'pieces' ? 'is' : 'are'} free`,
    typeof per !== 'number' && `, where N is ${formulaInWords(per)}`,
    typeof free !== 'number' && `, where F is ${formulaInWords(free)}`,
  ]
    .filter(Boolean)
    .join('');
}

function rateInWords(size: Term, cost: Cost, unit: Unit, wording: Wording): string {
  if (cost.amount.uses.has('weight')) return byWeightInWords(size, unit, wording);
  const figure =
    typeof size === 'number' ? amountInWords(size, unit, wording) : `as many ${unit.many} as ${formulaInWords(size)}`;
  if (cost.isFlat && cost.measure === 'pounds' && poundsPerUnit(unit.many) && typeof size === 'number')
    return size === 1 ? 'its weight' : shareOf(size, 'its weight');
  if (cost.inAll) return `${figure} in all`;
  if (cost.measure === 'pieces' && cost.per.term === 1) return `${figure}${typeof size === 'number' ? '' : ','} each`;
  return `${figure} for every ${measured(cost.per.term, cost, wording)}`;
}

/** A third of a slot is `1/3 slot`. */
function amountInWords(size: number, unit: Unit, wording: Wording): string {
  const isWhole = (figure: number): boolean => Math.abs(figure - Math.round(figure)) < 1e-6;
  const parts =
    size < 1 && !isWhole(size * 100) && !countsPounds(unit) && [3, 6, 7, 9, 12].find((part) => isWhole(size * part));
  return parts ? `${Math.round(size * parts)}/${parts} ${unit.one}` : wording.amount(size, unit);
}

/**
 * Returns text such as `5`, `10 lb` or `100 gp of worth`. If the number differs between characters, a letter is used in
 * its place.
 */
function measured(figure: Term, { measure, coin }: Cost, wording: Wording, letter = 'N'): string {
  if (typeof figure !== 'number')
    return `${letter}${{ pieces: '', pounds: ' pounds', feet: ' feet', worth: ' of worth' }[measure]}`;
  return measureInWords(figure, { measure, coin }, wording) + (coin ? ' of worth' : '');
}

/** Puts a formula of weight in words: `floor(weight / 10) + 1` is `1 slot, plus 1 for every full 10 lb`. */
function byWeightInWords(term: Term, unit: Unit, wording: Wording): string {
  const {
    added: [rounded = 0, other],
    taken,
    constant,
  } = termsOfSum(term);
  const [quotient = 0] = isOperation(rounded) && /^(?:floor|ceil)$/.test(rounded.apply) ? rounded.to : [];
  const [top, step] = isOperation(quotient) && quotient.apply === '/' ? quotient.to : [];
  const weight = `its weight in ${poundsPerUnit(unit.many) && !countsPounds(unit) ? unit.many : 'pounds'}`;
  if (top !== 'weight' || typeof step !== 'number' || other || taken[0] || constant < 0 || !isOperation(rounded))
    return `as many ${countsPounds(unit) ? 'pounds' : unit.many} as ${formulaInWords(term, { weight })}`;
  const pounds = wording.weight(step * (poundsPerUnit(unit.many) ?? 1));
  const every =
    rounded.apply === 'floor'
      ? `for every full ${pounds} that it weighs`
      : `for every ${pounds} that it weighs, rounded up`;
  return constant > 0
    ? `${wording.amount(constant, unit)}, plus ${wording.figure(1, unit)} ${every}`
    : `${wording.amount(1, unit)} ${every}`;
}
