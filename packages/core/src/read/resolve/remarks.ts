// Tells a sentence, or an empty place on a form, from an item.

import {
  ARTICLES,
  CONDITIONS,
  EXCEPT,
  NOT_POSSESSED,
  PARTICIPLES,
  POSSESSES,
  PREPOSITIONS,
  PRONOUNS,
  SENTENCE_OPENERS,
  SUBJECTS,
  VERBS,
} from '../english/sentences.js';
import { AFTER_NOTHING, NOTHING } from '../english/tags.js';
import { isAdjective, lookUp, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isKey, type Token, type Tokens, trimmed } from '../tokens/token.js';
import type { Phrase } from './phrase.js';
import { readPhrase } from './read-phrase.js';
import { isDetailMark } from './separators.js';

function isSentenceWord(word: Token, index: number, words: Tokens): boolean {
  // Not `Will's`, `tin can` or `Mark I`.
  if (ARTICLES.has(word) || /^(?:will|may)'?s$/i.test(word.text) || (index > 0 && word.gap === 0)) return false;
  if (VERBS.has(word)) return index < words.length - 1 && words[index + 1]?.key !== 'of';
  return PRONOUNS.has(word) && words.length > 2 && (word.key !== 'i' || index < words.length - 1);
}

/** `Remember to ask the smith`, `We found a sword`. A verb after the head noun only describes it. */
export function isSentence({ words: tokens, match, item, facts, claimed, counted, start, isLiteral }: Phrase): boolean {
  const words = wordsIn(tokens);
  // A title in quotes may say anything.
  if (words.length === 0 || isLiteral) return false;
  if (match && match.modifiers.length > 1 && CONDITIONS.has(words[0]) && words.some((word) => ARTICLES.has(word)))
    return true;
  // `This bag was left by a friend`.
  if (match && VERBS.has(match.tail[0]) && isKey(claimed[0], 'the', 'thi')) return true;
  // `(Key is on the string)`.
  const isBracketed = words[0]?.start !== start && !counted && !claimed.some((token) => token.start === start);
  if (match && isKey(match.tail[0], 'is', 'are') && isBracketed) return true;
  // `oozes a slow oil`, but not `Bessie the mule`.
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
  // `(Locked)`.
  if (words.length > 0 && words[0]?.start !== start && claimed.length === 0 && words.every(isAdjective)) return true;
  const cut = words.findIndex((word, index) => index > 0 && PREPOSITIONS.has(word));
  if (words.some((word, index) => (cut < 0 || index < cut) && isSentenceWord(word, index, words))) return true;
  // `Search the body`, `Written at the top`, but not `Grom the Destroyer`.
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

/** How many tokens `Corvane wears` or `He also has` takes, if the text opens so. */
export function possessionIn(tokens: Tokens, { catalogue }: Lexicon): number {
  for (let at = 0; at < Math.min(tokens.length - 1, 5); at++) {
    const verb = POSSESSES.at(tokens, at);
    if (verb) {
      const isList = !NOT_POSSESSED.has(tokens[verb.end]);
      return isList && !lookUp(wordsIn(tokens.slice(0, at)), catalogue) ? verb.end : 0;
    }
    // `Every recruit` and `Each town guard` are somebody.
    if (isKey(tokens[0], 'every', 'each', 'all')) continue;
    if (!SUBJECTS.has(tokens[at]) && (!isCapitalised(tokens[at]) || isKey(tokens[at], 'it', 'thi', 'the'))) return 0;
  }
  return 0;
}

/** How many tokens say that there is nothing: all of `None at the moment`, and three of `No weapons except a club`. */
export function nothingIn(piece: Tokens, lexicon: Lexicon): number {
  const tokens = trimmed(piece);
  const [first, second] = tokens;
  // A template's `(Item 2)`.
  if (tokens.length === 2 && first?.key === 'item' && second?.kind === 'number') return piece.length;
  const isNone =
    NOTHING.has(first) &&
    (second?.kind !== 'word' || !/^(?:empty|blank|unar)/.test(first?.key ?? '') || AFTER_NOTHING.has(second));
  if (!isNone && !(first?.key === 'no' && (!second || second.kind === 'word'))) return 0;
  const next = piece.indexOf(first as Token) + 1;
  if (isNone && next < piece.length) {
    // `None - longsword`: a place on a form that was filled in, with the old word left standing.
    const start = next + Number(isDetailMark(piece, next) || piece[next]?.key === 'with');
    const { plain, item } = readPhrase(piece[start]?.inner ?? piece.slice(start), lexicon);
    const isLacked = (piece[start]?.inner ?? piece.slice(start)).some(({ key }) => key === 'no');
    if (plain && !isLacked && item?.kind !== 'container') return start;
  }
  for (let at = next; at < piece.length; at++) {
    const except = EXCEPT.at(piece, at);
    if (except) return except.end;
  }
  return piece.length;
}
