import type { Catalogue } from '../../catalogue/catalogue.js';
import { limits } from '../../model/limits.js';
import type { System } from '../../model/system.js';
import { NUMBER, parseNumber } from '../../read/resolve/fragments.js';
import { formatNumber, keyOf } from '../../systems/kit/index.js';
import { poundsIn } from './fields.js';
import type { Name } from './match.js';
import { readNames } from './names.js';
import { type Line, split, wrongLine, wrongWord } from './outline.js';

export type Measure = 'pieces' | 'pounds' | 'gold';

/** So much for every `per` of a measure, past what is `free`. */
export interface Cost {
  amount: number;
  measure: Measure;
  per: number;
  free: number;
  /** Of the number of times that `per` goes into the measure. */
  rounding?: 'up' | 'down';
  /** It has no `per` of its own, so it is the sum that is rounded. */
  isFlat: boolean;
  ofAKind: boolean;
  isSurcharge: boolean;
}

/** A line of `costs`. */
export interface CostLine {
  line: Line;
  label: string;
  names: readonly Name[];
  cost: Cost;
}

const GOLD_IN: Readonly<Record<string, number>> = { cp: 0.01, sp: 0.1, ep: 0.5, gp: 1, gold: 1, pp: 10 };
const WORDS = 'weight per of a kind rounded down up first free each piece pieces item items'.split(' ');
const ADVICE = 'Write a cost such as “2”, “1 per 5”, “1 per 10 lb”, “1 per 100 gp”, “weight” or “+1”.';

export function readCostLine(line: Line, unit: System['unit'], catalogue: Catalogue): CostLine {
  const [label, value] = split(line);
  if (!value) throw wrongLine(line, `needs a cost after a colon. ${ADVICE}`);
  const names = readNames(label, line, catalogue);
  if (names.length === 0) throw wrongLine(line, 'needs something before its colon, such as “weapons”.');
  return { line, label, names, cost: readCost(value, line, unit) };
}

function readCost(typed: string, line: Line, unit: System['unit']): Cost {
  let rest = typed.toLowerCase().replace(/[−–]/g, '-');
  const take = (pattern: string): Array<string | undefined> | undefined => {
    const match = new RegExp(pattern).exec(rest);
    if (match) rest = rest.replace(match[0], ' ').trim();
    return match?.slice(1);
  };
  const figureOf = (text = '1'): number => {
    const figure = parseNumber(text);
    if (figure <= limits.quantity) return figure;
    throw wrongLine(line, `needs a plain number of at most ${formatNumber(limits.quantity)}.`);
  };
  /** The measure that a word is in, and how much of it one is. Things are counted by any of their own names. */
  const measureOf = (word = 'piece'): [Measure, number] => {
    const pounds = poundsIn(word);
    if (pounds) return ['pounds', pounds];
    if (Object.hasOwn(GOLD_IN, word)) return ['gold', GOLD_IN[word] as number];
    const things = ['piece', 'item', 'thing', 'coin', ...split(line)[0].split(/[\s,]+/)];
    if (things.some((thing) => keyOf(thing) === keyOf(word))) return ['pieces', 1];
    throw wrongWord(line, word, 'is not a measure.', WORDS, ADVICE);
  };

  const ofAKind = take(String.raw`\bof (?:a|one|each|the same) kind\b`) !== undefined;
  const [rounded] = take(String.raw`\bround(?:ed|ing)? (up|down)\b`) ?? [];
  const first = take(String.raw`\b(?:the )?first (?:(${NUMBER}) ?|one )?(?:(?!is |are )([a-z]+) )?(?:is |are )?free\b`);
  const per = take(String.raw`\b(?:per|for each|for every) (?=\w)(?:(${NUMBER}) ?)?([a-z]+)?`);
  const [sign, figure, word] = take(`^([+-]?) ?(?:(${NUMBER})|(weight|free|nothing|none)\\b)`) ?? [];
  const spare = [unit.one, unit.many, ...(unit.many === 'lb' ? ['lbs', 'pound', 'pounds'] : []), 'each']
    .join(' ')
    .toLowerCase()
    .split(' ');
  const stray = rest.split(/[\s,;.()]+/).find((left) => left && !spare.includes(left));
  if (stray && !WORDS.includes(stray) && /^[a-z]+$/.test(stray))
    throw wrongWord(line, stray, 'is not part of a cost.', WORDS, ADVICE);
  if (stray || sign === undefined || (word && per)) throw wrongLine(line, `has no cost that can be read. ${ADVICE}`);

  const [measure, size] = word === 'weight' ? (['pounds', poundsIn(unit.many) ?? 1] as const) : measureOf(per?.[1]);
  const [freeMeasure, freeSize] = first?.[1] ? measureOf(first[1]) : [measure, size];
  if (freeMeasure !== measure) throw wrongLine(line, 'counts in one measure and frees another. Use the same for both.');
  if (per && figureOf(per[0]) === 0) throw wrongLine(line, 'divides by zero.');
  return {
    amount: (sign === '-' ? -1 : 1) * (word === 'weight' ? 1 : word ? 0 : figureOf(figure)),
    measure,
    per: size * figureOf(per?.[0]),
    free: first ? figureOf(first[0]) * freeSize : 0,
    rounding: (rounded as Cost['rounding']) ?? (per && 'up'),
    isFlat: !per,
    ofAKind,
    isSurcharge: sign !== '',
  };
}
