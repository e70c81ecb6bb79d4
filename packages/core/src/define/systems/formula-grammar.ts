//   sum     = product, then any number of ("+" | "-") product
//   product = operand, then any number of ("*" | "/") operand
//   operand = a sign and an operand | number | variable | "(" sum ")" | function "(" sum, … ")"
//
// With `inWords`, the same rules also read `half your Strength, rounded down`. That is used only to show an author the
// formula that they seem to mean.
import { abilities } from '../../model/character.js';
import type { System } from '../../model/system.js';
import { NUMBER_WORDS } from '../../read/english/figures.js';
import { KEYS } from '../../settings/settings.js';
import { TokenCursor, tokensOf } from '../cursor.js';
import type { Fault } from '../fault.js';
import { type Formula, formulaOf, formulaText, operation, type Term, type Value, type Variable } from './formula.js';
import { LONGEST_FORMULA } from './limits.js';
import { changed, shouldRead, type TextLine, wrongLine, wrongWord } from './outline.js';
import { wordedShareAt } from './shares.js';

/** What a formula may use, beside the character's scores. */
export interface Scope {
  /** If given, its name may follow a figure: `10 slots`. */
  unit?: System['unit'];
  variables: ReadonlyArray<'capacity' | 'base' | 'weight'>;
  settings: readonly string[];
  values: ReadonlyMap<string, Value>;
  inWords?: boolean;
}

const SCORES: Readonly<Record<string, string>> = {
  'str|strength': 'str',
  'dex|dexterity': 'dex',
  'con|constitution': 'con',
  'int|intelligence': 'int',
  'wis|wisdom': 'wis',
  'cha|charisma': 'cha',
  'level|lvl': 'level',
};
const MODIFIER = '-? mod|modifier|bonus';
const FUNCTIONS = { 'min (': 'min', 'max (': 'max', 'floor (': 'floor', 'ceil (': 'ceil' };
const SUMS = { '+': '+', '-': '-' };
const PRODUCTS = { '*|x': '*', '/|÷': '/' };
const SUMS_IN_WORDS = { ...SUMS, plus: '+', 'minus|less': '-' };
const PRODUCTS_IN_WORDS = { ...PRODUCTS, 'times|multiplied_by|per_point_of|per': '*', 'divided by': '/' };
const EXTREMES = { 'higher|highest|greater|larger|bigger|more': 'max', 'lower|lowest|lesser|less|smaller': 'min' };
const CLAMPS = { 'min|minimum|at_least': 'max', 'max|maximum|at_most': 'min' };
const ROUNDINGS = { 'rounded|round|rounding up': 'ceil', 'rounded|round|rounding down': 'floor' };
const ADVICE =
  'Write a formula such as “10 + con mod”, “2 * str”, “max(str, 10)” for the higher of two, or “floor(str / 2)” to round down.';

/** Whether a word means something in a formula or a block already, and so cannot name a setting. */
export function isFormulaWord(word: string): boolean {
  return KEYS.has(word) || /^(?:base|total|min|max|floor|ceil|mod|x)$/.test(word);
}

