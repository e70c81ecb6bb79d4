import leven from 'leven';
import { flatMap } from '../basics/lists.js';
import type { Catalogue } from './catalogue.js';
import { IRREGULAR_PLURALS } from './data/vocabulary.js';
import type { Item } from './item.js';
import { keyOf } from './words.js';

/** How many edits still make a likely typo. Short words get none, because they resemble too many other words. */
function tolerance(word: string): number {
  return word.length < 4 ? 0 : word.length < 9 ? 1 : 2;
}

/** The set of a word's letters, as a bit mask. */
function lettersOf(word: string): number {
  let letters = 0;
  for (let index = 0; index < word.length; index++) letters |= 1 << word.charCodeAt(index);
  return letters;
}

function distance(typed: string, meant: string): number {
  const edits = leven(typed, meant, { maxDistance: 4 });
  // Swapping two adjacent letters counts as one edit.
  const at = edits === 2 ? [...typed].findIndex((letter, index) => letter !== meant[index]) : -1;
  return at >= 0 && typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === meant
    ? 1
    : edits;
}

/** Returns the choice that `typed` is most likely a typo for, or undefined if none is close. */
export function nearest(typed: string, choices: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = tolerance(typed) + 1;
  const letters = lettersOf(typed);
  for (const choice of choices) {
    if (Math.abs(choice.length - typed.length) >= bestDistance) continue;
    if (!mayBeNear(letters, lettersOf(choice), bestDistance - 1)) continue;
    const edits = distance(typed, choice);
    if (edits < bestDistance) [best, bestDistance] = [choice, edits];
  }
  return best;
}

/** A quick test on two words' letter masks, which rules out most pairs before computing an edit distance. */
function mayBeNear(typed: number, meant: number, slips: number): boolean {
  let missing = typed & ~meant;
  let extra = meant & ~typed;
  for (let slip = 0; slip < slips; slip++) {
    missing &= missing - 1;
    extra &= extra - 1;
  }
  return missing === 0 && extra === 0;
}

/** A catalogue's keys of one length, and the letters of each. */
interface KeysOfLength {
  keys: string[];
  letters: number[];
  /** Only for more than `MOST_SCANNED` keys: the keys in order, and the keys spelt backwards in order. */
  sorted?: [forwards: string[], backwards: string[]];
}

/** Groups up to this size are scanned in full. No group in the built-in catalogue is larger. */
const MOST_SCANNED = 300;
const NEIGHBOURS = 4;

const indexes = new WeakMap<Catalogue, Array<KeysOfLength | undefined>>();

function keysByLength(catalogue: Catalogue): Array<KeysOfLength | undefined> {
  let groups = indexes.get(catalogue);
  if (groups) return groups;
  groups = [];
  for (const key of catalogue.keys()) {
    const group = groups[key.length] ?? { keys: [], letters: [] };
    group.keys.push(key);
    group.letters.push(lettersOf(key));
    groups[key.length] = group;
  }
  indexes.set(catalogue, groups);
  return groups;
}

function backwards(word: string): string {
  return [...word].reverse().join('');
}

function neighboursOf(word: string, sorted: readonly string[]): string[] {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as string) < word) low = middle + 1;
    else high = middle;
  }
  return sorted.slice(Math.max(0, low - NEIGHBOURS), low + NEIGHBOURS);
}

/**
 * Returns the keys that may be close to a typo. In a large group these are its neighbours when sorted forwards and
 * backwards, since a typo leaves either the start or the end of a word intact.
 */
function worthComparing(typed: string, slips: number, group: KeysOfLength): string[] {
  const { keys, letters } = group;
  if (keys.length <= MOST_SCANNED) {
    const own = lettersOf(typed);
    return keys.filter((_, at) => mayBeNear(own, letters[at] as number, slips));
  }
  group.sorted ??= [keys.toSorted(), keys.map(backwards).sort()];
  return [...neighboursOf(typed, group.sorted[0]), ...neighboursOf(backwards(typed), group.sorted[1]).map(backwards)];
}

/** Returns the keys that `typed` is a likely typo for. */
function candidates(typed: string, slips: number, catalogue: Catalogue): string[] {
  const groups = keysByLength(catalogue).slice(Math.max(0, typed.length - slips), typed.length + slips + 1);
  const near = flatMap(groups, (group) => (group ? worthComparing(typed, slips, group) : []));
  return near.filter((key) => isLikelySlip(typed, key, slips));
}

/** Stricter for short words, where replacing a letter or changing the first one usually makes another real word. */
function isLikelySlip(typed: string, meant: string, most: number): boolean {
  const slips = distance(typed, meant);
  const isSwap = slips === 1 && leven(typed, meant) === 2;
  if (slips > most || (slips > 1 && typed[0] !== meant[0])) return false;
  return (
    isSwap ||
    (typed.length > 6 && (typed[0] === meant[0] || typed.length <= meant.length)) ||
    (typed[0] === meant[0] && (typed.length > 5 || typed.length < meant.length))
  );
}

/**
 * Finds the item that a name is most likely a typo for. It tries both the normalised `key` and the `typed` letters,
 * since a typo can stop a plural or a spelling variant from being normalised.
 */
export function nearestName(
  key: string,
  typed: string,
  catalogue: Catalogue,
  most = 2,
): { item: Item; name: string } | undefined {
  const letters = typed === key ? key : typed.toLowerCase().replace(/[^a-z\d]/g, '');
  for (const form of letters === key ? [key] : [key, letters]) {
    const slips = Math.min(most, form.length < 12 ? Math.min(tolerance(form), 1) : 2);
    const near = candidates(form, slips, catalogue);
    const meant = near.length > 0 ? (nearest(form, near) ?? '') : '';
    const item = catalogue.get(meant);
    if (item) return { item, name: [item.name, ...item.aliases].find((name) => keyOf(name) === meant) ?? item.name };
  }
  return undefined;
}

/** Fixes a typo in an irregular plural. Keys are singular, so `theives` is close to `thieves` but to no key. */
export function withPluralMended(words: readonly string[], catalogue: Catalogue): ReturnType<typeof nearestName> {
  const mended = words.map((word) => {
    const typed = word.toLowerCase();
    return (
      IRREGULAR_PLURALS.find(
        ([plural]) => typed.length > 5 && typed[0] === plural[0] && isLikelySlip(typed, plural, 1),
      )?.[0] ?? word
    );
  });
  if (mended.every((word, at) => word === words[at])) return undefined;
  const key = keyOf(mended.join(' '));
  return nearestName(key, key, catalogue, 0);
}
