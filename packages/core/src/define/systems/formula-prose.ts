// A formula as a player would say it.
import type { Score } from '../../model/character.js';
import { formatNumber } from '../../systems/kit/index.js';
import { allOf } from '../../words/names.js';
import { nameOfScore } from '../../words/scores.js';
import type { Term, Variable } from './formula.js';

const PARTS: Readonly<Record<number, string>> = { 2: 'half', 3: 'a third of', 4: 'a quarter of' };

/** `your Strength, or 10 if that is more`. `base` is what the base's capacity is called. */
export function formulaInWords(term: Term, base: string): string {
  const nameOf = (variable: Variable): string => {
    if (variable === 'base') return base;
    return `your ${variable === 'capacity' || variable.startsWith('setting ') ? variable.replace('setting ', '') : nameOfScore(variable as Score)}`;
  };
  /** A part of a longer formula, in brackets unless its operator is one of those that are `safe` there. */
  const part = (inner: Term, ...safe: string[]): string =>
    typeof inner !== 'object' || safe.includes(inner.apply) ? say(inner, false) : `(${say(inner, true)})`;
  const say = (inner: Term, isWhole: boolean): string => {
    if (typeof inner !== 'object')
      return typeof inner === 'number' ? formatNumber(inner).replace('-', '−') : nameOf(inner);
    const { apply, to } = inner;
    const [left = 0, right = 0] = to;
    switch (apply) {
      case '+':
      case '-': {
        const isLess = typeof right === 'number' && right < 0;
        const word = (apply === '+') !== isLess ? 'plus' : 'minus';
        return `${part(left, '+', '-', '*', '/', 'floor', 'ceil')} ${word} ${part(isLess ? -right : right, '*', '/', 'floor', 'ceil', ...(apply === '+' ? ['+', '-'] : []))}`;
      }
      case '*': {
        const [times, what] = typeof right === 'number' ? [right, left] : [left, right];
        return `${times === 2 ? 'twice' : times === 0.5 ? 'half' : `${part(times, '*')} times`} ${part(what, '*')}`;
      }
      case '/':
        return typeof right === 'number' && PARTS[right]
          ? `${PARTS[right]} ${part(left, '*')}`
          : `${part(left, '*')} divided by ${part(right)}`;
      case 'floor':
      case 'ceil': {
        const way = `rounded ${apply === 'floor' ? 'down' : 'up'}`;
        return isWhole ? `${part(left, '+', '-', '*', '/')}, ${way}` : `${part(left, '*', '/')} (${way})`;
      }
      default: {
        const each = to
          .toSorted((a, b) => Number(typeof a === 'number') - Number(typeof b === 'number'))
          .map((one) => part(one, '+', '-', '*', '/', 'floor', 'ceil'));
        if (each.length > 2) return `the ${apply === 'max' ? 'highest' : 'lowest'} of ${allOf(each)}`;
        return `${each[0]}, or ${each[1]} if that is ${apply === 'max' ? 'more' : 'less'}`;
      }
    }
  };
  return say(term, true);
}
