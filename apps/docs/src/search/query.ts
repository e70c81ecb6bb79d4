import type { Query } from 'minisearch';
import { stem } from '../spelling.ts';

const stemsOf = (words: string): string[] => words.split(' ').map(stem);

/** The words that make a question, and the subject of every page. A section need not have them to be the answer. */
const FILLER = new Set(
  stemsOf(
    'a am an and are can could did do does for happen how i if in is it many much my of on or should the to what when where ' +
      'which who why will with work you your d dnd encumbrance rule',
  ),
);

/** Words that stand for each other in a search. */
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

/** The word that was typed counts for more than one like it. */
const LIKE_WORD_WEIGHT = 0.4;

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}'’]+/gu) ?? [];

/** One query for each word that matters, which any word like it satisfies. */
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
