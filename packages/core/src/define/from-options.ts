import { isMap, settingText } from '../settings/schemas.js';
import type { Draft } from './drafts.js';
import { MOST_WORDS } from './systems/limits.js';
import type { TextLine } from './systems/outline.js';

/** Only this many fields are checked. No valid item has so many, so an item with more still gets an error. */
const MOST_FIELDS = 30;

/**
 * Converts a `money` option to the lines of `define money`. YAML parses a list entry that has a colon as a map, so
 * accept that too.
 */
export function moneyLines(money: unknown): TextLine[] {
  if (money === undefined || money === null) return [];
  const textsOf = (part: unknown): string[] =>
    isMap(part)
      ? Object.entries(part)
          .slice(0, MOST_WORDS + 1)
          .map(([names, worth]) => `${names}: ${settingText(worth) ?? ''}`)
      : [settingText(part) ?? ''];
  const texts = [money]
    .flat()
    .slice(0, MOST_WORDS + 1)
    .flatMap(textsOf);
  return [{ text: 'money', children: texts.map((text) => ({ text, children: [] })) }];
}

/** The definitions in an `items` option: a list, or a map from each name to its fields. */
export function itemDrafts(items: unknown): Draft[] {
  // Cache by value, since YAML aliases let any number of items share one map.
  const listed = new Map<object, Array<[string, unknown]>>();
  const fieldsOf = (value: unknown): Array<[string, unknown]> => {
    if (!isMap(value)) return [[typeof value === 'number' ? 'weight' : 'countsAs', value]];
    const fields = listed.get(value) ?? Object.entries(value).slice(0, MOST_FIELDS);
    listed.set(value, fields);
    return fields;
  };
  if (items === undefined || items === null) return [];
  if (!isMap(items)) return [items].flat().map((item) => ({ fields: new Map(fieldsOf(item)) }));
  return Object.entries(items).map(([name, item]) => ({ fields: new Map([['name', name], ...fieldsOf(item)]) }));
}
