// An item of an inventory that is given as an object: its fields, and their checks.
import * as v from 'valibot';
import { oneOf, quote } from '../basics/text.js';
import { type Material, materials } from '../catalogue/data/vocabulary.js';
import { nearest } from '../catalogue/suggest.js';
import type { Bulk, Place } from '../model/entry.js';
import { limits } from '../model/limits.js';
import { isMap, parsed } from '../settings/schemas.js';

export interface ItemInput {
  /**
   * A fact that another field gives is not also read from the name. Without `quantity`, the name may contain a count.
   */
  name: string;
  /** @default 1 */
  quantity?: number;
  /** The weight of one, in place of the catalogue's. */
  pounds?: number;
  /** The worth of one in gold pieces, in place of the list price. */
  price?: number;
  /** The cost of one, by system id. */
  costs?: Readonly<Record<string, number>>;
  place?: Place | 'dropped';
  material?: Material;
  magic?: boolean;
  attunement?: boolean;
  /** @default true */
  proficient?: boolean;
  tiny?: boolean;
  bulk?: Bulk;
  fill?: 'full' | 'empty';
  /** Advice never says to leave it. */
  keep?: boolean;
  contents?: ReadonlyArray<string | ItemInput>;
}

type Field = readonly [schema: v.GenericSchema, expected: string];

export function fieldsOfItem(): Readonly<Record<keyof ItemInput, Field>> {
  const figure = v.pipe(v.number(), v.minValue(0));
  const amount: Field = [figure, 'a number, 0 or more'];
  const flag: Field = [v.boolean(), 'true or false'];
  const choice = (...choices: string[]): Field => [v.picklist(choices), oneOf(choices)];
  return {
    name: [v.pipe(v.string(), v.maxLength(limits.lineLength)), 'some text'],
    quantity: amount,
    pounds: amount,
    price: amount,
    costs: [
      v.custom(
        (costs) => isMap(costs) && Object.values(costs).every((cost) => cost === undefined || v.is(figure, cost)),
      ),
      'numbers, 0 or more, by system id',
    ],
    place: choice('worn', 'easy-access', 'stored', 'dropped'),
    material: choice(...materials),
    magic: flag,
    attunement: flag,
    proficient: flag,
    tiny: flag,
    bulk: choice('fairly bulky', 'bulky', 'very bulky'),
    fill: choice('full', 'empty'),
    keep: flag,
    contents: [v.custom(Array.isArray), 'a list of items'],
  };
}

/** Likely wrong names for fields. They are reported, since ignoring one would give a wrong total. */
const MEANT: Readonly<Record<string, keyof ItemInput>> = {
  weight: 'pounds',
  lb: 'pounds',
  lbs: 'pounds',
  qty: 'quantity',
  count: 'quantity',
  amount: 'quantity',
  cost: 'costs',
  items: 'contents',
  location: 'place',
  attuned: 'attunement',
};

export function faultInItem(input: unknown, fields: ReturnType<typeof fieldsOfItem>): string | undefined {
  const given: Record<string, unknown> = Object(input);
  const { name } = given;
  if (typeof name !== 'string' || name.trim() === '') return 'An item has no “name”. Give it one.';
  for (const [key, value] of Object.entries(given)) {
    if (isUnset(key, value)) continue;
    const [schema, expected] = Object.hasOwn(fields, key) ? fields[key as keyof ItemInput] : [];
    if (schema && parsed(schema, value) === undefined) return `The “${key}” of ${quote(name)} must be ${expected}.`;
    // Unknown fields, such as a caller's own id, are allowed unless they look like a mistake for one of ours.
    const meant = schema ? undefined : fieldMeantBy(key.toLowerCase(), Object.keys(fields));
    if (meant && given[meant] === undefined)
      return `“${key}” is not a field of ${quote(name)}. Did you mean “${meant}”?`;
  }
  return undefined;
}

/** Returns the field that an unknown key is probably a synonym or a typo for. */
function fieldMeantBy(key: string, fields: string[]): string | undefined {
  return Object.hasOwn(MEANT, key) ? MEANT[key] : nearest(key, fields);
}

/** A null counts as unset, except for a quantity or a weight, where ignoring it could give a wrong total. */
function isUnset(key: string, value: unknown): boolean {
  return value === undefined || (value === null && key !== 'quantity' && key !== 'pounds');
}
