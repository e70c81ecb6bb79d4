import { limits } from '../../model/limits.js';
import type { System } from '../../model/system.js';
import { NUMBER, parseNumber } from '../../read/resolve/fragments.js';
import { formatNumber, keyOf } from '../../systems/kit/index.js';
import { poundsIn } from './fields.js';
import type { Name } from './match.js';
import { readNames, type Vocabulary } from './names.js';
import { type Line, shouldRead, split, wrongLine, wrongWord } from './outline.js';
import { parseShare, plainSigns, SHARE } from './shares.js';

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
  /** It is paid once, however many things match. */
  inAll?: boolean;
  /** It is some other share of the weight than the whole. */
  isShare?: boolean;
  /** `2 per item` is taken as 2 for each, and may have meant two to an item. */
  mayBeTurned?: boolean;
}

/** A line of `costs`. */
export interface CostLine {
  line: Line;
  label: string;
  names: readonly Name[];
  cost: Cost;
}

const GOLD_IN: Readonly<Record<string, number>> = { cp: 0.01, sp: 0.1, ep: 0.5, gp: 1, gold: 1, pp: 10 };
const WORDS = 'weight per of a kind rounded down up first free each piece pieces item items half double'.split(' ');
const ADVICE =
  'Write a cost such as “2”, “1 per 5”, “1 per 10 lb”, “1 per 100 gp”, “half weight”, “80 in all” or “+1”.';

export function readCostLine(line: Line, unit: System['unit'], vocabulary: Vocabulary): CostLine {
  const [label, value] = split(line);
  const [, name, cost] =
    /^([^:\d]+?)(?: ?=| -| costs?| takes?| counts? as| (?:is|are))? ([+-]?\d[^:]*|free)$/i.exec(line.text) ?? [];
  if (name) throw shouldRead(line, 'needs a colon before its cost.', `${name}: ${cost}`);
  const [, many, things] = /^(\d[\d,]*) ([a-z].*)$/i.exec(label) ?? [];
  if (things && /^\d+$/.test(value) && !vocabulary.catalogue.get(keyOf(label)))
    throw shouldRead(line, 'has its number before the colon.', `${things}: ${value} per ${many}`);
  if (!value) throw wrongLine(line, `needs a cost after a colon. ${ADVICE}`);
  const names = readNames(label, line, vocabulary);
  if (names.length === 0) throw wrongLine(line, 'needs something before its colon, such as “weapons”.');
  return { line, label, names, cost: readCost(value, line, names, unit) };
}

/** `half weight`, `a third of its weight`, `weight / 2`. Where the unit is a weight, `half` and `x2` say as much. */
function shareOfWeight(text: string, isWeighed: boolean): [share: number, rest: string] | undefined {
  const weight = '(?:(?:its|their|the|normal|real) )*weight';
  const forms = [
    `(?:weighs? |counts? (?:as )?)?(?<times>${SHARE}) ?(?:[x*] ?|times |of )?${weight}`,
    `${weight} ?(?:[x*] ?|is )?(?<times>${SHARE})`,
    `${weight} ?/ ?(?<part>[1-9]\\d*)`,
    ...(isWeighed ? [`(?:[x*] ?(?=\\d)|(?=[a-z]|[\\d.]+ ?%))(?<times>${SHARE})`] : []),
  ];
  const found = forms.map((form) => new RegExp(`^(?<sign>[+-]?) ?${form}(?=$|[,; ])`).exec(text)).find(Boolean);
  if (!found) return undefined;
  const { sign, times, part } = found.groups ?? {};
  return [times ? parseShare(times) : 1 / Number(part), `${sign}weight${text.slice(found[0].length)}`];
}

