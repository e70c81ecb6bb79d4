// Finds the words that open a list without being items: `She carries`, `None`.

import {
  EXCEPT,
  HAVING,
  MINE,
  NOT_POSSESSED,
  POSSESSES,
  PREPOSITIONS,
  SPEAKERS,
  SUBJECTS,
} from '../english/sentences.js';
import { AFTER_NOTHING, NOTHING } from '../english/tags.js';
import { lookUp, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isKey, type Token, type Tokens, trimmed } from '../tokens/token.js';
import { readPhrase } from './read-phrase.js';
import { isDetailMark } from './separators.js';

/**
 * Returns the number of tokens in an opening such as `Corvane wears` or `He also has`, or 0 if there is none. `goesOn`
 * is true if an earlier piece had such an opening.
 */
export function possessionIn(tokens: Tokens, { catalogue }: Lexicon, goesOn = false): number {
  const at = tokens.slice(0, Math.min(tokens.length - 1, 5)).findIndex((_, index) => POSSESSES.at(tokens, index));
  if (at < 0) return 0;
  const [subject, end] = [tokens.slice(0, at), POSSESSES.at(tokens, at)?.end ?? 0];
  if (!isSomebody(subject) || NOT_POSSESSED.has(tokens[end]) || lookUp(wordsIn(subject), catalogue)) return 0;
  const isOther = subject.length > 0 && !subject.some((word) => SPEAKERS.has(word));
  const isNamed = !goesOn && !isKey(subject[0], 'every', 'each', 'all') && !subject.every((word) => SUBJECTS.has(word));
  return (isOther && MINE.has(tokens[end])) || (isNamed && HAVING.has(tokens[at])) ? 0 : end;
}

/** Whether the words name a person: `He`, `Old Corvane`, `The guard`, `Every recruit`. */
function isSomebody(words: Tokens): boolean {
  if (isKey(words[0], 'every', 'each', 'all', 'the'))
    return !words.some((word) => PREPOSITIONS.has(word) && word.key !== 'of');
  return words.every((word) => SUBJECTS.has(word) || (isCapitalised(word) && !isKey(word, 'it', 'thi')));
}

/**
 * Returns how many tokens say that there is no item: all of `None at the moment`, and the first three of
 * `No weapons except a club`.
 */
export function nothingIn(piece: Tokens, lexicon: Lexicon): number {
  const tokens = trimmed(piece);
  const [first, second] = tokens;
  // A template's placeholder, such as `(Item 2)`, is not an item.
  if (tokens.length === 2 && first?.key === 'item' && second?.kind === 'number') return piece.length;
  const isNone =
    NOTHING.has(first) &&
    (second?.kind !== 'word' || !/^(?:empty|blank|unar)/.test(first?.key ?? '') || AFTER_NOTHING.has(second));
  if (!isNone && !(first?.key === 'no' && (!second || second.kind === 'word'))) return 0;
  const next = piece.indexOf(first as Token) + 1;
  const start = isNone && next < piece.length ? itemAfterNone(piece, next, lexicon) : undefined;
  if (start !== undefined) return start;
  for (let at = next; at < piece.length; at++) {
    const except = EXCEPT.at(piece, at);
    if (except) return except.end;
  }
  return piece.length;
}

/** Returns where the item starts in `None - longsword`, a slot on a form that was filled in without deleting `None`. */
function itemAfterNone(piece: Tokens, next: number, lexicon: Lexicon): number | undefined {
  const start = next + Number(isDetailMark(piece, next) || piece[next]?.key === 'with');
  const rest = piece[start]?.inner ?? piece.slice(start);
  const { plain, item } = readPhrase(rest, lexicon);
  const isLacked = rest.some(({ key }) => key === 'no');
  return plain && !isLacked && item?.kind !== 'container' ? start : undefined;
}
