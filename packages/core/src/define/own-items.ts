import { Catalogue } from '../catalogue/catalogue.js';
import type { Item } from '../catalogue/item.js';
import { keyOf } from '../catalogue/words.js';

/** An item's latest definition, and all the names that its definitions have given it. */
interface History {
  latest: Item;
  names: Set<string>;
}

/**
 * The catalogue while definitions are being read. Each of an item's names points to a shared history, which holds its
 * latest form. Redefining an item therefore does not have to update each name.
 */
export class OwnItems extends Catalogue {
  readonly #histories = new Map<Item, History>();
  /** In the order in which they were last defined, since the last item to claim a name keeps it. */
  readonly #defined = new Set<History>();

  constructor(private readonly builtIn: Catalogue) {
    super(builtIn);
  }

  override get(key: string): Item | undefined {
    const item = super.get(key);
    return item && (this.#histories.get(item)?.latest ?? item);
  }

  define(item: Item, names: readonly string[], replaced: Item | undefined): void {
    const history = (replaced && this.#histories.get(replaced)) ?? { latest: item, names: new Set(replaced?.aliases) };
    history.latest = { ...item, aliases: names };
    for (const name of names) history.names.add(name);
    for (const form of [replaced, history.latest]) if (form) this.#histories.set(form, history);
    this.#defined.delete(history);
    this.#defined.add(history);
    this.add(history.latest);
  }

  /** The catalogue that blocks are read with. Nothing is added to it afterwards. */
  finish(complete: (item: Item) => Item): Catalogue {
    const catalogue = new Catalogue(this.builtIn);
    // If the author defined an alias as a separate item, remove that alias from the catalogue item that they also
    // changed.
    const taken = new Set([...this.#defined].map(({ latest }) => keyOf(latest.name)));
    for (const { latest, names } of this.#defined) {
      const usual = this.builtIn.get(keyOf(latest.name));
      const isLost = (name: string): boolean =>
        usual?.aliases.includes(name) === true && keyOf(name) !== keyOf(latest.name) && taken.has(keyOf(name));
      catalogue.add(complete({ ...latest, aliases: [...names].filter((name) => !isLost(name)) }));
    }
    return catalogue;
  }
}
