import { firstAnswer } from '../../basics/lists.js';
import { holdsThings } from '../../catalogue/item.js';
import type { ItemFacts } from '../english/facts.js';
import { AT, BODY_SLOTS, ELSEWHERE, HANDED_TO, LEFT, NOT_PLACES, OTHER_PEOPLE } from '../english/places.js';
import { ARTICLES, OWNERS } from '../english/sentences.js';
import { keysOf, lookUp, wordsIn } from '../names/look-up.js';
import type { Token, Tokens } from '../tokens/token.js';
import { isCapitalised, isKey, spanOf, textOf } from '../tokens/token.js';
import type { Cursor, Rule } from './rule.js';

const LONGEST_PLACE = 12;

/** The words that say where an item is, as in `left | at | the | old inn`. */
interface Place extends Cursor {
  /** `link` is the preposition, and `hasVerb` is whether a word such as `left` or `kept` comes before it. */
  link: Token | undefined;
  hasVerb: boolean;
  /** The end of a term such as `lent to`, if the text opens with one. */
  handed: number | undefined;
  article: Token | undefined;
  name: Tokens;
  words: Tokens;
  /** The name is one such as `inn` or `henchman`. */
  isElsewhere: boolean;
}

const RULES: ReadonlyArray<(place: Place) => ItemFacts | undefined> = [inContainer, handedOver, leftSomewhere];

/** Reads where an item is, up to the end of the text: `in my backpack`, `left at the inn`, `lent to Bram`. */
export const whereabouts: Rule = (cursor) => {
  const { tokens, at, inDetail } = cursor;
  if ((at === 0 && !inDetail) || tokens.length - at > LONGEST_PLACE) return undefined;
  let start = at;
  while (LEFT.has(tokens[start])) start++;
  const isLink =
    tokens[start]?.key === 'with' || (AT.has(tokens[start]) && (tokens[start]?.key !== 'to' || start > at));
  const handed = HANDED_TO.at(tokens, at)?.end;
  let from = isLink ? start + 1 : handed;
  if (from === undefined) return undefined;
  const article = ARTICLES.has(tokens[from]) ? tokens[from++] : undefined;
  const name = tokens.slice(from);
  const words = wordsIn(name);
  // The place is named by its last word, or by the last before `in` or `of`.
  const noun = words.findIndex((word, index) => index > 0 && (AT.has(word) || word.key === 'of'));
  const isElsewhere = [words.at(-1), words[noun - 1]].some((word) => ELSEWHERE.has(word) || OTHER_PEOPLE.has(word));
  const link = isLink ? tokens[start] : undefined;
  const facts = firstAnswer(RULES, { link, hasVerb: start > at, handed, article, name, words, isElsewhere, ...cursor });
  return facts && { end: tokens.length, facts };
};

function inContainer({ tokens, at, link, name, words, isElsewhere, lexicon }: Place): ItemFacts | undefined {
  const match = lookUp(words, lexicon.catalogue);
  if (!match || !holdsThings(match.item) || (isElsewhere && match.tail.length > 0)) return undefined;
  const isGone = link?.key === 'with' || isKey(tokens[at], 'sold', 'lost', 'stolen');
  return isGone ? undefined : { within: { name: textOf(name), item: match.item, at: spanOf(name) } };
}

/**
 * Reads `lent to Bram`. It ignores history, such as `given to me by my father` or `carried by my father in the war`.
 */
function handedOver({ tokens, at, inDetail, link, handed, name, words }: Place): ItemFacts | undefined {
  if (!handed || OWNERS.has(tokens[handed]) || name.some(({ key }) => key === 'by')) return undefined;
  const isBearer = tokens[at]?.key === 'carried';
  if (!(inDetail || AT.has(link)) || (isBearer && words.length > 2)) return undefined;
  return { place: 'dropped', bearer: isBearer ? keysOf(words) : undefined };
}

/** Whether a word may name a person, a beast or a town: `Bess` and `Greywater`, but not `Hip` or `Dawn`. */
export function isProperName(word: Token): boolean {
  return isCapitalised(word) && !BODY_SLOTS.has(word) && !NOT_PLACES.has(word);
}

function leftSomewhere({ inDetail, link, hasVerb, article, words, isElsewhere }: Place): ItemFacts | undefined {
  const away: ItemFacts = { place: 'dropped', lies: true };
  if (link?.key === 'with') return inDetail && OTHER_PEOPLE.has(words.at(-1)) ? away : undefined;
  // `at the blacksmith's` and `at Greywater` are elsewhere, but `at the hip` and `at Dawn` are not.
  const isProper = !article && words.length > 0 && words.every(isProperName);
  if (inDetail && link?.key === 'at' && words.length <= 2 && (isProper || words.at(-1)?.text.endsWith("'s")))
    return away;
  // Inside a name, as in `ticket on the merchant ship`, read the words as a place only if they clearly are one.
  const isPlain = inDetail || hasVerb || link?.key === 'at' || words.length === 1;
  return link && isElsewhere && isPlain && article?.key !== 'a' ? away : undefined;
}
