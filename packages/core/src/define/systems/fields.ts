import { LETTERS, oneOf } from '../../basics/text.js';
import { idOf } from '../../catalogue/item.js';
import { keyOf, pluralOf } from '../../catalogue/words.js';
import { houseRulesOf } from '../../model/house-rules.js';
import type { System } from '../../model/system.js';
import { poundsInUnit } from '../../read/resolve/fragments.js';
import type { Fault } from '../fault.js';
import { LONGEST_LINE, MOST_WORDS } from './limits.js';
import { isAsTyped, shouldRead, split, type TextLine, wrongLine, wrongWord } from './outline.js';

/** The fields that may have lines under them. */
const LISTS = ['rules', 'tags', 'settings', 'values', 'capacity', 'counts', 'costs', 'statuses', 'at least'] as const;
const FIELDS = ['name', 'based on', 'unit', ...LISTS] as const;
type Field = (typeof FIELDS)[number];

/** Each field's line. Those of `LISTS` have all their values as children. */
export type Fields = Partial<Record<Field, TextLine>>;

/** The field that a key names. */
export function fieldNamed(key: string): Field | undefined {
  const typed = keyOf(key.replace(/^statuse?s?$/i, 'statuses').replace(/^base$/i, 'based on'));
  return FIELDS.find((name) => keyOf(name) === typed);
}

export function isListField(field: Field | undefined): boolean {
  return LISTS.some((list) => list === field);
}

export function readFields(lines: readonly TextLine[]): Fields {
  const fields: Fields = {};
  /** The lines of a `costs:` or `statuses:` that has nothing indented under it, as with a YAML list. */
  let open: TextLine[] | undefined;
  for (const line of lines) {
    const [key, value] = split(line);
    const field = fieldNamed(key);
    if (field) {
      open = addField(fields, field, line, value);
      continue;
    }
    if (!open) throw notAField(line, key);
    checkShape(line, open === fields.values?.children ? 1 : 0);
    open.push(line);
  }
  if (fields.capacity && !fields.capacity.children[0]) throw wrongLine(fields.capacity, 'needs a value after a colon.');
  return fields;
}

/** Returns the field's lines if it is a list with none yet, so that those which follow can be added. */
function addField(fields: Fields, field: Field, line: TextLine, value: string): TextLine[] | undefined {
  const isList = isListField(field);
  checkShape(line, field === 'values' ? 2 : Number(isList));
  if (fields[field]) throw wrongLine(line, `gives “${field}” a second time. Remove one.`);
  if (!isList && value === '') throw wrongLine(line, 'needs a value after a colon.');
  const children = isList ? childrenOf(field, line, value) : [];
  fields[field] = { ...line, children };
  return isList && children.length === 0 ? children : undefined;
}

/** Checks the length of a line and of those under it, which may go `depth` levels deep. */
function checkShape(line: TextLine, depth: number): void {
  if (depth < 0) throw wrongLine(line, 'is indented under a line that cannot have lines under it. Indent it less.');
  if (line.text.length > LONGEST_LINE) throw wrongLine(line, `is over the limit of ${LONGEST_LINE} characters.`);
  for (const child of line.children) checkShape(child, depth - 1);
}

/** A field's values, from its own line and from those under it. */
function childrenOf(field: Field, line: TextLine, value: string): TextLine[] {
  if (field !== 'capacity') return [...inline(line, value), ...line.children];
  // A formula on the field's own line is for anyone that no line under it matches.
  const own = value.includes(':') ? inline(line, value) : value ? [{ ...line, children: [] }] : [];
  return [...line.children, ...own];
}

function notAField(line: TextLine, key: string): Fault {
  const [, name, value] = /^(based on|at least|[a-z]+)(?: ?= ?| - | is | )([^:]+)$/i.exec(line.text) ?? [];
  if (FIELDS.some((field) => field === name?.toLowerCase()))
    return shouldRead(line, 'needs a colon.', `${name}: ${value}`);
  const [, score] = /^\w+ by (.+)$/i.exec(key) ?? [];
  if (score)
    return wrongLine(
      line,
      `is a table. Put it under “values:” as “limit by ${score}:”, and then write “capacity: limit”.`,
    );
  const advice = `Use ${oneOf(FIELDS)}, and put what things cost under “costs:”.`;
  return wrongWord(line, key, 'is not a field.', OTHER_NAMES.get(keyOf(key)) ?? FIELDS, advice);
}

