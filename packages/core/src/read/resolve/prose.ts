// Tells a description of the last item from the start of the next.

import { isPlural } from '../../catalogue/words.js';
import { ADJECTIVES, KEEPSAKES } from '../english/descriptions.js';
import { AT } from '../english/places.js';
import {
  ARTICLES,
  CONTAINING,
  PARTICIPLES,
  PREPOSITIONS,
  PRONOUNS,
  SENTENCE_OPENERS,
  VERBS,
} from '../english/sentences.js';
import { isAdjective, wordsIn } from '../names/look-up.js';
import { isCapitalised, type Token, textOf } from '../tokens/token.js';
import type { Boundary } from './boundary.js';
import { listsNames } from './contents.js';
import { isStuff } from './mentions.js';
import { isStated } from './phrase.js';
import { isSentence } from './sentence.js';
import { isDetailMark } from './separators.js';
import { likelyTypo } from './slips.js';

/** Whether a piece describes the item before it: `very old`, `given to me by my father`, `AC 16`. */
export function describes({ last, piece, next, items, lexicon }: Boundary): boolean {
  const first = piece.tokens.find(({ kind }) => kind !== 'mark') as Token;
  const words = wordsIn(next.words);
  if (isSentence(next) || first.kind === 'quote' || (first.kind === 'dice' && !next.item && !isPlural(textOf(words))))
    return first.kind !== 'quote' || !isStated(next);
  // Among a weapon's properties, `ammunition` is one.
  if (next.item?.id === 'ammunition' && !next.counted && last.details.length > 0) return true;
  if (next.plain && !(first.key === 'one' && AT.has(piece.tokens[1])))
    return (
      !next.counted && !ARTICLES.has(first) && first !== words[0] && (first.key === 'with' || PREPOSITIONS.has(first))
    );
  // These have numbers, but are descriptions: `+10 to climb`, `one for each hand`, `each with 20 bolts`.
  if (!next.item && (piece.tokens[0]?.key === '+' || (next.counted && PREPOSITIONS.has(words[0])))) return true;
  if (first.key === 'each' || (first.key === 'one' && AT.has(piece.tokens[1]))) return true;
  const isParticiple =
    (PARTICIPLES.has(first) || /(?:ed|ing)$/.test(first.key)) &&
    (PREPOSITIONS.has(piece.tokens[1]) || ARTICLES.has(piece.tokens[1])) &&
    !(next.item && piece.tokens[1]?.key === 'of' && first.key !== 'made' && first.key !== 'full');
  if ((PREPOSITIONS.has(first) && first.key !== 'used') || isParticiple || CONTAINING.at(piece.tokens, 0))
    return !next.counted || first.key !== 'about';
  if (next.item) return false;
  if (words.length === 0) return true;
  const opens = (SENTENCE_OPENERS.has(first) || VERBS.has(first) || PRONOUNS.has(first)) && !ARTICLES.has(first);
  // After the only item of a line, a few words with no article say more about it.
  const isMore =
    items === 1 &&
    !next.counted &&
    !isStated(next) &&
    !ARTICLES.has(first) &&
    words.length > 2 &&
    (piece.separator === 'stop' ||
      (!isCapitalised(first) && words.some((word, at) => at > 0 && SENTENCE_OPENERS.has(word))));
  const isGift = items === 1 && KEEPSAKES.has(words[0]) && PREPOSITIONS.has(words[1]);
  const isManner =
    isGift || words[1]?.key === 'than' || /^(?:well|.{3,}ly)$/.test(first.key) || /^second.?hand$/i.test(next.name);
  const isQuality =
    !next.counted && (isAdjective(words.at(-1) as Token) || (words.length === 1 && first.text.endsWith("'s")));
  if (!(opens || isManner || isQuality || isMore)) return false;
  const slip = words.every((word) => ADJECTIVES.has(word)) ? undefined : likelyTypo(words, lexicon.catalogue);
  // `cracked` is more likely a word than a slip for a cracker.
  return !slip || (slip.item.estimated === true && words.length === 1 && first.text.endsWith('ed'));
}

/** After `Longsword - my father's`, a piece is an item only if it clearly is one. */
export function isClearlyAnItem(boundary: Boundary): boolean {
  const { last, piece, next, items, lexicon } = boundary;
  if (describes(boundary) || (next.item?.vague === 'warn' && !next.counted)) return false;
  const isLabelled = piece.tokens.some((_, at) => at > 0 && isDetailMark(piece.tokens, at));
  if (isStated(next) || (next.item && isLabelled && next.plain)) return true;
  if (listsNames(last.phrase.item) && last.prose === 'set off') return false;
  if (next.plain && !isStuff(next))
    return next.counted || items > 1 || last.prose === 'loose' || piece.separator === 'semicolon';
  if (piece.separator === 'and' && !next.counted) return false;
  if (
    last.prose === 'loose' &&
    next.item &&
    !next.item.estimated &&
    next.item.pounds > 0 &&
    next.match?.tail.length === 0 &&
    !ARTICLES.has(piece.tokens[0]) &&
    !isStuff(next)
  )
    return true;
  const isThing = next.item !== undefined || likelyTypo(wordsIn(next.words), lexicon.catalogue) !== undefined;
  return items > 1 && (isThing || next.counted || (last.prose === 'loose' && piece.separator === 'comma'));
}
