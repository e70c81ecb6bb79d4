import { holdsThings } from '../../catalogue/item.js';
import { AT, BODY_SLOTS, ELSEWHERE, HANDED_TO, LEFT, NOT_PLACES, OTHER_PEOPLE } from '../english/places.js';
import { ARTICLES, OWNERS } from '../english/sentences.js';
import { keysOf, lookUp, wordsIn } from '../names/look-up.js';
import { isCapitalised, spanOf, textOf } from '../tokens/token.js';
import type { Rule } from './rule.js';

const LONGEST_PLACE = 8;

/**
 * Reads where an item is, up to the end of the text: `in my backpack`, `on the mule`, `left at the inn`, `lent to
 * Bram`.
 */
export const whereabouts: Rule = ({ tokens, at, inDetail, lexicon }) => {
  if ((at === 0 && !inDetail) || tokens.length - at > LONGEST_PLACE + 4) return undefined;
  const end = tokens.length;
  let start = at;
  while (LEFT.has(tokens[start])) start++;
  const leads = AT.has(tokens[start]) && (tokens[start]?.key !== 'to' || start > at);
  const isWith = tokens[start]?.key === 'with';
  const handed = HANDED_TO.at(tokens, at);
  if (!leads && !isWith && !handed) return undefined;

  let from = leads || isWith ? start + 1 : (handed?.end ?? at);
  while (ARTICLES.has(tokens[from])) from++;
  const place = tokens.slice(from);
  const words = wordsIn(place);
  const match = lookUp(words, lexicon.catalogue);
  const isAway = (index: number): boolean => ELSEWHERE.has(words[index]) || OTHER_PEOPLE.has(words[index]);
  // The noun that the place is named by: the last, or the last before `in` or `of`.
  const noun = words.findIndex((word, index) => index > 0 && (AT.has(word) || word.key === 'of'));
  const isElsewhere = isAway(words.length - 1) || isAway(noun - 1);

  if (
    match &&
    holdsThings(match.item) &&
    !isWith &&
    !(isElsewhere && match.tail.length > 0) &&
    !/^(?:sold|lost|stolen)/.test(tokens[at]?.key ?? '')
  ) {
    return { end, facts: { within: { name: textOf(place), item: match.item, at: spanOf(place) } } };
  }
  // `given to me by my father` and `carried by my father in the war` are history: the item is still here.
  const isOwnHistory = handed && (OWNERS.has(tokens[handed.end]) || place.some(({ key }) => key === 'by'));
  if (handed && !isOwnHistory && (inDetail || leads) && (tokens[at]?.key !== 'carried' || words.length <= 2))
    return { end, facts: { place: 'dropped', bearer: tokens[at]?.key === 'carried' ? keysOf(words) : undefined } };
  // Among the words of a name, `ticket on a ship` is no place, so only the plainest forms are one.
  const isPlain = inDetail || start > at || tokens[start]?.key === 'at' || words.length === 1;
  // `at the blacksmith's` and `at Greywater` are elsewhere; `at the hip` and `at the ready` are not.
  const isSomewhere =
    inDetail &&
    tokens[start]?.key === 'at' &&
    words.length <= 2 &&
    (/'s$/.test(words.at(-1)?.text ?? '') ||
      (from === start + 1 &&
        words.every(isCapitalised) &&
        !words.some((word) => BODY_SLOTS.has(word) || NOT_PLACES.has(word)) &&
        words.length > 0));
  if (isSomewhere) return { end, facts: { place: 'dropped', lies: true } };
  const isNamed = isWith
    ? inDetail && OTHER_PEOPLE.has(words.at(-1))
    : leads && isElsewhere && isPlain && tokens[start + 1]?.key !== 'a';
  return isNamed ? { end, facts: { place: 'dropped', lies: true } } : undefined;
};
