import type { Query } from 'minisearch';
import { stem } from '../spelling.ts';

const stemsOf = (words: string): string[] => words.split(' ').map(stem);

/** Words that a search ignores: question words, and words that apply to every page. */
const FILLER = new Set(
  stemsOf(
    'a am an and are can could did do does for happen how i if in is it many much my of on or should the to what when where ' +
      'which who why will with work you your d dnd encumbrance rule',
  ),
);

/** Groups of synonyms. */
const ALIKE = [
  'coin currency money cash gold',
  'carry carrying carried',
  'weigh weight weighing pound',
  'capacity allowance maximum max',
  'encumbered overloaded overencumbered overweight',
  'mount horse steed',
  'beast animal',
  'race species ancestry',
  'dwarf dwarven dwarvish',
  'swim swimming',
  'ammunition ammo',
  'metric kg kilo kilogram',
  'speed movement',
].map(stemsOf);

/** A synonym ranks lower than the word that was typed. */
const LIKE_WORD_WEIGHT = 0.4;

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}'’]+/gu) ?? [];

/** Returns one query for each significant word. Each also matches that word's synonyms. */
export function queriesFor(typed: string): Query[] {
  const words = wordsOf(typed);
  const telling = words.filter((word) => !FILLER.has(stem(word)));
  return (telling.length > 0 ? telling : words).map((word) => {
    const others = ALIKE.find((group) => group.includes(stem(word)))?.filter((other) => other !== stem(word)) ?? [];
    return {
      combineWith: 'OR',
      queries: [word, { queries: others, prefix: false, fuzzy: false, boostTerm: () => LIKE_WORD_WEIGHT }],
    };
  });
}
