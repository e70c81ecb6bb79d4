// A formula as data, and how it is worked out. `formula-grammar.ts` reads one.
import { limits } from '../../model/limits.js';
import type { Score } from '../../model/system.js';
import { exact, formatNumber, quote } from '../../systems/kit/index.js';
import { type TextLine, wrongLine } from './outline.js';

/** A line of `values`: a table or, with no `by`, one row that always applies. */
export interface Value {
  name: string;
  by?: Variable;
  rows: ReadonlyArray<{ text: string; from: number; to: number; formula: Formula }>;
  /** All that it depends on. */
  uses: ReadonlySet<Variable>;
}

export type Variable = Score | 'capacity' | 'base' | 'weight' | `setting ${string}` | Value;
export type Lookup = (variable: Variable) => number;

/** `apply` is an operator or a function. */
export interface Operation {
  apply: string;
  to: readonly Term[];
}

export type Term = number | Variable | Operation;

export interface Formula {
  term: Term;
  /** Its variables, with those that its values depend on. */
  uses: ReadonlySet<Variable>;
  /** Throws if it divides by zero, or gives a huge number. */
  value(lookup: Lookup): number;
}

const OPERATIONS: Readonly<Record<string, (...figures: number[]) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  min: Math.min,
  max: Math.max,
  floor: (figure) => Math.floor(exact(figure)),
  ceil: (figure) => Math.ceil(exact(figure)),
};

export function isOperation(term: Term): term is Operation {
  return typeof term === 'object' && 'apply' in term;
}

export function isScore(variable: Variable): variable is Score {
  return typeof variable === 'string' && !/^(?:base$|capacity$|weight$|setting )/.test(variable);
}

const isZero = (term?: Term): boolean => typeof term === 'number' && Math.abs(term) < 1e-9;

/** An operation on some terms, which is worked out at once if they are all numbers. */
export function operation(apply: string, ...to: Term[]): Term {
  const isConstant = to.every((term) => typeof term === 'number') && !(apply === '/' && isZero(to[1]));
  return isConstant ? (OPERATIONS[apply]?.(...(to as number[])) as number) : { apply, to };
}

function partsOfTerm(term: Term): Term[] {
  return isOperation(term) ? [term, ...term.to.flatMap(partsOfTerm)] : [term];
}

export function formulaOf(term: Term, line: TextLine): Formula {
  const tooLarge = `gives a figure over the limit of ${formatNumber(limits.quantity)}`;
  const parts = partsOfTerm(term);
  if (parts.some((part) => isOperation(part) && part.apply === '/' && isZero(part.to[1])))
    throw wrongLine(line, 'divides by zero.');
  if (parts.some((part) => typeof part === 'number' && !(Math.abs(part) <= limits.quantity)))
    throw wrongLine(line, `${tooLarge}.`);
  const variables = parts.filter((part): part is Variable => typeof part !== 'number' && !isOperation(part));
  const uses = new Set(
    variables.flatMap((variable) => (typeof variable === 'string' ? [variable] : [variable, ...variable.uses])),
  );
  return {
    term,
    uses,
    value(lookup) {
      const figure = workOut(term, lookup, line);
      if (Math.abs(figure) <= limits.quantity) return figure;
      throw new RangeError(`${quote(line.text)} ${tooLarge}`);
    },
  };
}

function workOut(term: Term, lookup: Lookup, line: TextLine): number {
  if (!isOperation(term)) return typeof term === 'number' ? term : lookup(term);
  const figures = term.to.map((part) => workOut(part, lookup, line));
  if (term.apply === '/' && isZero(figures[1]))
    throw new RangeError(`${quote(line.text)} divides by zero for this character`);
  return OPERATIONS[term.apply]?.(...figures) ?? Number.NaN;
}

/** A variable's name in a formula. */
export function nameOfVariable(variable: Variable): string {
  return typeof variable === 'string' ? variable.replace('setting ', '') : variable.name;
}

const STRENGTHS: Readonly<Record<string, number>> = { '+': 1, '-': 1, '*': 2, '/': 2 };

/** A term as an author would type it. It gets brackets if its operator binds less strongly than `outer`. */
export function formulaText(term: Term, outer = 0): string {
  if (!isOperation(term)) return typeof term === 'number' ? String(exact(term)) : nameOfVariable(term);
  const strength = STRENGTHS[term.apply];
  if (!strength) return `${term.apply}(${term.to.map((part) => formulaText(part)).join(', ')})`;
  const text = term.to.map((part, index) => formulaText(part, strength + index)).join(` ${term.apply} `);
  return strength < outer ? `(${text})` : text;
}
