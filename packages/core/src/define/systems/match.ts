import { materials } from '../../catalogue/data/vocabulary.js';
import type { Item, ItemKind } from '../../systems/kit/index.js';

/** What an item's own facts settle. */
export const ITEM_WORDS = ['light', 'medium', 'heavy', 'two-handed', 'thrown'] as const;
/** What any item may be, by its line in the list. */
export const ENTRY_WORDS = [
  'worn',
  'easy access',
  'stored',
  'tiny',
  'bulky',
  'magic',
  'attunement',
  ...materials,
] as const;

/** All that a line of `costs` can ask of a thing. */
export interface MatchFacts {
  item: Pick<Item, 'id' | 'baseId' | 'kind'>;
  /** Of one piece. */
  pounds: number;
  words: ReadonlySet<string>;
}

/** One name in a line of `costs`. A thing must meet all that it gives. */
export interface Name {
  text: string;
  kinds?: readonly ItemKind[];
  item?: Item;
  /** The ids of others that the item's name covers: `rope` is silk rope too. */
  family?: RegExp;
  /** From the lists above, or a tag, or a kind of the base's. */
  words: readonly string[];
  over?: number;
  under?: number;
  except: readonly Name[];
}

export function wordsOfItem({ properties = [], category }: Item): string[] {
  return category ? [...properties, category] : [...properties];
}

/** Whether it is the kind or item that a name speaks of, whatever narrows that. */
export function isSubject({ kinds, item, family }: Name, { id, baseId, kind }: MatchFacts['item']): boolean {
  if (!item) return kinds?.includes(kind) ?? true;
  return id === item.id || baseId === item.id || (kind === item.kind && family?.test(baseId) === true);
}

export function matches(name: Name, facts: MatchFacts): boolean {
  const { words, over = -1, under = Number.POSITIVE_INFINITY, except } = name;
  return (
    isSubject(name, facts.item) &&
    facts.pounds > over &&
    facts.pounds < under &&
    words.every((word) => facts.words.has(word)) &&
    !except.some((exception) => matches(exception, facts))
  );
}

/** A name and its exceptions. */
export function partsOf(name: Name): Name[] {
  return [name, ...name.except];
}

export function asksWeight(name: Name): boolean {
  return partsOf(name).some(({ over, under }) => over !== undefined || under !== undefined);
}

export function matchesAll(name: Name): boolean {
  return !name.kinds && !name.item && name.words.length + name.except.length === 0 && !asksWeight(name);
}
