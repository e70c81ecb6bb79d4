import { isMap } from '../settings/schemas.js';
import type { Draft } from './drafts.js';

/** No item has this many fields, so checking only the first so many still finds a mistake. */
const MOST_FIELDS = 30;

/** The definitions in an `items` option: a list, or a map from each name to its fields. */
export function itemDrafts(items: unknown): Draft[] {
  // With YAML's aliases any number of items can share one map.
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
