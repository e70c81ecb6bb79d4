// Finds the words that open a list without being items: `She carries`, `None`.

import { EXCEPT, NOT_POSSESSED, POSSESSES, SUBJECTS } from '../english/sentences.js';
import { AFTER_NOTHING, NOTHING } from '../english/tags.js';
import { lookUp, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isKey, type Token, type Tokens, trimmed } from '../tokens/token.js';
import { readPhrase } from './read-phrase.js';
import { isDetailMark } from './separators.js';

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
  // A template's placeholder, `(Item 2)`, is nothing.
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
