// Decides whether a phrase is a sentence or the name of an item.

import type { Catalogue } from '../../catalogue/catalogue.js';
import { NUMBER_WORDS } from '../english/figures.js';
import { DEEDS } from '../english/labels.js';
import { HANDED_TO, MAYBE_GONE } from '../english/places.js';
import {
  ACTIONS,
  ARTICLES,
  BEFORE_ARTICLES,
  CARRYING,
  DETERMINERS,
  HAVING,
  MINE,
  PARTICIPLES,
  PREPOSITIONS,
  PRONOUNS,
  SENTENCE_OPENERS,
  VERBS,
} from '../english/sentences.js';
import { isAction, isAdjective, lookUp, named, wordsIn } from '../names/look-up.js';
import type { Token, Tokens } from '../tokens/token.js';
import { isCapitalised, isKey, isWord } from '../tokens/token.js';
import type { Phrase } from './phrase.js';
import { isStated } from './phrase.js';

/** Each rule recognises one form of sentence. `words` are the phrase's words that no figure has claimed. */
type SentenceRule = (phrase: Phrase, words: Tokens) => boolean;

const WITH_AN_ITEM: readonly SentenceRule[] = [tellsOfDeed, hasVerbBeforeItem, hasItemAsSubject];
const WITH_NO_ITEM: readonly SentenceRule[] = [
  tellsOfDeed,
  hasVerbBeforePreposition,
  isOnlyAdjectives,
  opensAsSentence,
];

/**
 * Whether a phrase is a sentence and not an item: `We found a sword`. A clause after a name only describes the item.
 */
export function isSentence(phrase: Phrase): boolean {
  // A name in quotes is never a sentence, whatever its words are.
  if (phrase.isLiteral || (phrase.item && (phrase.plain || !phrase.match))) return false;
  const words = wordsIn(phrase.words);
  if (words.length === 0 || (!phrase.match && hasClause(words))) return false;
  return (phrase.match ? WITH_AN_ITEM : WITH_NO_ITEM).some((rule) => rule(phrase, words));
}

/** An unknown name with a clause after it: `Trophy my father gave me`. */
function hasClause([name, article, subject, verb]: Tokens): boolean {
  const isName = !isAction(name) && ![VERBS, PRONOUNS, SENTENCE_OPENERS, PREPOSITIONS].some((known) => known.has(name));
  return isName && DETERMINERS.has(article) && isWord(subject) && isAction(verb);
}

/** Whether a remark says what somebody did or has, in which case the author may have meant it to change the list. */
export function mayChangeList(words: Tokens, catalogue: Catalogue): boolean {
  if (saysItIsGone(words) || saysWhereItIs(words, catalogue)) return true;
  return words.some((word, at) => {
    if (isDeedAt(words, at)) return at < LONGEST_SUBJECT;
    const hasObject = HAVING.has(word) || CARRYING.has(word) || (at === 0 && ARTICLES.has(words[1]));
    const object = hasObject && at < LONGEST_SUBJECT ? words.slice(at + 1, at + 12) : [];
    return (
      MINE.has(object[0]) ||
      object.some((last, end) => named([last], catalogue) ?? lookUp(object.slice(0, end + 1), catalogue))
    );
  });
}

const LONGEST_SUBJECT = 4;

/** Whether a text says where an item is: `My tent is at Greywater`, `The rope is with Bram`. */
function saysWhereItIs(words: Tokens, catalogue: Catalogue): boolean {
  const verb = words.slice(0, LONGEST_SUBJECT + 1).findIndex((word) => VERBS.has(word));
  if (verb <= 0 || !words.slice(verb + 1, verb + 3).some((word) => isKey(word, 'at', 'with'))) return false;
  return lookUp(words.slice(0, verb), catalogue) !== undefined;
}

/** Whether a short text ends with words such as `was stolen` or `have been used`. */
function saysItIsGone(words: Tokens): boolean {
  const isGone = DEEDS.has(words.at(-1)) || MAYBE_GONE.has(words.at(-1));
  return isGone && VERBS.has(words.at(-2)) && words.length <= LONGEST_SUBJECT + 2;
}

/** Whether a word is the verb of `Lent shield`, `Lit a torch` or `Threw 2 javelins`. In `Lit torch` it only describes. */
function isDeedAt(words: Tokens, at: number): boolean {
  const [word, next] = [words[at] as Token, words[at + 1]];
  if (!next || next.gap === 0 || (at > 0 && word.gap === 0) || next.key === 'of') return false;
  if (ACTIONS.has(word)) return true;
  // A verb that pairs with a later `to` is an action: `Returned shield to Oswin`.
  if (at === 0 && words.some((each) => each.key === 'to' && HANDED_TO.at([word, each], 0))) return true;
  // A verb after a name is an action: `Bram dropped rope`, but not `Heavily used rope`.
  const isAfterName = at === 1 && isCapitalised(words[0]) && !isCapitalised(word) && !isAdjective(words[0] as Token);
  if (isAfterName && (DEEDS.has(word) || word.key === 'borrowed') && !isKey(words[0], 'well', 'half', 'once'))
    return true;
  const isPart = isKey(next, 'most', 'half', 'part', 'several') && words[at + 2]?.key === 'of';
  return (
    isAction(word) &&
    (isPart || next.key === 'everything' || DETERMINERS.has(next) || next.kind === 'number' || NUMBER_WORDS.has(next))
  );
}

