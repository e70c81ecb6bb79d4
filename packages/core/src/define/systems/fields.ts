import { oneOf } from '../../basics/text.js';
import { keyOf } from '../../catalogue/words.js';
import type { System } from '../../model/system.js';
import { poundsIn as poundsInUnit } from '../../read/resolve/fragments.js';
import { LONGEST_LINE } from './limits.js';
import { type Line, split, wrongLine, wrongWord } from './outline.js';

const FIELDS = ['name', 'based on', 'unit', 'capacity', 'costs', 'statuses'] as const;
type Field = (typeof FIELDS)[number];

/** Each field's line. Those of `costs` and `statuses` have their own lines as children. */
export type Fields = Partial<Record<Field, Line>>;

export function readFields(lines: readonly Line[]): Fields {
  const fields: Fields = {};
  /** The lines of a `costs:` or `statuses:` that has nothing indented under it, as with a YAML list. */
  let open: Line[] | undefined;
  for (const line of lines) {
    const [key, value] = split(line);
    const field = FIELDS.find(
      (name) => keyOf(name) === keyOf(key.replace(/^statuse?s?$/i, 'statuses').replace(/^base$/i, 'based on')),
    );
    const isList = field === 'costs' || field === 'statuses';
    const tooDeep = isList ? line.children.flatMap(({ children }) => children)[0] : line.children[0];
    if (tooDeep) throw wrongLine(tooDeep, 'is indented under a line that takes nothing there. Indent it less.');
    for (const part of [line, ...line.children])
      if (part.text.length > LONGEST_LINE) throw wrongLine(part, `is over the limit of ${LONGEST_LINE} characters.`);

    if (!field) {
      const advice = `Use ${oneOf(FIELDS)}, and put what things cost under “costs:”.`;
      if (!open) throw wrongWord(line, key, 'is not a field.', FIELDS, advice);
      open.push(line);
    } else if (fields[field]) throw wrongLine(line, `gives “${field}” a second time. Remove one.`);
    else if (isList) {
      const children = [...inline(line, value), ...line.children];
      open = children.length === 0 ? children : undefined;
      fields[field] = { ...line, children };
    } else if (value === '') throw wrongLine(line, 'needs a value after a colon.');
    else [fields[field], open] = [line, undefined];
  }
  return fields;
}

/** `costs: coins: 0`, or `costs: { coins: 0, rope: 1 }`. */
function inline({ at }: Line, value: string): Line[] {
  const lines: Line[] = [];
  for (const part of value.replace(/^\{(.*)\}$/, '$1').split(/(?=[,;][^,;:]+:)/)) {
    const last = lines.at(-1);
    if (last && !last.text.includes(':')) last.text += part;
    else if (part.trim()) lines.push({ text: part.replace(/^[,;]/, '').trim(), at, children: [] });
  }
  return lines;
}

/** `slot` or `slots`, or both where the plural is odd: `tooth, teeth`. */
export function readUnit(line: Line): System['unit'] {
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
  const one = word.replace(/ies$/, 'y').replace(/(?<=ch|sh|x|ss)es$|(?<![su])s$/, '');
  return {
    one,
    many: /[^aeiou]y$/.test(one) ? `${one.slice(0, -1)}ies` : /(?:ch|sh|x|s)$/.test(one) ? `${one}es` : `${one}s`,
  };
}

/** The pounds in one of a unit, if it is a weight. */
export function poundsIn(word: string): number | undefined {
  return /^(?:st|stones?)$/.test(word) ? 14 : poundsInUnit(word);
}
