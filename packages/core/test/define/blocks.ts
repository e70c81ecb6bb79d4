import { expect } from 'vitest';
import { calculate } from '../../src/index.js';
import { problemsOf } from '../helpers.js';

export const indent = (lines) => lines.map((line) => `  ${line}`);
export const definition = (fields, id = 'ours') => [`define system: ${id}`, ...indent(fields)].join('\n');
/** A block that defines the system `ours` on its first line, and uses it. */
export const block = (fields, rest = 'Mace') => [definition(fields), 'system: ours', 'strength: 10', rest].join('\n');
export const costs = (...lines) => ['unit: slot', 'capacity: 10', 'costs:', ...indent(lines)];
export const capacity = (formula) => ['unit: slot', `capacity: ${formula}`, 'costs:', '  anything else: 1'];
export const statuses = (...lines) => [...capacity(10), 'statuses:', ...indent(lines)];

export function clean(text) {
  const calculated = calculate(text);
  expect(problemsOf(calculated)).toEqual([]);
  return calculated.results[0];
}

export const applied = (text, { line, column, endColumn, text: meant }) =>
  text
    .split('\n')
    .map((typed, index) =>
      index + 1 === line ? typed.slice(0, column - 1) + meant + typed.slice(endColumn - 1) : typed,
    )
    .join('\n');
