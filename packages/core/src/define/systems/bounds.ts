// The loads at which a status holds, as its line gives them.
import { oneOf } from '../../basics/text.js';
import { nearest } from '../../catalogue/suggest.js';
import { NUMBER, parseNumber } from '../../read/resolve/fragments.js';
import { keyOf } from '../../systems/kit/index.js';
import type { CountLine } from './counts.js';
import { type Formula, isFormula, readFormula, type Scope } from './formula.js';
import { type Line, wrongLine, wrongWord } from './outline.js';

export interface StatusScope extends Scope {
  counts: ReadonlyArray<Pick<CountLine, 'id' | 'label'>>;
}

/** One end of a status. */
export interface Bound {
  /** The id of the count that it limits, unless that is the total. */
  count?: string;
  side: 'from' | 'to';
  formula: Formula;
  /** A load of just that figure is outside the status. */
  exclusive: boolean;
}

/** Each way to write one end, with the formula as its only group. */
const ENDS: ReadonlyArray<[RegExp, Bound['side'], exclusive: boolean]> = [
  [/^(?:up ?to(?: and including)?\b|within\b|at most\b|(?:no|not) (?:more than|over)\b|<=|≤) ?(.+)$/i, 'to', false],
  [/^(?:(?:under|below|less than|fewer than)\b|<) ?(.+)$/i, 'to', true],
  [/^(?:(?:at least|from)\b|>=|≥) ?(.+)$/i, 'from', false],
  [/^(?:(?:over|above|more than|greater than|beyond|past|exceeds|exceeding)\b|>) ?(.+)$/i, 'from', true],
  [/^(.+?) (?:or|and) (?:less|fewer|under|below)$/i, 'to', false],
  [/^(.+?)(?: ?\+(?: [a-z]+)?| (?:or|and) (?:more|over|above|up|higher))$/i, 'from', false],
];
const LEADS = /\b(?:up ?to|at most|at least|under|below|over|above|(?:more|less|fewer|greater) than)\b|[<>≤≥]/i;
const NO_LIMIT = /^(?:otherwise|(?:any(?:thing)? )?(?:more|else|heavier)|(?:above|beyond|more than|over) that)$/i;

