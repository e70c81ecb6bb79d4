import leven from 'leven';
import type { Catalogue } from './catalogue.js';
import { IRREGULAR_PLURALS } from './data/vocabulary.js';
import type { Item } from './item.js';
import { keyOf } from './words.js';

/** How many slips a word may hold and still be a likely typo. Short words have too many neighbours. */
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
  // Two letters swapped are one slip.
  const at = edits === 2 ? [...typed].findIndex((letter, index) => letter !== meant[index]) : -1;
  return at >= 0 && typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === meant
    ? 1
    : edits;
}

/** The choice that `typed` is most likely a slip for. */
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

/** Whether two words' letters differ so little that the words may. It spares most of the edit distances. */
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

/** More keys than the built-in catalogue has of any length. */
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
 * The keys that may be near a typo. Of very many, only its neighbours in sorted order, since a typo leaves the start or
 * the end whole.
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

/** The keys that a text is a likely slip for. */
function candidates(typed: string, slips: number, catalogue: Catalogue): string[] {
  return keysByLength(catalogue)
    .slice(Math.max(0, typed.length - slips), typed.length + slips + 1)
    .flatMap((group) => (group ? worthComparing(typed, slips, group) : []))
    .filter((key) => isLikelySlip(typed, key, slips));
}

/** In a short word, one letter for another nearly always makes another word, and so does a change to its first letter. */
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
 * The name that one is most likely a slip for. `key` is its words as they are compared, and `typed` its letters,
 * since a slip can hide a plural or a spelling.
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

/** Keys are singular, so `theives` is far from every key, though it is near `thieves`. */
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
