import jsep from 'jsep';
import { limits } from '../../model/limits.js';
import type { Score, System } from '../../model/system.js';
import { exact, formatNumber, quote } from '../../systems/kit/index.js';
import { ADVICE, checkWords, plain, variableOf } from './formula-words.js';
import { LONGEST_FORMULA } from './limits.js';
import { type Line, wrongLine } from './outline.js';

export type Variable = Score | 'capacity' | 'base';
export type Values = (variable: Variable) => number;

export interface Formula {
  uses: ReadonlySet<Variable>;
  /** Throws if it divides by zero, or gives a huge number. */
  value(values: Values): number;
}

/** What a formula may speak of, beside the character's scores. */
export interface Scope {
  unit: System['unit'];
  variables: readonly Variable[];
}

type Term = (values: Values) => number;

const FUNCTIONS: Readonly<Record<string, (...figures: number[]) => number>> = {
  min: Math.min,
  max: Math.max,
  floor: (figure) => Math.floor(exact(figure)),
  ceil: (figure) => Math.ceil(exact(figure)),
};
const OPERATORS: Readonly<Record<string, (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
};

/** The library only makes a tree of the text. Whatever in that tree is not plain arithmetic is refused. */
export function readFormula(typed: string, line: Line, scope: Scope): Formula {
  if (typed.length > LONGEST_FORMULA)
    throw wrongLine(line, `is over the limit of ${LONGEST_FORMULA} characters in a formula.`);
  const text = plain(typed, scope.unit);
  checkWords(text, line, [...scope.variables, ...Object.keys(FUNCTIONS)]);
  const unreadable = () => wrongLine(line, `cannot be read. ${ADVICE}`);
  const uses: Variable[] = [];

  const compile = (expression: jsep.Expression): Term => {
    const node = expression as jsep.CoreExpression;
    if (node.type === 'Literal' && typeof node.value === 'number') {
      if (node.value > limits.quantity)
        throw wrongLine(line, `has a number over the limit of ${formatNumber(limits.quantity)}.`);
      return () => node.value as number;
    }
    if (node.type === 'Identifier' && !Object.hasOwn(FUNCTIONS, node.name)) {
      const [word = '', modifier] = node.name.split('_');
      const variable = variableOf(word) as Variable;
      uses.push(variable);
      return (values) => (modifier ? Math.floor((values(variable) - 10) / 2) : values(variable));
    }
    if (node.type === 'UnaryExpression' && /^[+-]$/.test(node.operator)) {
      const argument = compile(node.argument);
      return node.operator === '+' ? argument : (values) => -argument(values);
    }
    const operate = node.type === 'BinaryExpression' && OPERATORS[node.operator];
    if (operate) {
      const left = compile(node.left);
      const before = uses.length;
      const right = compile(node.right);
      const isZero = (figure: number): boolean => node.operator === '/' && Math.abs(figure) < 1e-9;
      if (uses.length === before && isZero(right(() => 0))) throw wrongLine(line, 'divides by zero.');
      return (values) => {
        const figure = right(values);
        if (isZero(figure)) throw new RangeError(`${quote(line.text)} divides by zero for this character`);
        return operate(left(values), figure);
      };
    }
    const name = node.type === 'CallExpression' && node.callee.type === 'Identifier' ? String(node.callee.name) : '';
    const apply = Object.hasOwn(FUNCTIONS, name) && FUNCTIONS[name];
    if (!apply) throw unreadable();
    const terms = (node as jsep.CallExpression).arguments.map(compile);
    const isRounding = name === 'floor' || name === 'ceil';
    if (isRounding ? terms.length !== 1 : terms.length < 2)
      throw wrongLine(line, `must give “${name}” ${isRounding ? 'one figure' : 'two figures or more'}.`);
    return (values) => apply(...terms.map((term) => term(values)));
  };

  // The library takes a space for a comma, so it would read `max(2 str)` as two figures.
  const tree = /[\w.)]\s+[\w.]|[\d)]\s*\(|[^\w\s.,()*/+-]/.test(text) ? undefined : parse(text);
  if (!tree) throw unreadable();
  const term = compile(tree);
  const tooLarge = `gives a figure over the limit of ${formatNumber(limits.quantity)}`;
  if (uses.length === 0 && !(Math.abs(term(() => 0)) <= limits.quantity)) throw wrongLine(line, `${tooLarge}.`);
  return {
    uses: new Set(uses),
    value(values) {
      const figure = term(values);
      if (Math.abs(figure) <= limits.quantity) return exact(figure);
      throw new RangeError(`${quote(line.text)} ${tooLarge}`);
    },
  };
}

function parse(text: string): jsep.Expression | undefined {
  try {
    return jsep(text);
  } catch {
    return undefined;
  }
}