/** Undefined where the text does not look like a limit, and so is an effect. */
export function readBounds(typed: string, line: Line, scope: StatusScope): Bound[] | undefined {
  const text = typed
    .replace(/^(?:(?:if|when|while|with) )?(?:you(?: are|['’]re)? )?(?:carry(?:ing)? )?/i, '')
    .replace(/^(?:exactly|at) (\d+|capacity)$/i, '$1 to $1');
  if (NO_LIMIT.test(text)) return [];
  if (!looksLikeLimit(text, line, scope)) return undefined;
  const clauses: string[] = [];
  for (const part of text.split(/(?=(?:,? (?:and|or|but)|,) )/i)) {
    const bare = part.replace(/^(?:,? (?:and|or|but)|,) /i, '');
    const isNew =
      clauses.length === 0 ||
      countIn(bare, scope)[0] !== undefined ||
      (/\d|[a-z] [a-z]/i.test(bare.replace(LEADS, 'x')) && LEADS.test(bare));
    clauses.push(isNew && part !== ',' ? bare : (clauses.pop() ?? '') + part);
  }
  let count: string | undefined;
  const bounds = clauses.filter(Boolean).flatMap((clause) => {
    const [named, rest] = countIn(clause.replace(/,$/, ''), scope);
    if (named === undefined) checkCount(rest, line, scope);
    count = named === undefined ? count : named || undefined;
    return endsIn(rest, line, scope).map((end) => ({ ...end, count }));
  });
  if (new Set(bounds.map(({ count, side }) => `${count} ${side}`)).size < bounds.length)
    throw wrongLine(line, 'gives one limit twice. For the lower of two, write it like “up to min(str, 10)”.');
  const [starts, ends] = ['from', 'to'].map((side) => bounds.filter((bound) => bound.side === side).length) as [
    number,
    number,
  ];
  const hasOr = / or (?!less|fewer|more|under\b|below\b|over\b|above\b|higher)/i.test(text);
  if (hasOr ? ends > 1 && starts === 0 : starts > 1 && ends === 0)
    throw wrongLine(
      line,
      'cannot be judged so. A status holds while all its counts are within their limits: write “up to … and …”, or “over … or …”.',
    );
  return bounds;
}

function looksLikeLimit(text: string, line: Line, scope: StatusScope): boolean {
  const [count, rest] = countIn(text, scope);
  const [first = ''] = rest.split(/,? (?:and|or) |, /);
  const end = ENDS.map(([pattern]) => pattern.exec(rest)?.[1]).find(Boolean);
  if (end !== undefined)
    return (
      /^up ?to/i.test(rest) ||
      /\d|capacity/i.test(end) ||
      isFormula(end, line, scope) ||
      isFormula(first.replace(LEADS, ''), line, scope)
    );
  const isUnknownCount =
    /^[a-z-]+(?: [a-z-]+)? (?:up ?to|at most|<=) (?:\d|str|con|capacity|floor)/i.test(rest) &&
    !/^(?:speed|move|can)/i.test(rest);
  if (isUnknownCount || rangeIn(rest) || (count !== undefined && /^\d/.test(rest))) return true;
  // `-2` alone is no load.
  return !/^[+−–-]/.test(rest) && isFormula(rest, line, scope);
}

/** The count that a clause names, before or after its limit, and the rest. The total is `''`. */
function countIn(clause: string, { counts }: StatusScope): [count: string | undefined, rest: string] {
  const words = clause.trim().split(' ');
  for (const { id, label } of [...counts, ...['total', 'in all', 'load'].map((label) => ({ id: '', label }))]) {
    const length = label.split(' ').length;
    if (keyOf(words.slice(0, length).join(' ')) === keyOf(label))
      return [
        id,
        words
          .slice(length)
          .join(' ')
          .replace(/^(?:items? )?(?:is )?/i, ''),
      ];
    if (words.length > length && keyOf(words.slice(-length).join(' ')) === keyOf(label))
      return [id, words.slice(0, -length).join(' ')];
  }
  return [undefined, clause.trim()];
}

function checkCount(clause: string, line: Line, scope: StatusScope): void {
  const [, word] = /^([a-z-]+(?: [a-z-]+)??) (?:up ?to|at most|under|over|<=?)\s/i.exec(clause) ?? [];
  if (!word || /^(?:no|not)$/i.test(word) || LEADS.test(word)) return;
  const labels = scope.counts.map(({ label }) => label.toLowerCase());
  const advice = labels[0]
    ? `Use ${oneOf(labels)}.`
    : `Add “counts:”, with a line such as “${word}: worn, easy access” under it.`;
  throw wrongWord(line, word, 'is not a count.', nearest(word.toLowerCase(), labels), advice);
}

/** `0-5`, `6 to 10`, `between 6 and capacity`. `20 - wounds` is a subtraction. */
function rangeIn(text: string): [from: string, to: string] | undefined {
  const [, from, to] =
    /^between (.+?) and (.+)$/i.exec(text) ?? /^(?:from )?(?!up\b)(.*?\d|capacity) to (.+)$/i.exec(text) ?? [];
  if (from && to && !/^[+−–-]|[a-z] /i.test(from.replace(/^[a-z]+ [+*-]/i, ''))) return [from, to];
  const [, low, dash = '', high = ''] = new RegExp(`^(${NUMBER})( ?[−–—-] ?)(.+)$`).exec(text) ?? [];
  if (low === undefined) return undefined;
  const [, figure] = new RegExp(`^(${NUMBER})(?: [a-z]+)?$`, 'i').exec(high) ?? [];
  const isRange = figure
    ? parseNumber(low) <= parseNumber(figure) || dash.length === 1
    : parseNumber(low) <= 1 || /^capacity/i.test(high);
  return isRange ? [low, high] : undefined;
}

function endsIn(clause: string, line: Line, scope: Scope): Bound[] {
  const end = (side: Bound['side'], text: string, exclusive = false): Bound => ({
    side,
    formula: readFormula(text, line, scope),
    exclusive,
  });
  const [, start, rest] = /^((?:over|above|more than|at least) .+?) ((?:up )?to .+)$/i.exec(clause) ?? [];
  if (start && rest) return [...endsIn(start, line, scope), ...endsIn(rest.replace(/^to/i, 'up to'), line, scope)];
  const range = rangeIn(clause);
  if (range) return [end('from', range[0]), end('to', range[1])];
  for (const [pattern, side, exclusive] of ENDS) {
    const [, text] = pattern.exec(clause) ?? [];
    if (text) return [end(side, text, exclusive)];
  }
  return [end('to', clause)];
}
