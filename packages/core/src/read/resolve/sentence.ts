// Tells a sentence from the name of an item.
import {
  ARTICLES,
  CONDITIONS,
  PARTICIPLES,
  PREPOSITIONS,
  PRONOUNS,
  SENTENCE_OPENERS,
  VERBS,
} from '../english/sentences.js';
import { isAdjective, wordsIn } from '../names/look-up.js';
import { isCapitalised, isKey, type Token, type Tokens } from '../tokens/token.js';
import type { Phrase } from './phrase.js';

function isSentenceWord(word: Token, index: number, words: Tokens): boolean {
  // `Will's`, `tin can` and `Mark I` only look as if they had a verb or a pronoun.
  if (ARTICLES.has(word) || /^(?:will|may)'?s$/i.test(word.text) || (index > 0 && word.gap === 0)) return false;
  if (VERBS.has(word)) return index < words.length - 1 && words[index + 1]?.key !== 'of';
  return PRONOUNS.has(word) && words.length > 2 && (word.key !== 'i' || index < words.length - 1);
}

/** Whether a phrase is a sentence, and no item: `We found a sword`. A verb after the head noun only describes that. */
export function isSentence({ words: tokens, match, item, facts, claimed, counted, start, isLiteral }: Phrase): boolean {
  const words = wordsIn(tokens);
  // A title in quotes may say anything.
  if (words.length === 0 || isLiteral) return false;
  if (match && match.modifiers.length > 1 && CONDITIONS.has(words[0]) && words.some((word) => ARTICLES.has(word)))
    return true;
  // An item can be a sentence's subject: `This bag was left by a friend`.
  if (match && VERBS.has(match.tail[0]) && isKey(claimed[0], 'the', 'thi')) return true;
  // So can one in brackets, with no article: `(Key is on the string)`.
  const isBracketed = words[0]?.start !== start && !counted && !claimed.some((token) => token.start === start);
  if (match && isKey(match.tail[0], 'is', 'are') && isBracketed) return true;
  // `oozes a slow oil` opens with a verb, where `Bessie the mule` opens with a name.
  if (
    match &&
    match.modifiers.length > 1 &&
    !counted &&
    /^[a-z]+s$/.test(words[0]?.text ?? '') &&
    ARTICLES.has(words[1])
  )
    return true;
  if (match) return match.modifiers.some((word) => isSentenceWord(word, words.indexOf(word), words));
  if (item) return false;
  // Adjectives alone in brackets, as in `(Locked)`, are a remark.
  if (words.length > 0 && words[0]?.start !== start && claimed.length === 0 && words.every(isAdjective)) return true;
  const cut = words.findIndex((word, index) => index > 0 && PREPOSITIONS.has(word));
  if (words.some((word, index) => (cut < 0 || index < cut) && isSentenceWord(word, index, words))) return true;
  // `Search the body` and `Written at the top` are sentences, where `Grom the Destroyer` is a name.
  const isOrder =
    !counted &&
    ((ARTICLES.has(words[1]) && !isCapitalised(words[2])) ||
      (PARTICIPLES.has(words[0]) && PREPOSITIONS.has(words[1]) && words[1]?.key !== 'of'));
  return (
    !facts.weight &&
    !facts.costs &&
    words.length > 2 &&
    (SENTENCE_OPENERS.has(words[0]) || isOrder) &&
    words[1]?.gap !== 0
  );
}
