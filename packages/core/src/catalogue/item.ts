export const itemKinds = [
  'weapon',
  'armour',
  'shield',
  'ammunition',
  'quiver',
  'container',
  'clothing',
  'jewellery',
  'gem',
  'coin',
  'ingot',
  'potion',
  'scroll',
  'focus',
  'gear',
  'pack',
  'mount',
  'vehicle',
] as const;
export type ItemKind = (typeof itemKinds)[number];

export const weaponProperties = ['light', 'heavy', 'thrown', 'two-handed', 'ammunition'] as const;
export type WeaponProperty = (typeof weaponProperties)[number];

export type ArmourCategory = 'light' | 'medium' | 'heavy';

/** Where clothing is worn. By default, only one item is worn on each body part. */
export type BodyPart = 'outfit' | 'cloak' | 'feet' | 'head' | 'hands' | 'own';

/** What the catalogue knows of one kind of thing, under any rule system. */
export interface Item {
  /** A name for programs, which stays the same when `name` does not: `chain-mail`. An unknown item's is empty. */
  readonly id: string;
  /** The `id` of the plain item that it counts as. */
  readonly baseId: string;
  readonly name: string;
  readonly aliases: readonly string[];
  /** The name of the plain item that it counts as: `Longsword` for a katana or a Flame Tongue. */
  readonly base: string;
  readonly kind: ItemKind;
  /** The weight of one piece. */
  readonly pounds: number;
  /** The list price of one piece, or a coin's worth: in gold pieces, or in the first of the document's own coins. */
  readonly price?: number;
  /** The weight is this catalogue's own estimate. */
  readonly estimated?: boolean;
  /** Its weight is unknown, so `pounds` is only a placeholder. */
  readonly unweighed?: boolean;
  readonly properties?: readonly WeaponProperty[];
  readonly category?: ArmourCategory;
  readonly barding?: boolean;
  readonly wornOn?: BodyPart;
  readonly magic?: boolean;
  readonly attunement?: boolean;
  /** How many pieces are sold together. */
  readonly bundle?: number;
  /** Whether it is counted in whole bags, rounded up, as caltrops are. */
  readonly bagged?: boolean;
  /** The length in feet that weighs `pounds`. */
  readonly feet?: number;
  /** One piece lasts a day, so a number of days is a quantity. */
  readonly daily?: boolean;
  /** The pounds that an extradimensional container holds. What is inside counts for nothing. */
  readonly holds?: number;
  /** What it can hold, where an author has said. Only `holds` makes the contents weightless. */
  readonly limit?: Limit;
  /**
   * A coin's worth in copper pieces. Undefined for an author's own coin, unless their money says what a gold piece is
   * worth.
   */
  readonly copper?: number;
  /** The singular name of an author's own coin. Its `name` is the plural. */
  readonly singular?: string;
  /** The tags that its definition gives it, such as `bulky`. */
  readonly tags?: readonly string[];
  /** A pack's contents. */
  readonly contents?: readonly PackedItem[];
  /** The cost of one piece, by system id, in place of that system's own rule. */
  readonly costs?: Readonly<Record<string, number>>;
  /**
   * Set if the name covers several items, and these facts are those of the usual one. `note` reports the guess in the
   * working, `warn` gives a warning, and `quiet` says nothing.
   */
  readonly vague?: 'quiet' | 'note' | 'warn';
  /** Items with different descriptions are kept apart: a red potion does not stack with a blue one. */
  readonly generic?: boolean;
}

/** An edition's items are modified in place, because packs already hold references to their contents. */
export type MutableItem = { -readonly [Fact in keyof Item]: Item[Fact] };

/** The most that a container holds: a weight, or a cost by system id. */
export interface Limit {
  readonly pounds?: number;
  readonly costs?: Readonly<Record<string, number>>;
  /** It was given on the item's line, and not in a definition. */
  readonly isStated?: boolean;
}

export interface PackedItem {
  readonly item: Item;
  readonly quantity: number;
}

/** Whether lines indented under this item are in it, or on it. */
export function holdsThings(item: Pick<Item, 'kind'> | undefined): boolean {
  const kind = item?.kind;
  return kind === 'container' || kind === 'quiver' || kind === 'pack' || isTransport(item);
}

export function isTransport(item: Pick<Item, 'kind'> | undefined): boolean {
  return item?.kind === 'mount' || item?.kind === 'vehicle';
}

/** The efficient quiver, which holds by count and not by weight. */
export function isQuiverOfHolding({ id }: Pick<Item, 'id'>): boolean {
  return id === 'efficient-quiver';
}

export function isArms(item: Pick<Item, 'kind'>): boolean {
  return item.kind === 'weapon' || item.kind === 'armour' || item.kind === 'shield';
}

export const editions = ['2014', '2024', '1e'] as const;
/** The edition of the rules that gives the weights, packs and prices. */
export type Edition = (typeof editions)[number];

/** Turns a name into an id: `Thieves' tools` becomes `thieves-tools`. */
export function idOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/['’]/g, '')
    .split(/[\s!-*,-/:-@[-`{-~]+/)
    .filter(Boolean)
    .join('-');
}

/** The assumed weight of an unknown item, so that it never silently weighs nothing. */
export const UNKNOWN_POUNDS = 1;

/** Stands in for an item that is not in the catalogue. */
export function unknownItem(name = '', pounds = UNKNOWN_POUNDS): Item {
  return { id: '', baseId: '', name, aliases: [], base: '', kind: 'gear', pounds };
}
