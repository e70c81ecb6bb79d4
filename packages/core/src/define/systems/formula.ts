import jsep from 'jsep';
import { limits } from '../../model/limits.js';
import type { Score, System } from '../../model/system.js';
import { exact, formatNumber, quote } from '../../systems/kit/index.js';
import { attempt, Fault } from '../fault.js';
import { ADVICE, checkWords, fromWords, plain, settingWord, variableOf } from './formula-words.js';
import { LONGEST_FORMULA } from './limits.js';
import { changed, type Line, shouldRead, wrongLine } from './outline.js';

export type Variable = Score | 'capacity' | 'base' | `setting ${string}`;
export type Values = (variable: Variable) => number;

/** A formula as data, which is both worked out and put in words. `apply` is an operator or a function. */
export type Term = number | Variable | { apply: string; to: readonly Term[] };

export interface Formula {
  term: Term;
  uses: ReadonlySet<Variable>;
  /** Throws if it divides by zero, or gives a huge number. */
  value(values: Values): number;
}

/** What a formula may speak of, beside the character's scores. */
export interface Scope {
  unit: System['unit'];
  variables: ReadonlyArray<'capacity' | 'base'>;
  settings: readonly string[];
}

const FUNCTIONS: Readonly<Record<string, (...figures: number[]) => number>> = {
  min: Math.min,
  max: Math.max,
  floor: (figure) => Math.floor(exact(figure)),
  ceil: (figure) => Math.ceil(exact(figure)),
};
const OPERATORS: Readonly<Record<string, (...figures: number[]) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
};

/** A formula that is written in words is refused, with the formula that it seems to mean. */
export function readFormula(typed: string, line: Line, scope: Scope): Formula {
  if (typed.length > LONGEST_FORMULA)
    throw wrongLine(line, `is over the limit of ${LONGEST_FORMULA} characters in a formula.`);
  const term = attempt(() => readTerm(typed, line, scope));
  if (!(term instanceof Fault)) return formulaOf(term, line);
  const meant = fromWords(typed);
  if (attempt(() => readTerm(meant, line, scope)) instanceof Fault) throw term;
  throw shouldRead(line, 'needs its formula as a sum.', changed(line, typed.trim(), meant));
}

/** Whether a text is a formula, or plainly means one. */
export function isFormula(typed: string, line: Line, scope: Scope): boolean {
  return (
    typed.length <= LONGEST_FORMULA &&
    [typed, fromWords(typed)].some((text) => !(attempt(() => readTerm(text, line, scope)) instanceof Fault))
  );
}

export function formulaOf(term: Term, line: Line): Formula {
  const uses = new Set(variablesIn(term));
  const tooLarge = `gives a figure over the limit of ${formatNumber(limits.quantity)}`;
  if (uses.size === 0 && !(Math.abs(workOut(term, () => 0, line)) <= limits.quantity))
    throw wrongLine(line, `${tooLarge}.`);
  return {
    term,
    uses,
    value(values) {
      const figure = workOut(term, values, line);
      if (Math.abs(figure) <= limits.quantity) return exact(figure);
      throw new RangeError(`${quote(line.text)} ${tooLarge}`);
    },
  };
}

function variablesIn(term: Term): Variable[] {
  return typeof term === 'object' ? term.to.flatMap(variablesIn) : typeof term === 'string' ? [term] : [];
}

const isZero = (figure = 0): boolean => Math.abs(figure) < 1e-9;

function workOut(term: Term, values: Values, line: Line): number {
  if (typeof term !== 'object') return typeof term === 'number' ? term : values(term);
  const figures = term.to.map((part) => workOut(part, values, line));
  if (term.apply === '/' && isZero(figures[1]))
    throw new RangeError(`${quote(line.text)} divides by zero for this character`);
  return (OPERATORS[term.apply] ?? FUNCTIONS[term.apply])?.(...figures) ?? Number.NaN;
}

/** The library only makes a tree of the text. Whatever in that tree is not plain arithmetic is refused. */
function readTerm(typed: string, line: Line, { unit, variables, settings }: Scope): Term {
  const text = plain(typed, unit, settings);
  checkWords(text, line, [...variables, ...Object.keys(FUNCTIONS)], settings);
  const unreadable = () => wrongLine(line, `cannot be read. ${ADVICE}`);

  const termOf = (expression: jsep.Expression): Term => {
    const node = expression as jsep.CoreExpression;
    if (node.type === 'Literal' && typeof node.value === 'number') {
      if (node.value > limits.quantity)
        throw wrongLine(line, `has a number over the limit of ${formatNumber(limits.quantity)}.`);
      return node.value;
    }
    if (node.type === 'Identifier' && !Object.hasOwn(FUNCTIONS, node.name)) {
      const setting = settings.find((_, index) => settingWord(index) === node.name);
      const [word = '', modifier] = node.name.split('_');
      return setting ? `setting ${setting}` : (`${variableOf(word)}${modifier ? ' mod' : ''}` as Variable);
    }
    if (node.type === 'UnaryExpression' && /^[+-]$/.test(node.operator)) {
      const argument = termOf(node.argument);
      return node.operator === '+'
        ? argument
        : typeof argument === 'number'
          ? -argument
          : { apply: '-', to: [0, argument] };
    }
    if (node.type === 'BinaryExpression' && OPERATORS[node.operator]) {
      const [left, right] = [termOf(node.left), termOf(node.right)];
      if (node.operator === '/' && variablesIn(right).length === 0 && isZero(workOut(right, () => 0, line)))
        throw wrongLine(line, 'divides by zero.');
      return { apply: node.operator, to: [left, right] };
    }
    const name = node.type === 'CallExpression' && node.callee.type === 'Identifier' ? String(node.callee.name) : '';
    if (!Object.hasOwn(FUNCTIONS, name)) throw unreadable();
    const to = (node as jsep.CallExpression).arguments.map(termOf);
    const isRounding = name === 'floor' || name === 'ceil';
    if (isRounding ? to.length !== 1 : to.length < 2)
      throw wrongLine(line, `must give “${name}” ${isRounding ? 'one figure' : 'two figures or more'}.`);
    return { apply: name, to };
  };

  // The library takes a space for a comma, so it would read `max(2 str)` as two figures.
  const tree = /[\w.)]\s+[\w.]|[\d)]\s*\(|[^\w\s.,()*/+-]/.test(text) ? undefined : parse(text);
  if (!tree) throw unreadable();
  return termOf(tree);
}

function parse(text: string): jsep.Expression | undefined {
  try {
    return jsep(text);
  } catch {
    return undefined;
  }
}