/** A cursor for text that may have formulas in it. */
export function formulaCursor(text: string): TokenCursor {
  // Each replacement is as long as the original. In `min(str*15,300)` the comma separates two figures.
  const hasTightCommas = /m(?:in|ax) ?\(/i.test(text) && !text.includes(', ');
  const plain = (hasTightCommas ? text.replace(/,(?=\d)/g, ';') : text).replaceAll('_', ' ');
  return new TokenCursor(text, tokensOf(plain));
}

export function unitAt(cursor: TokenCursor, { one, many }: System['unit']): boolean {
  return cursor.name(many === 'lb' ? ['lb', 'pound'] : [one, many]) !== undefined;
}

export function variableAt(cursor: TokenCursor, { variables, settings, values }: Scope): Variable | undefined {
  const start = cursor.at;
  const own = cursor.name([...variables, ...settings, ...values.keys()]);
  if (own) return values.get(own) ?? (settings.includes(own) ? `setting ${own}` : (own as Variable));
  const [, joined = ''] = /^(\w+?)(?:mod|modifier|bonus)$/.exec(cursor.next?.key ?? '') ?? [];
  const ability = new TokenCursor(joined).choose(SCORES);
  if (ability && ability !== 'level') {
    cursor.at = start + 1;
    return `${ability} mod` as Variable;
  }
  const score = cursor.choose(SCORES);
  cursor.take(score ? 'score?' : '');
  return (score && score !== 'level' && cursor.take(MODIFIER) ? `${score} mod` : score) as Variable | undefined;
}

function callAt(cursor: TokenCursor, scope: Scope): Term | undefined {
  const name = cursor.choose(FUNCTIONS);
  if (!name) return undefined;
  const figures: Term[] = [];
  do {
    const figure = sumAt(cursor, scope);
    if (figure === undefined) return undefined;
    figures.push(figure);
  } while (cursor.take(',|;'));
  const isRounding = name === 'floor' || name === 'ceil';
  return (figures.length === 1) === isRounding && cursor.take(')') ? operation(name, ...figures) : undefined;
}

/** A number, a name or a bracket. A value that is a plain number becomes that number. */
export function operandAt(cursor: TokenCursor, scope: Scope): Term | undefined {
  const found =
    cursor.attempt(() => scope.inWords && wordedOperandAt(cursor, scope)) ??
    cursor.number(false) ??
    cursor.attempt(() => callAt(cursor, scope)) ??
    cursor.around('( # )', () => sumAt(cursor, scope)) ??
    variableAt(cursor, scope);
  if (found !== undefined && scope.unit) unitAt(cursor, scope.unit);
  const only = typeof found === 'object' && 'rows' in found && !found.by ? found.rows[0]?.formula.term : undefined;
  return typeof only === 'number' && !scope.inWords ? only : found;
}

/**
 * Reads an operand in words, such as `your Strength`, `half of capacity` or `2 str`. In a status, `half` and `half
 * full` are shares of the capacity.
 */
function wordedOperandAt(cursor: TokenCursor, scope: Scope): Term | undefined {
  const hasCapacity = scope.variables.includes('capacity');
  if (cursor.take("your|their|the|equal_to|character's")) return operandAt(cursor, scope);
  if (hasCapacity && cursor.take('full|maximum|max|carrying? limit|load|capacity')) return 'capacity';
  if (hasCapacity && !cursor.sees('max (') && cursor.take('full|maximum|max|you_can_carry')) return 'capacity';
  const share = wordedShareAt(cursor);
  if (share === undefined) {
    if (NUMBER_WORDS.has(cursor.next)) return NUMBER_WORDS.get(cursor.tokens[cursor.at++]);
    const [times, variable] = [cursor.number(false), cursor.around('of? #', () => variableAt(cursor, scope))];
    return times !== undefined && variable ? operation('*', times, variable) : undefined;
  }
  cursor.take('- full');
  const whole = cursor.around('of? #', () => operandAt(cursor, scope)) ?? (hasCapacity ? 'capacity' : undefined);
  if (whole === undefined) return undefined;
  const parts = [1, 2, 3, 4, 5, 10].find((count) => Number.isInteger(share * count));
  if (!parts || parts === 1) return operation('*', share, whole);
  return operation('/', share * parts === 1 ? whole : operation('*', share * parts, whole), parts);
}

function signedAt(cursor: TokenCursor, scope: Scope): Term | undefined {
  return cursor.attempt(() => {
    const sign = cursor.choose(SUMS);
    const term = sign ? signedAt(cursor, scope) : operandAt(cursor, scope);
    return sign === '-' && term !== undefined ? operation('-', 0, term) : term;
  });
}

/**
 * Reads parts that are joined by operators. An operator with nothing after it, such as the `+` of `11+`, is left
 * unread.
 */
function chainAt(
  cursor: TokenCursor,
  operators: Record<string, string>,
  part: () => Term | undefined,
): Term | undefined {
  let left = part();
  while (left !== undefined) {
    const before: Term = left;
    const longer = cursor.attempt(() => {
      const operator = cursor.choose(operators);
      const right = operator === undefined ? undefined : part();
      return operator && right !== undefined ? operation(operator, before, right) : undefined;
    });
    if (longer === undefined) break;
    left = longer;
  }
  return left;
}

function sumAt(cursor: TokenCursor, scope: Scope): Term | undefined {
  const [sums, products] = scope.inWords ? [SUMS_IN_WORDS, PRODUCTS_IN_WORDS] : [SUMS, PRODUCTS];
  return chainAt(cursor, sums, () => chainAt(cursor, products, () => signedAt(cursor, scope)));
}

/** Reads a formula in words, such as `the higher of A and B`, `A (minimum B)` or `A, rounded down`. */
function wordedSumAt(cursor: TokenCursor, scope: Scope): Term | undefined {
  const sum = (): Term | undefined => sumAt(cursor, scope);
  const leading = cursor.around('the? # of', () => cursor.choose(EXTREMES));
  const first = sum();
  if (first === undefined) return undefined;
  const withSecond = (name: string | undefined, second: Term | undefined): Term | undefined =>
    name && second !== undefined ? operation(name, first, second) : undefined;
  if (leading) return withSecond(leading, cursor.around('and|or #', sum));
  const rounding = cursor.around(',? (? # )?', () => cursor.choose(ROUNDINGS));
  if (rounding) return operation(rounding, first);
  const choice = cursor.attempt(() => {
    const second = cursor.around(',? or #', sum);
    const extreme = cursor.around(',? (? whichever_is|if_that_is|if # )?', () => cursor.choose(EXTREMES));
    return withSecond(extreme, second);
  });
  const clamp = (): Term | undefined => withSecond(cursor.choose(CLAMPS), cursor.around('.? of? #', sum));
  return choice ?? cursor.around(',? (? but|to_a|with_a? # )?', clamp) ?? first;
}

function tooLong(line: TextLine): Fault {
  return wrongLine(line, `is over the limit of ${LONGEST_FORMULA} characters in a formula.`);
}

/** The longest formula that comes next. */
export function formulaAt(cursor: TokenCursor, line: TextLine, scope: Scope): Formula | undefined {
  const start = cursor.at;
  const term = cursor.attempt(() => (scope.inWords ? wordedSumAt : sumAt)(cursor, scope));
  if (cursor.slice(start, cursor.at).length > LONGEST_FORMULA) throw tooLong(line);
  return term === undefined ? undefined : formulaOf(term, line);
}

/** Reads a text that is one formula. One that is written in words is refused, with the formula that it seems to mean. */
export function readFormula(text: string, line: TextLine, scope: Scope): Formula {
  const [cursor, worded] = [formulaCursor(text), formulaCursor(text)];
  const formula = formulaAt(cursor, line, scope);
  if (formula && cursor.isDone) return formula;
  const meant = formulaAt(worded, line, { ...scope, inWords: true });
  if (!meant || !worded.isDone) throw formulaFault(worded, line, scope);
  throw shouldRead(line, 'needs its formula written as arithmetic.', changed(line, text, formulaText(meant.term)));
}

/** The first word that a cursor could not read, unless it is one that formulas have. */
export function strayWord(cursor: TokenCursor, scope: Scope): string | undefined {
  for (cursor.at = Math.max(cursor.at, cursor.furthest); cursor.next; ) {
    if (variableAt(cursor, scope) || cursor.choose(FUNCTIONS)) continue;
    if (cursor.next.kind === 'word') return cursor.next.text;
    cursor.at++;
  }
  return undefined;
}

/** Says why a cursor could not read a formula to its end. */
export function formulaFault(cursor: TokenCursor, line: TextLine, scope: Scope, advice = ADVICE): Fault {
  const word = strayWord(cursor, scope);
  if (cursor.text.length > LONGEST_FORMULA) return tooLong(line);
  if (!word) return wrongLine(line, `cannot be read. ${advice}`);
  const wrong = (problem: string, instead: string): Fault => wrongWord(line, word, problem, [], instead);
  if (cursor.sees('mod|modifier')) return wrong('follows a word that has no modifier.', 'Only an ability has one.');
  if (cursor.sees('base')) return wrong('needs a base.', 'Add a line such as “based on: slots”.');
  if (cursor.sees('capacity'))
    return wrong(
      'can be used only in a status, since a capacity cannot depend on itself.',
      'For the capacity of a base, write “base”.',
    );
  if (cursor.sees('weight')) return wrong('can be used only in a cost.', 'Put that under “costs”.');
  const names = [...Object.keys(SCORES), ...Object.values(FUNCTIONS), 'mod|modifier'].flatMap((each) =>
    each.split('|'),
  );
  const known = [...abilities, ...scope.variables, ...scope.settings, ...scope.values.keys(), ...names];
  const own = `For a number of your own, list it under “values”, or add “settings: ${word.toLowerCase()}” if each character gives it.`;
  return wrongWord(line, word, 'is not known.', known, `${advice} ${own}`);
}
