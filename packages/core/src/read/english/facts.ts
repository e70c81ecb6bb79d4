import type { Material } from '../../catalogue/data/vocabulary.js';
import type { Item, Limit, WeaponProperty } from '../../catalogue/item.js';
import { isTransport } from '../../catalogue/item.js';
import type { Bulk, Place } from '../../model/entry.js';
import type { Offsets } from '../tokens/token.js';

/** What the author has said about an item, apart from its name. */
export interface ItemFacts {
  counts?: readonly Count[];
  /** The pieces in each of the bags or bundles that `counts` counts. */
  packSize?: number;
  /** How many of them are gone. */
  used?: number;
  /** Dice alone, which are damage unless they follow a plural: `Torches (2d4)`. */
  roll?: Count;
  feet?: number;
  pints?: number;
  weight?: StatedNumber;
  /** Stated costs, by system id. */
  costs?: Readonly<Record<string, StatedNumber>>;
  /** A price, or what is in a purse. */
  sums?: readonly Sum[];
  place?: Place | 'dropped';
  /** Set if it is `dropped` only because it is in some other place. Such an item still counts in a haul. */
  lies?: boolean;
  /** The author says that it is carried, which overrides any guess. */
  carried?: boolean;
  /** The container or mount that it is said to be in. */
  within?: { name: string; item: Item; at: Offsets };
  material?: Material;
  magic?: boolean;
  attunement?: boolean;
  unattuned?: boolean;
  exempt?: boolean;
  /** Its name sounds magic, but nothing says whether it needs attunement. */
  soundsMagic?: boolean;
  proficient?: boolean;
  tiny?: boolean;
  /** The keys of the words after `carried by`. */
  bearer?: readonly string[];
  bulk?: Bulk;
  fill?: 'full' | 'empty';
  keep?: boolean;
  worthless?: boolean;
  /** A note gives it a precious material or a jewel. */
  ornate?: boolean;
  /** In a haul, the member that it is given to. */
  assignedTo?: string;
  spare?: boolean;
  /** What is in it weighs nothing. */
  weightless?: boolean;
  /** The most that it can hold. */
  limit?: Limit;
  weapon?: boolean;
  properties?: readonly WeaponProperty[];
  /** Tags that a system declares. */
  tags?: readonly string[];
}

export interface StatedNumber {
  value: number;
  /** Whether the figure is for one piece. Undefined if the author did not say. */
  each?: boolean;
}

export interface Sum extends StatedNumber {
  coin: Item;
  /** It is called a price or a worth, so it is not money. */
  isPrice?: boolean;
  /** It is written like `1.250`, where the dot may be a thousands separator. */
  isDotted?: boolean;
  /** The roll that it is the average of, as typed. */
  dice?: string;
  at: Offsets;
}

export interface Count {
  value: number;
  unit: 'piece' | 'pair' | 'day' | 'use' | 'bundle';
  at: Offsets;
  /** A number alone, which might be something other than a quantity. */
  bare?: boolean;
  /** Set for the 17 in `17/20`. On a wand, that number is charges and not a quantity. */
  outOf?: boolean;
  /** What is left of a larger number, which it replaces. */
  remaining?: boolean;
  /** It is certainly a count of pieces, even if it is small. */
  certain?: boolean;
  /** It is not an exact number: `a few`, `2-3`. */
  vague?: boolean;
  spelt?: boolean;
  /** The roll that it is the average of. */
  dice?: string;
  /** It is an `x3` in a position where it could be a weapon's critical multiplier. */
  isAmongFigures?: boolean;
  /** What they come in, as in `3 flasks`. */
  vessel?: string;
}

export const NO_FACTS: ItemFacts = Object.freeze({});

const LISTS = ['counts', 'sums', 'properties', 'tags'] as const;

/** Merges two sets of facts. Lists are concatenated, and for any other fact the later value wins. */
export function merged(facts: ItemFacts, more: ItemFacts): ItemFacts {
  if (facts === NO_FACTS || more === NO_FACTS) return facts === NO_FACTS ? more : facts;
  // Do not use a spread. On Node 20 that gives each result its own hidden class, which slows all the code that reads
  // facts.
  const all: ItemFacts = Object.assign({}, facts, more);
  for (const list of LISTS)
    if (facts[list] && more[list]) Object.assign(all, { [list]: [...facts[list], ...more[list]] });
  if ([facts, more].some(({ place, lies }) => place === 'dropped' && !lies)) all.lies = false;
  if (facts.costs && more.costs) all.costs = { ...facts.costs, ...more.costs };
  return all;
}

/** Whether these facts put an item where it adds no weight: left behind, in a magic bag, or on a mount or vehicle. */
export function isAway({ place, within }: ItemFacts): boolean {
  return place === 'dropped' || within?.item.holds !== undefined || isTransport(within?.item);
}

/** Whether the facts include a weight or a cost. */
export function statesLoad(facts: ItemFacts | undefined): boolean {
  return facts?.weight !== undefined || facts?.costs !== undefined;
}

/** The facts of an item whose weight and costs are included in the figures stated for another item. */
export function includedIn({ weight, costs }: ItemFacts, own: ItemFacts): ItemFacts {
  const free = costs && Object.fromEntries(Object.keys(costs).map((system) => [system, { value: 0 }]));
  return {
    ...own,
    weight: own.weight ?? (weight && { value: 0 }),
    costs: free ? { ...free, ...own.costs } : own.costs,
  };
}
