import { oneOf } from '../basics/text.js';
import { itemsOfEdition } from './editions.js';
import { type Edition, editions, type Item } from './item.js';
import { keyOf } from './words.js';

/** Maps the key of every name and alias to its item. An item hides any of the same name in the parent catalogue. */
export class Catalogue {
  readonly #items = new Map<string, Item>();
  readonly #fingerprints = new Set<number>();
  readonly #parent: Catalogue | undefined;
  #awkward: Array<[name: string, item: Item]> | undefined;
  /** The document's own coins by the key of each name or sign, the first coin first. Undefined for the standard money. */
  readonly money: ReadonlyMap<string, Item> | undefined;

  constructor(parent?: Catalogue, money = parent?.money) {
    this.#parent = parent;
    this.money = money;
  }

  /** The coin that prices and worth are in. */
  get mainCoin(): Item {
    return (this.money?.values().next().value ?? this.get('gp')) as Item;
  }

  add(item: Item): void {
    this.addKey(keyOf(item.name), item);
    if (item.name.includes(',')) this.#addName(item.name, item);
    for (const alias of item.aliases) this.#addName(alias, item);
  }

  /** The comma stays in the key of `Case, crossbow bolt`, which marks it as one name and not two. */
  #addName(name: string, item: Item): void {
    this.addKey(name.includes(',') ? name.split(',').map(keyOf).join(',') : keyOf(name), item);
  }

  addKey(key: string, item: Item): void {
    this.#items.set(key, item);
    this.#awkward = undefined;
    this.#fingerprints.add(fingerprintOf(key, key, key.length));
  }

  /** A quick test, by length and first and last letter, of whether a key may exist. It avoids most string joins. */
  mayHave(first: string, last: string, length: number): boolean {
    return (
      this.#fingerprints.has(fingerprintOf(first, last, length)) || this.#parent?.mayHave(first, last, length) === true
    );
  }

  /** The item whose key is these parts, run together. */
  joining(first: string, link: string, last: string): Item | undefined {
    const mayHave = this.mayHave(
      first || link || last,
      last || link || first,
      first.length + link.length + last.length,
    );
    return mayHave ? this.get(first + link + last) : undefined;
  }

  get(key: string): Item | undefined {
    return this.#items.get(key) ?? this.#parent?.get(key);
  }

  /** Whether the author defined this name. If so, it always means their item. */
  isOwn(key: string): boolean {
    return this.#parent !== undefined && (this.#items.has(key) || this.#parent.isOwn(key));
  }

  /** The items that the author defined. */
  ownItems(): Item[] {
    return this.#parent ? [...this.#parent.ownItems(), ...new Set(this.#items.values())] : [];
  }

  /** The built-in catalogue at the end of the chain of parents. */
  get root(): Catalogue {
    return this.#parent?.root ?? this;
  }

  /**
   * Returns the names that must not be split: built-in names with a separator or a number, and the author's names with
   * any character that is not a letter.
   */
  awkwardNames(): Array<[name: string, item: Item]> {
    const awkward = this.#parent ? /[^a-z]/i : /[\d,]| (?:and|or|per) |Two|Three|Nine/;
    this.#awkward ??= [...new Set(this.#items.values())].flatMap((item) =>
      [item.name, ...item.aliases].filter((name) => awkward.test(name)).map((name): [string, Item] => [name, item]),
    );
    return [...(this.#parent?.awkwardNames() ?? []), ...this.#awkward];
  }

  keys(): string[] {
    return [...this.#items.keys(), ...(this.#parent?.keys() ?? [])];
  }
}

/** A key's length and its first and last letters, packed into one number. */
function fingerprintOf(first: string, last: string, length: number): number {
  return ((length & 0xff) << 16) | ((first.charCodeAt(0) & 0xff) << 8) | (last.charCodeAt(last.length - 1) & 0xff);
}

const items = new Map<Edition, readonly Item[]>();
const catalogues = new Map<Edition, Catalogue>();

function builtInItems(edition: Edition): readonly Item[] {
  const known = items.get(edition) ?? itemsOfEdition(edition);
  items.set(edition, known);
  return known;
}

/** Every built-in item, with one edition's weights, packs and prices. The items are frozen. */
export function catalogueItems(edition: Edition | 2014 | 2024 = '2014'): readonly Item[] {
  const chosen = editions.find((known) => known === String(edition));
  if (!chosen) throw new RangeError(`Expected the edition ${oneOf(editions)}, and found ${edition}`);
  // Freeze the items here and not when they are built, to keep start-up fast.
  return builtInItems(chosen).map(deepFreeze);
}

function deepFreeze<T>(value: T): T {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export function builtInCatalogue(edition: Edition = '2014'): Catalogue {
  let catalogue = catalogues.get(edition);
  if (!catalogue) {
    catalogue = new Catalogue();
    for (const item of builtInItems(edition)) catalogue.add(item);
    catalogues.set(edition, catalogue);
  }
  return catalogue;
}
