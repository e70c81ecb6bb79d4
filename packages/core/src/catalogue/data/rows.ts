import { type Item, idOf } from '../item.js';

export interface RowFacts extends Partial<Omit<Item, 'id' | 'name' | 'aliases' | 'contents'>> {
  /** An earlier item, whose facts this one starts from. */
  as?: string;
  /** Earlier items, as `10 Torch; Tinderbox`. */
  packed?: string;
}

/**
 * Names, and the weight of one in pounds (or other facts). In the names, `;` separates items that share
 * their facts, and `|` separates one item's name from its aliases.
 */
export type ItemRow = readonly [names: string, pounds: number | RowFacts, facts?: RowFacts];

export interface Group {
  facts: RowFacts;
  rows: readonly ItemRow[];
}

export function group(facts: RowFacts, ...rows: ItemRow[]): Group {
  return { facts, rows };
}

/** Every field is present, even if undefined, because V8 is slow to read objects of many different shapes. */
const BLANK: Item & Record<keyof Item, unknown> = {
  id: '',
  baseId: '',
  name: '',
  aliases: [],
  base: '',
  kind: 'gear',
  pounds: 0,
  price: undefined,
  estimated: undefined,
  unweighed: undefined,
  properties: undefined,
  category: undefined,
  barding: undefined,
  wornOn: undefined,
  magic: undefined,
  attunement: undefined,
  bundle: undefined,
  bagged: undefined,
  feet: undefined,
  daily: undefined,
  holds: undefined,
  copper: undefined,
  limit: undefined,
  singular: undefined,
  tags: undefined,
  contents: undefined,
  costs: undefined,
  vague: undefined,
  generic: undefined,
};

export function itemsOf(groups: readonly Group[]): Item[] {
  const items = new Map<string, Item>();
  const earlier = (name: string): Item => {
    const item = items.get(name);
    if (!item) throw new Error(`The catalogue refers to ${name} before it defines it`);
    return item;
  };
  for (const { facts: shared, rows } of groups) {
    for (const [names, pounds, own] of rows) {
      const { as, packed, ...facts }: RowFacts = {
        ...shared,
        ...(typeof pounds === 'number' ? { pounds } : pounds),
        ...own,
      };
      const inherited = as ? { ...earlier(as), vague: undefined, generic: undefined } : undefined;
      const contents = packed?.split(/;\s+/).map((part) => {
        const [, quantity = '1', name = part] = /^(\d+) (.*)/.exec(part) ?? [];
        return { item: earlier(name), quantity: Number(quantity) };
      });
      const model = { ...BLANK, contents, ...inherited, ...facts };
      for (const spellings of names.trim().split(/;\s*/)) {
        const [name = '', ...aliases] = spellings.split(/\|\s*/);
        const id = idOf(name);
        items.set(name, { ...model, id, baseId: model.baseId || id, name, aliases, base: model.base || name });
      }
    }
  }
  return [...items.values()];
}