/** Other names that authors use for the fields, by key. */
const OTHER_NAMES: ReadonlyMap<string, Field> = new Map([
  ...['slot', 'limit', 'max', 'maximum', 'carryingcapacity'].map((key) => [key, 'capacity'] as const),
  ...['item', 'weight', 'size'].map((key) => [key, 'costs'] as const),
  ...['penalty', 'level', 'tier', 'band', 'threshold', 'effect'].map((key) => [key, 'statuses'] as const),
  ...['table', 'constant', 'variable', 'number'].map((key) => [key, 'values'] as const),
  ...['extend', 'like'].map((key) => [key, 'based on'] as const),
]);

/** Splits a list written on one line, as in `costs: coins: 0` or `costs: { coins: 0, rope: 1 }`, into lines. */
export function inline(line: TextLine, value: string): TextLine[] {
  const texts: string[] = [];
  // A piece with no colon yet, or with an unclosed brace, continues in the next piece.
  const isUnfinished = (text: string): boolean => !text.includes(':') || /\{[^}]*$/.test(text);
  for (const part of value.replace(/^\{(.*)\}$/, '$1').split(/(?=[,;][^,;:]+:)/)) {
    if (texts[0] !== undefined && isUnfinished(texts.at(-1) as string)) texts.push(texts.pop() + part);
    else if (part.trim()) texts.push(part.replace(/^[,;]/, '').trim());
  }
  let end = line.text.indexOf(':');
  return texts.map((text) => {
    const start = line.text.indexOf(text, end);
    if (!line.at || !isAsTyped(line) || start < 0) return { text, at: line.at, children: [] };
    end = start + text.length;
    return { text, at: { ...line.at, column: line.at.column + start, endColumn: line.at.column + end }, children: [] };
  });
}

/** The names under `tags` or `settings`, each with the description that follows its colon, if it has one. */
export function readWords(field: TextLine | undefined, isTaken: (word: string) => boolean): Record<string, string> {
  const words = (field?.children ?? []).flatMap((line) => {
    const [names, description] = split(line);
    if (/^[\d.+-]+$/.test(description))
      throw shouldRead(
        line,
        'cannot have a figure here. A tag has its cost under “costs”, and a setting is 0 until a block gives it.',
        names,
      );
    return names
      .toLowerCase()
      .replace(/[[\]()"'.]/g, '')
      .split(/[,;]| and /)
      .map((word) => word.trim())
      .filter(Boolean)
      .map((word) => {
        if (!WORD.test(word))
          throw wrongWord(
            line,
            word,
            'is not a name.',
            [],
            'Use up to three words of letters, with a comma between names.',
          );
        if (isTaken(word))
          throw wrongWord(line, word, 'already means something else.', [], 'Remove it, or call it something else.');
        return [word, description] as const;
      });
  });
  if (field && words.length > MOST_WORDS) throw wrongLine(field, `is over the limit of ${MOST_WORDS} names.`);
  return Object.fromEntries(words);
}

/** The house rules that are always in force: the base's, and those under `rules`. */
export function readHouseRules(field: TextLine | undefined, base: System | undefined): string[] {
  const choices = Object.keys(houseRulesOf(base ?? {}));
  const own = (field?.children ?? []).flatMap((line) =>
    (line.text.match(/[^\s,;"'[\]][^,;"'[\]]*/g) ?? []).map((typed) => {
      const rule = idOf(typed).replace('itemized', 'itemised');
      if (choices.includes(rule)) return rule;
      throw wrongWord(line, typed, 'is not a house rule of this system.', choices, `Use ${oneOf(choices)}.`);
    }),
  );
  return [...(base?.rules ?? []), ...own];
}

const WORD = new RegExp(`^[${LETTERS}]+(?:[ -][${LETTERS}]+){0,2}$`);

/** Reads a unit's name. One form is enough (`slot` or `slots`), unless the plural is irregular: `tooth, teeth`. */
export function readUnit(line: TextLine): System['unit'] {
  const words = split(line)[1]
    .toLowerCase()
    .replace(/[{}.]|\b(?:one|many):/g, '')
    .split(/[,/;]/)
    .map((word) => word.trim());
  const [word = '', many] = words;
  if (words.length > 2 || !words.every((each) => /^[^\d()]{1,30}$/.test(each)))
    throw wrongLine(line, 'must be one word with no number, such as “slot”.');
  if (poundsInUnit(word) === 1) return { one: 'lb', many: 'lb' };
  if (many) return { one: word, many };
  if (/^(?:kg|oz|cn|st|stone|bulk|enc|encumbrance|weight)$/.test(word)) return { one: word, many: word };
  return pluralOf(word);
}

/** The pounds in one of a unit, if it is a weight. */
export function poundsPerUnit(word: string): number | undefined {
  return /^(?:st|stones?)$/.test(word) ? 14 : poundsInUnit(word);
}
