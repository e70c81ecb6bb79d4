// A formula as a player would say it.
import { exact, formatNumber } from '../../systems/kit/index.js';
import { allOf } from '../../words/names.js';
import { nameOfScore } from '../../words/scores.js';
import { isOperation, isScore, nameOfVariable, type Operation, type Term, type Variable } from './formula.js';

/** What `base` and `weight` are called. */
type Names = Partial<Record<'base' | 'weight', string>>;

const PARTS: Readonly<Record<number, string>> = { 2: 'half', 3: 'a third of', 4: 'a quarter of' };

/** Splits a sum into the terms that are added and those that are subtracted, and combines its plain numbers. */
export function termsOfSum(term: Term, sign = 1): { added: Term[]; taken: Term[]; constant: number } {
  if (typeof term === 'number') return { added: [], taken: [], constant: sign * term };
  if (!isOperation(term) || !/^[+-]$/.test(term.apply))
    return { added: sign > 0 ? [term] : [], taken: sign > 0 ? [] : [term], constant: 0 };
  const [left, right] = [
    termsOfSum(term.to[0] ?? 0, sign),
    termsOfSum(term.to[1] ?? 0, term.apply === '-' ? -sign : sign),
  ];
  return {
    added: [...left.added, ...right.added],
    taken: [...left.taken, ...right.taken],
    constant: exact(left.constant + right.constant),
  };
}

/** A variable's name for a player, such as `Strength` or `bonus`. */
export function variableInWords(variable: Variable): string {
  return isScore(variable) ? nameOfScore(variable) : nameOfVariable(variable);
}

/** Puts a formula in words, such as `your Strength, or 10 if that is more`. `isWhole` is false for a subformula. */
export function formulaInWords(term: Term, names: Names = {}, isWhole = true): string {
  if (typeof term === 'number') return formatNumber(term).replace('-', '−');
  if (!isOperation(term))
    return (term === 'base' || term === 'weight' ? names[term] : undefined) ?? `your ${variableInWords(term)}`;
  if (term.apply === '+' || term.apply === '-') return sumInWords(term, names);
  if (term.apply === '*' || term.apply === '/') return productInWords(term, names);
  if (term.apply === 'min' || term.apply === 'max') return extremeInWords(term, names);
  const [[inner = 0], way] = [term.to, `rounded ${term.apply === 'floor' ? 'down' : 'up'}`];
  return isWhole ? `${part(inner, names, '+-*/')}, ${way}` : `${part(inner, names, '*/')} (${way})`;
}

/** A part of a longer formula, in brackets unless its operator is one of those that are `safe` there. */
function part(term: Term, names: Names, safe: string): string {
  return isOperation(term) && !safe.includes(term.apply)
    ? `(${formulaInWords(term, names)})`
    : formulaInWords(term, names, false);
}

function sumInWords(term: Term, names: Names): string {
  const { added, taken, constant } = termsOfSum(term);
  const say = (each: Term): string => part(each, names, '*/ floor ceil');
  // People say `your Strength plus 5`, but `10 plus your Constitution modifier`.
  const isScoreFirst = added.some((each) => (typeof each === 'string' ? !each.includes(' ') : isOperation(each)));
  const withConstant = isScoreFirst ? [...added, constant] : [constant, ...added];
  const plus = constant > 0 || added.length === 0 ? withConstant : added;
  const minus = constant < 0 && added.length > 0 ? [...taken, -constant] : taken;
  return [plus.map(say).join(' plus '), ...minus.map(say)].join(' minus ');
}

function productInWords({ apply, to: [left = 0, right = 0] }: Operation, names: Names): string {
  if (apply === '/') {
    const share = typeof right === 'number' && PARTS[right];
    return share
      ? `${share} ${part(left, names, '*')}`
      : `${part(left, names, '*')} divided by ${part(right, names, '')}`;
  }
  const [times, what] = typeof right === 'number' ? [right, left] : [left, right];
  return `${times === 2 ? 'twice' : times === 0.5 ? 'half' : `${part(times, names, '*')} times`} ${part(what, names, '*')}`;
}

function extremeInWords({ apply, to }: Operation, names: Names): string {
  const each = to
    .toSorted((a, b) => Number(typeof a === 'number') - Number(typeof b === 'number'))
    .map((one) => part(one, names, '+-*/ floor ceil'));
  if (each.length > 2) return `the ${apply === 'max' ? 'highest' : 'lowest'} of ${allOf(each)}`;
  return `${each[0]}, or ${each[1]} if that is ${apply === 'max' ? 'more' : 'less'}`;
}
