import { Catalogue } from './catalogue.js';
import { itemsOfEdition } from './editions.js';
import type { Edition, Item } from './item.js';
import { keyOf } from './words.js';

/** One of a document's own coins. */
export interface Coin {
  one: string;
  many: string;
  /** All its names, including signs such as `£`. */
  names: readonly string[];
  /** Its value, measured in the document's first coin. */
  worth: number;
  /** The id of the standard coin that it is, if it is one: `gp`. */
  standard?: string;
}

/** The latest catalogue of each edition is cached, since an editor asks for it at every keystroke. */
const cached = new Map<Edition, { key: string; catalogue: Catalogue }>();

/** The built-in items with no list prices, and with a document's own coins. */
export function catalogueWithMoney(edition: Edition, coins: readonly Coin[]): Catalogue {
  const key = JSON.stringify(coins);
  const last = cached.get(edition);
  if (last?.key === key) return last.catalogue;
  const items = itemsOfEdition(edition);
  // Packs hold references to these objects, so change them in place. A plain “coin” is worth one of the first coin.
  for (const item of items) Object.assign(item, { price: item.id === 'coin' ? 1 : undefined });
  const { pounds } = items.find(({ id }) => id === 'coin') as Item;
  const gold = coins.find(({ standard }) => standard === 'gp')?.worth;
  const own = coins.map(({ one, many, names, worth, standard }): Item => {
    const usual = items.find(({ id }) => id === standard);
    const id = standard ?? `coin-${one.toLowerCase().replace(/\W+/g, '-')}`;
    const aliases = [...(usual ? [usual.name, ...usual.aliases] : []), ...names.filter(keyOf)];
    const copper = gold && (100 * worth) / gold;
    return {
      id,
      baseId: id,
      name: many,
      singular: one,
      base: many,
      aliases,
      kind: 'coin',
      pounds,
      price: worth,
      copper,
    };
  });
  const named = new Map(
    coins.flatMap(({ names }, index) => names.map((name) => [keyOf(name) || name, own[index] as Item] as const)),
  );
  const catalogue = new Catalogue(undefined, named);
  // Add the names that the author typed last, so that their `s` means shilling even if they define `sp` after it.
  for (const item of [...items, ...own]) catalogue.add(item);
  for (const [name, item] of named) catalogue.addKey(name, item);
  cached.set(edition, { key, catalogue });
  return catalogue;
}
