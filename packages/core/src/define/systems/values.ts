// The lines of `values`: named numbers, and tables that are looked up by a score or a setting.
import { LETTERS } from '../../basics/text.js';
import { TokenCursor } from '../cursor.js';
import { inline } from './fields.js';
import type { Value, Variable } from './formula.js';
import { formulaCursor, isFormulaWord, readFormula, type Scope, variableAt } from './formula-grammar.js';
import { MOST_ROWS, MOST_WORDS } from './limits.js';
import { split, type TextLine, wrongLine, wrongWord } from './outline.js';
import { rangeAt } from './range.js';

type Row = Value['rows'][number];

const NAME = new RegExp(`^[${LETTERS}]+(?:[ -][${LETTERS}]+){0,3}$`);
/** Smaller than any gap between two rows. It turns `under 5` into a range that includes its ends. */
const SLIVER = 1e-7;
/** In a table, exceptional Strength of 18/50 is 18.05. */
export const PERCENTILE = 1 / 1000;

/**
 * Reads the lines of `values`, and returns them together with the scope's values. Each may use the ones before it.
 * `fixed` come from a system that is based on this one, and override any of the same name.
 */
export function readValues(lines: readonly TextLine[], scope: Scope, fixed: Scope['values']): Map<string, Value> {
  if (lines[MOST_WORDS]) throw wrongLine(lines[MOST_WORDS], `is over the limit of ${MOST_WORDS} values.`);
  const values = new Map(scope.values);
  const seen = new Set<string>();
  for (const line of lines) {
    const value = readValue(line, { ...scope, variables: [], values });
    if (seen.has(value.name)) throw wrongLine(line, `gives “${value.name}” a second time. Remove one.`);
    seen.add(value.name);
    values.set(value.name, fixed.get(value.name) ?? value);
  }
  return values;
}

/** The values that are the same for every character. */
export function plainValues(values: Scope['values']): Record<string, number> {
  return Object.fromEntries(
    [...values].flatMap(([name, { by, rows }]) => {
      const term = rows[0]?.formula.term;
      return !by && typeof term === 'number' ? [[name, term]] : [];
    }),
  );
}

function readValue(line: TextLine, scope: Scope): Value {
  const [head, text] = split(line);
  const [name = '', key] = head
    .toLowerCase()
    .replaceAll('_', ' ')
    .split(/ +by +/);
  if (!NAME.test(name))
    throw wrongLine(line, 'must start with a name of up to four words, as in “stack: 5” or “bonus by str:”.');
  if (isFormulaWord(name) || name === 'weight' || scope.settings.includes(name))
    throw wrongWord(line, name, 'already means something else.', [], 'Call it something else.');
  const lines = [...(text.includes(':') ? inline(line, text) : []), ...line.children];
  if (key === undefined ? !text || lines[0] : !lines[0])
    throw wrongLine(
      line,
      `needs a number, as in “${name}: 5”, or else “${name} by str:” with rows such as “3-7: -2” indented under it.`,
    );

  const by = key === undefined ? undefined : readKey(key, line, scope);
  const rows = by
    ? readRows(lines, scope)
    : [{ text: '', from: -Infinity, to: Infinity, formula: readFormula(text, line, scope) }];
  const keys = typeof by === 'object' ? [by, ...by.uses] : by ? [by] : [];
  return { name, by, rows, uses: new Set([...keys, ...rows.flatMap(({ formula }) => [...formula.uses])]) };
}

function readKey(key: string, line: TextLine, scope: Scope): Variable {
  const cursor = formulaCursor(key);
  const by = variableAt(cursor, scope);
  if (by && cursor.isDone) return by;
  const advice = /^(?:size|race|trait)/.test(key)
    ? 'Give each size, race or trait a line under “capacity”.'
    : `Use a score such as “str”, or “level”, or add “settings: ${key}” to the system.`;
  throw wrongWord(line, key, 'is not a score or a setting.', ['strength', 'level', ...scope.settings], advice);
}

/** A row for `anything else` goes last, and the others may not overlap. */
function readRows(lines: readonly TextLine[], scope: Scope): Row[] {
  if (lines[MOST_ROWS]) throw wrongLine(lines[MOST_ROWS], `is over the limit of ${MOST_ROWS} rows.`);
  const [rows, rest]: [Row[], Row[]] = [[], []];
  for (const line of lines) {
    const [text, value] = split(line);
    if (!value || line.children[0]) throw wrongLine(line, 'must be a range and its number, as in “8-12: 0”.');
    const formula = readFormula(value, line, scope);
    const isRest = /^(?:any(?:one|thing) else|otherwise|else)$/i.test(text);
    if (isRest) rest.push({ text, from: -Infinity, to: Infinity, formula });
    for (const { from, to } of isRest ? [] : readRanges(text, line)) {
      const rival = rows.find((row) => from <= row.to && row.from <= to);
      if (rival) throw wrongLine(line, `overlaps the row for “${rival.text}”. Give each number one row.`);
      rows.push({ text, from, to, formula });
    }
  }
  return [...rows, ...rest];
}

/** Reads a table row's ranges, such as `3`, `4-5`, `4, 5`, `13+`, `-3 to -1` or `18/01-50`. */
function readRanges(text: string, line: TextLine): Array<Pick<Row, 'from' | 'to'>> {
  const cursor = new TokenCursor(text);
  const ranges: Array<Pick<Row, 'from' | 'to'>> = [];
  do {
    const ends = rangeAt(cursor, scoreReader(cursor)) ?? [];
    const range = { from: -Infinity, to: Infinity };
    for (const { side, figure, exclusive, isBare } of ends) {
      range[side] = figure + (exclusive ? SLIVER : 0) * (side === 'to' ? -1 : 1);
      if (isBare) range.from = figure;
    }
    if (!ends[0] || range.from > range.to || !(cursor.isDone || cursor.sees(',|or|and')))
      throw wrongLine(line, 'must start with a number or a rising range, such as “3”, “4-7”, “13+” or “2 or less”.');
    ranges.push(range);
  } while (cursor.take(',|or|and'));
  return ranges;
}

/** Reads the ends of one range. After `18/01`, a plain `50` is `18/50`. */
function scoreReader(cursor: TokenCursor): () => number | undefined {
  let isExceptional = false;
  const percentileAt = (): number | undefined => {
    const percentile = cursor.number(false);
    isExceptional = true;
    return percentile === undefined ? undefined : 18 + (percentile || 100) * PERCENTILE;
  };
  return () =>
    cursor.attempt(() => {
      if (cursor.take('18 /') || (isExceptional && cursor.take('/?'))) return percentileAt();
      const [sign, figure] = [cursor.choose({ '-': -1, '+': 1 }) ?? 1, cursor.number()];
      return figure === undefined ? undefined : sign * figure;
    });
}
