// Decides whether some words describe the last item, or start the next one.

import { firstAnswer } from '../../basics/lists.js';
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
import type { Tokens } from '../tokens/token.js';
import { isCapitalised, isKey, type Token, textOf } from '../tokens/token.js';
import type { Boundary } from './boundary.js';
import { listsNames } from './contents.js';
import { isStuff } from './mention.js';
import { isStated } from './phrase.js';
import { isSentence } from './sentence.js';
import { isDetailMark } from './separators.js';
import { likelyTypo } from './slips.js';

/** A piece of a line, with its first token that is not punctuation, and the words of its name. */
interface Opening extends Boundary {
  first: Token;
  words: Tokens;
}

/** Each rule says whether the piece describes the item before it, or leaves that to the next rule. */
const RULES: ReadonlyArray<(piece: Opening) => boolean | undefined> = [
  sentenceOrQuote,
  aboutEachPiece,
  plainName,
  figureInWords,
  opensWithLink,
  unknownWords,
];

/** Whether a piece describes the item before it: `very old`, `given to me by my father`, `AC 16`. */
export function describes(boundary: Boundary): boolean {
  const first = boundary.piece.tokens.find(({ kind }) => kind !== 'mark') as Token;
  return firstAnswer(RULES, { first, words: wordsIn(boundary.next.words), ...boundary }) ?? false;
}

/** Words in quotes are a nickname for the item before, unless more follows them: `"Lucky" dagger`. */
function sentenceOrQuote({ first, next, piece }: Opening): boolean | undefined {
  if (first.kind === 'quote') return !isStated(next) && !(next.item && piece.tokens.length > 1);
  return isSentence(next) || undefined;
}

/** Words about the pieces, such as `one in each boot`, describe the item before them. */
function aboutEachPiece({ first, piece }: Opening): true | undefined {
  return (first.key === 'one' && AT.has(piece.tokens[isParticiple(piece.tokens[1]) ? 2 : 1])) || undefined;
}

/** An item's name starts a new item, except for the `ammunition` among a weapon's properties. */
function plainName({ first, words, next, last }: Opening): boolean | undefined {
  if (next.item?.id === 'ammunition' && !next.counted && last.details.length > 0) return true;
  return next.plain ? !next.counted && first !== words[0] && PREPOSITIONS.has(first) : undefined;
}

/**
 * A figure among other words is a description: `1d6 fire`, `+10 to climb`, `two for each hand`, `each with 20 bolts`.
 */
function figureInWords({ first, words, next, piece }: Opening): true | undefined {
  const isDamage = first.kind === 'dice' && !isPlural(textOf(words));
  const isFigure = isDamage || piece.tokens[0]?.key === '+' || (next.counted && PREPOSITIONS.has(words[0]));
  return (isFigure && !next.item) || first.key === 'each' || undefined;
}

function isParticiple(word: Token | undefined): boolean {
  return PARTICIPLES.has(word) || /(?:ed|ing)$/.test(word?.key ?? '');
}

/** A linking word starts a description: `from my father`, `full of ale`, but not `set of dice` or `about 20 arrows`. */
function opensWithLink({ first, next, piece: { tokens } }: Opening): boolean | undefined {
  const opensClause =
    isParticiple(first) &&
    (PREPOSITIONS.has(tokens[1]) || ARTICLES.has(tokens[1])) &&
    !(next.item && tokens[1]?.key === 'of' && !isKey(first, 'made', 'full'));
  const isLink = opensClause || (PREPOSITIONS.has(first) && first.key !== 'used') || CONTAINING.at(tokens, 0);
  return isLink ? !next.counted || first.key !== 'about' : undefined;
}

/** Words that name no known item are a description if they are shaped like one, and are not a likely typo. */
function unknownWords(opening: Opening): boolean {
  const { first, words, next, lexicon } = opening;
  if (next.item || words.length === 0) return !next.item;
  if (!isQuality(opening) && !goesOnAboutItem(opening)) return false;
  const typo = words.every((word) => ADJECTIVES.has(word)) ? undefined : likelyTypo(words, lexicon.catalogue);
  // `cracked` is more likely a word than a typo for a cracker.
  return !typo || (typo.item.estimated === true && words.length === 1 && first.text.endsWith('ed'));
}

/** Whether the words describe a quality: `grants flight`, `lighter than air`, `badly dented`, `footman's`. */
function isQuality({ first, words, next, last }: Opening): boolean {
  if (!ARTICLES.has(first) && [SENTENCE_OPENERS, VERBS, PRONOUNS].some((known) => known.has(first))) return true;
  if (words[1]?.key === 'than' || /^(?:well|.{3,}ly)$/.test(first.key) || /^second.?hand$/i.test(next.name))
    return true;
  // The count in `Arrows, hooped (4)` is the item's own.
  const isCounted = next.counted && (last.phrase.counted || first !== words[0]);
  return !isCounted && (isAdjective(words.at(-1) as Token) || (words.length === 1 && first.text.endsWith("'s")));
}

/** After the only item on a line, `a gift from Bram` or a few words with no article say more about it. */
function goesOnAboutItem({ first, words, next, piece, items }: Opening): boolean {
  if (items !== 1) return false;
  if (KEEPSAKES.has(words[0]) && PREPOSITIONS.has(words[1])) return true;
  if (next.counted || isStated(next) || ARTICLES.has(first) || words.length <= 2) return false;
  return piece.separator === 'stop' || (!isCapitalised(first) && SENTENCE_OPENERS.isIn(words.slice(1)));
}

/** After `Longsword - my father's`, a piece is an item only if it clearly is one. */
export function isClearlyAnItem(boundary: Boundary): boolean {
  const { last, piece, next, items } = boundary;
  if (describes(boundary) || (next.item?.vague === 'warn' && !next.counted)) return false;
  const isLabelled = piece.tokens.some((_, at) => at > 0 && isDetailMark(piece.tokens, at));
  if (isStated(next) || (next.item && isLabelled && next.plain)) return true;
  if (listsNames(last.phrase.item) && last.prose === 'set off') return false;
  if (next.plain && !isStuff(next))
    return next.counted || items > 1 || last.prose === 'loose' || piece.separator === 'semicolon';
  return isItemInOtherWords(boundary);
}

/** Whether a piece that is not a plain catalogue name is still an item, judging by the list around it. */
function isItemInOtherWords(boundary: Boundary): boolean {
  const { last, piece, next, items, lexicon } = boundary;
  if (piece.separator === 'and' && !next.counted) return false;
  const isThing = next.item !== undefined || likelyTypo(wordsIn(next.words), lexicon.catalogue) !== undefined;
  if (items > 1 && (isThing || next.counted)) return true;
  return last.prose === 'loose' && ((items > 1 && piece.separator === 'comma') || isDescribedGear(boundary));
}

/** Whether a piece is a catalogue item with a real weight and only adjectives before it, such as `rusty mace`. */
function isDescribedGear({ piece, next }: Boundary): boolean {
  const { item, match } = next;
  if (!item || item.estimated || item.pounds === 0) return false;
  return match?.tail.length === 0 && !ARTICLES.has(piece.tokens[0]) && !isStuff(next);
}