/** `3 per slot`, `10 lb to a slot` or `3/slot`, in the system's own unit. `turned` says the same as `1 per 3`. */
function soManyToOne(
  text: string,
  unit: System['unit'],
): { figure: number; word?: string; turned: string } | undefined {
  const pattern = `^([+-]?) ?(${NUMBER}) ?(?:(?!(?:per|to|in|an?|of|fit) )([a-z]+) ?)?(of a kind )?(?:per |to (?:an? |the |one )|(?:fit )?in (?:an?|one) |an? |/ ?)([a-z]+)\\b(.*)$`;
  const [, sign, figure = '', word, kind = '', into = '', rest] = new RegExp(pattern).exec(text) ?? [];
  const isUnit = (name: string): boolean =>
    keyOf(name) === keyOf(unit.one) ||
    keyOf(name) === keyOf(unit.many) ||
    (poundsIn(name) ?? 0) === poundsIn(unit.many);
  // `2 items per item` names its unit, and so is a plain cost.
  if (!isUnit(into) || (word && isUnit(word))) return undefined;
  return {
    figure: parseNumber(figure),
    word,
    turned: `${sign}1 per ${figure} ${word ?? ''} ${kind}${rest}`.replace(/ +/g, ' ').trim(),
  };
}

function isBig({ kinds, item, words, over }: Name): boolean {
  const kind = item?.kind ?? kinds?.[0];
  return (
    kind === 'armour' ||
    kind === 'shield' ||
    over !== undefined ||
    (item?.pounds ?? 0) >= 5 ||
    words.some((word) => /^(?:heavy|two-handed|bulky)$/.test(word))
  );
}

function readCost(typed: string, line: Line, names: readonly Name[], unit: System['unit']): Cost {
  const text = plainSigns(typed);
  const isWeighed = poundsIn(unit.many) !== undefined;
  const [share = 1, weighed] = shareOfWeight(text, isWeighed) ?? [];
  const many = soManyToOne(text, unit);
  // Where the unit is itself a measure, `2 per item` and `2 per lb` can be read both ways. What is big costs more.
  const isMeasure = isWeighed || /^(?:item|piece|thing)$/.test(unit.one);
  const isKept =
    many && isMeasure && !many.word && (many.figure <= 1 || (isWeighed ? many.figure < 5 : names.some(isBig)));
  let rest = weighed ?? (many && !isKept ? many.turned : text);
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
  const inAll =
    take(String.raw`\b(?:in all|(?:in )?total|altogether|for all(?: of (?:it|them))?|for the lot|flat)\b`) !==
    undefined;
  const [rounded] = take(String.raw`\bround(?:ed|ing)? (up|down)\b`) ?? [];
  const first = take(String.raw`\b(?:the )?first (?:(${NUMBER}) ?|one )?(?:(?!is |are )([a-z]+) )?(?:is |are )?free\b`);
  const per = take(String.raw`\b(?:per|for each|for every) (?=\w)(?:(${NUMBER}) ?)?([a-z]+)?`);
  const [sign, figure, word] =
    take(`^([+-]?) ?(?:(${NUMBER})|(weight|free|nothing|none|negligible|weightless)\\b)`) ?? [];
  const spare = [unit.one, unit.many, ...(unit.many === 'lb' ? ['lbs', 'pound', 'pounds'] : []), 'each']
    .join(' ')
    .toLowerCase()
    .split(' ');
  const stray = rest.split(/[\s,;.()]+/).find((left) => left && !spare.includes(left));
  if (stray && !WORDS.includes(stray) && /^[a-z]+$/.test(stray))
    throw wrongWord(line, stray, 'is not part of a cost.', WORDS, ADVICE);
  if (stray || sign === undefined || (word && per) || (inAll && (per || first || word === 'weight')))
    throw wrongLine(line, `has no cost that can be read. ${ADVICE}`);

  const [measure, size] = word === 'weight' ? (['pounds', poundsIn(unit.many) ?? 1] as const) : measureOf(per?.[1]);
  const [freeMeasure, freeSize] = first?.[1] ? measureOf(first[1]) : [measure, size];
  if (freeMeasure !== measure) throw wrongLine(line, 'counts in one measure and frees another. Use the same for both.');
  if (per && figureOf(per[0]) === 0) throw wrongLine(line, 'divides by zero.');
  return {
    amount: (sign === '-' ? -1 : 1) * (word === 'weight' ? share : word ? 0 : figureOf(figure)),
    measure,
    per: size * figureOf(per?.[0]),
    free: first ? figureOf(first[0]) * freeSize : 0,
    rounding: (rounded as Cost['rounding']) ?? (per && 'up'),
    isFlat: !per,
    ofAKind,
    isSurcharge: sign !== '',
    inAll,
    isShare: share !== 1,
    mayBeTurned: isKept && many.figure > 1,
  };
}
