import { materials } from '../../catalogue/data/vocabulary.js';
import type { Item, ItemKind } from '../../systems/kit/index.js';
import type { End } from './range.js';

/** Describing words that depend only on the catalogue item. The last three are spelt so that a system's tag `ranged` is a different word. */
export const ITEM_WORDS = [
  'light',
  'medium',
  'heavy',
  'two-handed',
  'thrown',
  'one-handed weapon',
  'melee weapon',
  'ranged weapon',
] as const;
/** Describing words that depend on how the item is listed. */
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

/** The facts about a thing that a line of `costs` can match. */
export interface MatchFacts {
  item: Pick<Item, 'id' | 'baseId' | 'kind'>;
  /** The weight of one piece. */
  pounds: number;
  words: Pick<ReadonlySet<string>, 'has'>;
}

/** One name in a line of `costs`. A thing matches if it meets every condition here. */
export interface Name {
  text: string;
  kinds?: readonly ItemKind[];
  item?: Item;
  /** Matches the ids of related items that the name also covers, as `rope` covers silk rope. */
  family?: RegExp;
  /** From the lists above, or a tag, or a kind of the base's. */
  words: readonly string[];
  /** Limits on the pounds of one piece. */
  weights: ReadonlyArray<End<number>>;
  except: readonly Name[];
  /** Set on an exception that `sparing` added, and that the author did not write. */
  isImplied?: boolean;
}

export function wordsOfItem({
  kind,
  baseId,
  properties = [],
  category,
}: Pick<Item, 'kind' | 'baseId' | 'properties' | 'category'>): string[] {
  if (kind !== 'weapon') return category ? [...properties, category] : [...properties];
  const isRanged = properties.includes('ammunition') || baseId === 'dart' || baseId === 'net';
  const hands = properties.includes('two-handed') ? [] : ['one-handed weapon'];
  return [...properties, ...hands, isRanged ? 'ranged weapon' : 'melee weapon'];
}

/** Whether an item is of a name's kind or item, ignoring the name's describing words, weights and exceptions. */
export function isSubject({ kinds, item, family }: Name, { id, baseId, kind }: MatchFacts['item']): boolean {
  if (!item) return kinds?.includes(kind) ?? true;
  return id === item.id || baseId === item.id || (kind === item.kind && family?.test(baseId) === true);
}

export function matches(name: Name, facts: MatchFacts): boolean {
  if (!isSubject(name, facts.item)) return false;
  for (const { side, figure, exclusive } of name.weights)
    if (facts.pounds === figure ? exclusive : facts.pounds > figure === (side === 'to')) return false;
  for (const word of name.words) if (!facts.words.has(word)) return false;
  for (const exception of name.except) if (matches(exception, facts)) return false;
  return true;
}

export function matchesAny(names: readonly Name[], facts: MatchFacts): boolean {
  for (const name of names) if (matches(name, facts)) return true;
  return false;
}

/** A name and its exceptions. */
export function partsOf(name: Name): Name[] {
  return [name, ...name.except.flatMap(partsOf)];
}

export function asksWeight(name: Name): boolean {
  return name.weights.length > 0 || name.except.some(asksWeight);
}

/** Whether it is `anything else`, with or without exceptions. */
export function isRest({ kinds, item, words, weights }: Name): boolean {
  return !kinds && !item && words.length + weights.length === 0;
}

export function matchesAll(name: Name): boolean {
  return isRest(name) && name.except.length === 0;
}

export function kindName(kind: ItemKind): Name {
  return { text: kind, kinds: [kind], words: [], weights: [], except: [] };
}

/**
 * Adds exceptions to each name that is only a weight, such as `under 1 lb`, so that it skips coins and ammunition if a
 * later line names them. `after` are the base's names, which are tried after these lines.
 */
export function sparing<Line extends { names: readonly Name[] }>(
  lines: readonly Line[],
  after: readonly Name[],
): Line[] {
  return lines.map((line, index) => {
    if (!line.names.some(isWeightAlone)) return line;
    const later = [...lines.slice(index + 1).flatMap(({ names }) => names), ...after];
    const end = later.findIndex(matchesAll);
    const spared = later
      .slice(0, end < 0 ? undefined : end)
      .filter(({ kinds, item }) => /^(?:coin|ammunition)$/.test(item?.kind ?? kinds?.[0] ?? ''))
      .map((name) => ({ ...name, isImplied: true }));
    const names = line.names.map((name) =>
      isWeightAlone(name) ? { ...name, except: [...name.except, ...spared] } : name,
    );
    return { ...line, names };
  });
}

function isWeightAlone({ kinds, item, words, weights }: Name): boolean {
  return !kinds && !item && words.length === 0 && weights.length > 0;
}
