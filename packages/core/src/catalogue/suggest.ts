import leven from 'leven';
import type { Catalogue } from './catalogue.js';
import type { Item } from './item.js';
import { wordsOf } from './words.js';

/** How many slips a word may hold and still be a likely typo. Short words have too many neighbours. */
function tolerance(word: string): number {
  return word.length < 4 ? 0 : word.length < 9 ? 1 : 2;
}

function lettersOf(word: string): number {
  let letters = 0;
  for (let index = 0; index < word.length; index++) letters |= 1 << word.charCodeAt(index);
  return letters;
}

function distance(typed: string, meant: string): number {
  const edits = leven(typed, meant, { maxDistance: 4 });
  // Two letters swapped are one slip.
  return edits === 2 && [...typed].sort().join('') === [...meant].sort().join('') ? 1 : edits;
}

/** The choice that `typed` is most likely a slip for. */
export function nearest(typed: string, choices: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = tolerance(typed) + 1;
  for (const choice of choices) {
    if (Math.abs(choice.length - typed.length) >= bestDistance) continue;
    const edits = distance(typed, choice);
    if (edits < bestDistance) [best, bestDistance] = [choice, edits];
  }
  return best;
}

type KeysByLength = Map<number, Array<{ key: string; letters: number }>>;
const indexes = new WeakMap<Catalogue, KeysByLength>();

/** The keys that could be near enough: an edit distance for every key would make a long list of unknowns slow. */
function* candidates(typed: string, catalogue: Catalogue): Generator<string> {
  let index = indexes.get(catalogue);
  if (!index) {
    index = new Map();
    for (const [key] of catalogue.entries()) {
      if (!index.has(key.length)) index.set(key.length, []);
      index.get(key.length)?.push({ key, letters: lettersOf(key) });
    }
    indexes.set(catalogue, index);
  }
  const slips = tolerance(typed);
  const typedLetters = lettersOf(typed);
  for (let length = typed.length - slips; length <= typed.length + slips; length++) {
    for (const { key, letters } of index.get(length) ?? []) {
      let missing = typedLetters & ~letters;
      for (let slip = 0; slip < slips; slip++) missing &= missing - 1;
      if (missing === 0 && key[0] === typed[0]) yield key;
    }
  }
}

/** The item that an unknown name is probably a typo for: the whole name, or else its head noun. */
export function likelyTypo(name: string, catalogue: Catalogue): Item | undefined {
  const words = wordsOf(name);
  const head = words.includes('of') ? words.slice(0, words.indexOf('of')) : words;
  for (const typed of new Set([words, head.slice(-2), head.slice(-1)].map((part) => part.join('')))) {
    // A known head noun was refused for its sense, not its spelling.
    if (catalogue.get(typed)) return undefined;
    const key = nearest(typed, candidates(typed, catalogue));
    if (key) return catalogue.get(key);
  }
  return undefined;
}