/** Whether a phrase reports an action: `Lent the shield to Oswin`, `Bram took 3 torches`, `Earned 50 gp`. */
export function tellsOfDeed({ match, facts }: Phrase, words: Tokens): boolean {
  if (!match && facts.sums?.[0]?.at.start === (words.at(-1)?.end ?? 0) + 1 && words.length <= 2)
    return words.length === 1 ? isAction(words[0]) : ACTIONS.isIn(words) || DEEDS.has(words[1]);
  // In `Borrowed 25 gp from Mira`, the sum is the verb's object.
  const sumFollows = !match && facts.sums?.[0]?.at.start === (words[0]?.end ?? 0) + 1;
  if (sumFollows && isAction(words[0]) && PREPOSITIONS.has(words[1])) return true;
  const end = match?.modifiers.length ?? Math.min(subjectEnd(words), LONGEST_SUBJECT);
  return words.slice(0, end).some((_, at) => isDeedAt(words, at));
}

/** Where the words that describe an unknown name start, as in `Trophy my father gave me`. */
function subjectEnd(words: Tokens): number {
  const end = words.findIndex(
    (word, at) => at > 0 && (PREPOSITIONS.has(word) || ARTICLES.has(word) || PRONOUNS.has(word)),
  );
  return end < 0 ? words.length : end;
}

/** Whether a verb comes before the item: `We need rope`, `Bram wants a tent`, but not `Bessie the mule`. */
function hasVerbBeforeItem({ match }: Phrase, words: Tokens): boolean {
  return words.some((word, at) => {
    if (!match?.modifiers.includes(word)) return false;
    if (isVerbOrPronoun(words, at)) return true;
    const article = words[at + 1];
    if (!DETERMINERS.has(article) || article?.gap === 0 || !isWord(word) || BEFORE_ARTICLES.has(word)) return false;
    const isName = article?.key === 'the' && isCapitalised(word);
    return !isName && !ARTICLES.has(word) && !PREPOSITIONS.has(word);
  });
}

/** Whether the item is the subject of a sentence: `Tent was stolen`, `This bag is heavy`, `(Key is on the string)`. */
function hasItemAsSubject({ match, claimed, counted, start }: Phrase, words: Tokens): boolean {
  const [verb] = match?.tail ?? [];
  if (VERBS.has(verb) && saysItIsGone(match?.tail ?? [])) return true;
  const isBracketed = words[0]?.start !== start && !counted && !claimed.some((token) => token.start === start);
  return (VERBS.has(verb) && isKey(claimed[0], 'the', 'thi')) || (isKey(verb, 'is', 'are') && isBracketed);
}

function hasVerbBeforePreposition(_: Phrase, words: Tokens): boolean {
  const cut = words.findIndex((word, at) => at > 0 && PREPOSITIONS.has(word));
  return words.some((_word, at) => (cut < 0 || at < cut) && isVerbOrPronoun(words, at));
}

/** Adjectives alone in brackets, as in `(Locked)`, are a remark. */
function isOnlyAdjectives({ start, claimed }: Phrase, words: Tokens): boolean {
  return words[0]?.start !== start && claimed.length === 0 && words.every(isAdjective);
}

/** `Remember to rest` and `Written at the top` are sentences, but `Grom the Destroyer` is a name. */
function opensAsSentence(phrase: Phrase, [first, second, third]: Tokens): boolean {
  if (!third || second?.gap === 0 || isStated(phrase)) return false;
  const isOrder = ARTICLES.has(second) && !isCapitalised(third);
  const isPassive = PARTICIPLES.has(first) && PREPOSITIONS.has(second) && second?.key !== 'of';
  return SENTENCE_OPENERS.has(first) || (!phrase.counted && (isOrder || isPassive));
}

function isVerbOrPronoun(words: Tokens, at: number): boolean {
  const [word, next] = [words[at] as Token, words[at + 1]];
  // `Will's`, `tin can` and `Mark I` only look as if they had a verb or a pronoun.
  if (ARTICLES.has(word) || /^(?:will|may)'?s$/i.test(word.text) || (at > 0 && word.gap === 0)) return false;
  if (VERBS.has(word)) return next !== undefined && next.key !== 'of';
  return PRONOUNS.has(word) && words.length > 2 && (word.key !== 'i' || next !== undefined);
}
