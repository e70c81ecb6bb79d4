import * as v from 'valibot';
import { oneOf } from '../basics/text.js';
import {
  type Item,
  type ItemKind,
  itemKinds,
  type Limit,
  type PackedItem,
  type WeaponProperty,
  weaponProperties,
} from '../catalogue/item.js';
import { keyOf } from '../catalogue/words.js';
import { limits } from '../model/limits.js';
import { readItems, splitList } from '../read/resolve/fragments.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { isMap, listSchema, scalar } from '../settings/schemas.js';
import { parseFlag } from '../settings/setting-reader.js';
import { type Counting, MOST_CONTENTS, readContents, readCosts, readLimit, readMeasure } from './figures.js';

/** An item's fields, checked. */
export interface ItemFields {
  name?: string;
  aliases?: readonly string[];
  countsAs?: Item;
  kind?: ItemKind;
  weight?: number;
  price?: number;
  properties?: readonly WeaponProperty[];
  magic?: boolean;
  attunement?: boolean;
  cost?: Readonly<Record<string, number>>;
  contents?: readonly PackedItem[];
  holds?: Limit;
  limit?: Limit;
  bundle?: number;
  tags?: readonly string[];
}

export type ItemField = keyof ItemFields;
type Checks = { [Name in ItemField]-?: [expected: string, schema: v.GenericSchema<unknown, ItemFields[Name]>] };

export const LONGEST_TEXT = 200;
/** The longest value in a list, such as an item with its details. */
const LONGEST_PART = 500;

/** Each field's schema, with the words that describe a valid value in an error message. */
export function checksFor(lexicon: () => Lexicon, systems: readonly Counting[]): Checks {
  const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
  const word = scalar(LONGEST_TEXT);
  const figure = v.pipe(v.number(), v.minValue(0), v.maxValue(limits.quantity));
  /** A list, or one text with commas. */
  const texts = (most: number): v.GenericSchema<unknown, string[]> =>
    v.pipe(
      v.unknown(),
      v.transform((value) =>
        typeof value === 'string' ? splitList(value.replace(/^\[(.*)\]$|^\{(.*)\}$/, '$1$2')) : value,
      ),
      listSchema(v.pipe(v.string(), v.maxLength(LONGEST_PART)), most),
    );
  const measure = (kind: 'pounds' | 'price') =>
    v.union([
      figure,
      v.pipe(
        text,
        v.transform((typed) => readMeasure(kind, typed, lexicon())),
        figure,
      ),
    ]);
  const among = <T extends string>(choices: readonly T[]) =>
    v.pipe(
      word,
      v.transform((typed) => choices.find((choice) => keyOf(choice) === keyOf(typed))),
      v.picklist(choices),
    );
  const limit = v.pipe(
    word,
    v.transform((typed) => readLimit(typed, lexicon())),
  );
  const tags = [...new Set([...lexicon().tags, 'bulky', 'fairly bulky', 'very bulky'])];
  const flag = v.pipe(word, v.transform(parseFlag));
  const costs = v.union([
    v.pipe(
      texts(100),
      v.transform((parts) => parts.flatMap((part) => readCosts(part, lexicon()))),
    ),
    v.pipe(
      v.custom<object>(isMap),
      v.transform((map) => Object.entries(map)),
    ),
  ]);
  const ids = systems.map(({ id }) => id);
  return {
    name: [
      'some text',
      v.pipe(
        text,
        v.trim(),
        v.check((name) => keyOf(name) !== ''),
      ),
    ],
    aliases: [
      'a list of names',
      v.pipe(
        texts(limits.items),
        v.transform((names) => [...new Set(names)].filter((name) => name.length <= LONGEST_TEXT && keyOf(name))),
      ),
    ],
    countsAs: [
      'the name of a known item',
      v.pipe(
        text,
        v.transform((name) => readItems(name, lexicon())[0]?.item),
      ),
    ],
    kind: [oneOf(itemKinds), among(itemKinds)],
    weight: ['a weight of 0 or more, such as 2 or “1.5 kg”', measure('pounds')],
    price: [
      `a price${lexicon().catalogue.money ? ' in the money of this document' : ''}, such as “25 ${lexicon().catalogue.mainCoin.name}”`,
      measure('price'),
    ],
    properties: [
      `any of ${oneOf(weaponProperties)}`,
      v.pipe(texts(20) as v.GenericSchema, listSchema(among(weaponProperties), 20)),
    ],
    bundle: [
      'a number of pieces, such as 20',
      v.pipe(word, v.transform(Number), v.integer(), v.minValue(1), v.maxValue(limits.quantity)),
    ],
    magic: ['yes or no', flag],
    attunement: ['yes or no', flag],
    cost: [
      `a cost of 0 or more in ${oneOf(ids)}, such as “2 slots”`,
      v.pipe(
        costs,
        v.array(v.tuple([v.picklist(ids), figure])),
        v.nonEmpty(),
        v.transform((pairs) => Object.fromEntries(pairs)),
      ),
    ],
    contents: [
      'a list of known items, such as “5 torches, rope”',
      v.pipe(
        texts(MOST_CONTENTS),
        v.transform((parts) => readContents(parts, lexicon())),
      ),
    ],
    holds: ['a weight or a cost, such as “500 lb” or “10 slots”', limit],
    limit: ['a weight or a cost, such as “20 lb” or “10 slots”', limit],
    tags: [`any of ${oneOf(tags)}`, v.pipe(texts(20) as v.GenericSchema, listSchema(among(tags), 20))],
  };
}
