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
function itemOf(spellings: string, facts: Partial<Item>): Item & Record<keyof Item, unknown> {
  const names = spellings.split(/\|\s*/);
  const name = names[0] as string;
  const id = idOf(name);
  return {
    id,
    baseId: facts.baseId || id,
    name,
    aliases: names.slice(1),
    base: facts.base || name,
    kind: facts.kind ?? 'gear',
    pounds: facts.pounds ?? 0,
    price: facts.price,
    estimated: facts.estimated,
    unweighed: facts.unweighed,
    properties: facts.properties,
    category: facts.category,
    barding: facts.barding,
    wornOn: facts.wornOn,
    magic: facts.magic,
    attunement: facts.attunement,
    bundle: facts.bundle,
    bagged: facts.bagged,
    feet: facts.feet,
    daily: facts.daily,
    holds: facts.holds,
    copper: facts.copper,
    limit: facts.limit,
    singular: facts.singular,
    tags: facts.tags,
    contents: facts.contents,
    costs: facts.costs,
    vague: facts.vague,
    generic: facts.generic,
  };
}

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
      const model = { contents, ...inherited, ...facts };
      for (const spellings of names.trim().split(/;\s*/)) {
        const item = itemOf(spellings, model);
        items.set(item.name, item);
      }
    }
  }
  return [...items.values()];
}
