// Decides whether a line under an item, or under `Notes:`, only describes it.

import { type Item, unknownItem } from '../../catalogue/item.js';
import { ADJECTIVES, DEPICTING, STUFFS } from '../english/descriptions.js';
import { ARTICLES, PARTICIPLES, PREPOSITIONS, VERBS } from '../english/sentences.js';
import { isAdjective, type NameMatch, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, type Offsets, type Token, type Tokens, textOf } from '../tokens/token.js';
import { listsNames } from './contents.js';
import { isStated, type Phrase } from './phrase.js';
import { isSentence } from './sentence.js';
import { likelyTypo } from './slips.js';

/** Stands for an unknown name that has a weight, a cost or a price, and so is an item. */
const UNKNOWN_ITEM = unknownItem();
/** Stands for an unknown name with no figures, which could be a heading. */
const UNKNOWN_NAME = unknownItem();

/** The item that the lines under a phrase may describe. */
export function subjectOf(phrase: Phrase): Item {
  return phrase.item ?? (isStated(phrase) || phrase.price !== undefined ? UNKNOWN_ITEM : UNKNOWN_NAME);
}

export function isDescription(
  tokens: Tokens,
  phrases: readonly Phrase[],
  about: Item | 'notes',
  lexicon: Lexicon,
): boolean {
  return namesNoItem(phrases, about, lexicon) || (about !== 'notes' && isProse(tokens, phrases, about, lexicon));
}

/** Whether some text is in the part of a sentence that says what a picture shows. */
export function isPictured({ start }: Offsets, line: Tokens): boolean {
  const before = line.filter((token) => token.start <= start);
  const sentence = before.slice(before.findLastIndex((token) => isKey(token, '.', ';', '!')) + 1);
  return sentence.some((_, at) => DEPICTING.at(line, before.length - sentence.length + at));
}

/** Judges a line of any shape by the items that it names. Under a spellbook, names are spells. */
function namesNoItem([first, ...others]: readonly Phrase[], about: Item | 'notes', lexicon: Lexicon): boolean {
  if (!first) return true;
  const isFirm = ({ item, plain }: Phrase): boolean =>
    item !== undefined && plain && item.pounds > 0 && !item.vague && item.kind !== 'shield';
  if (isStated(first) || others.some(isFirm)) return false;
  const { item, plain, counted, words } = first;
  const isLong = wordsIn(words).length > 4;
  // An unknown name with lines under it could be a heading, so only long lines with no item count as its description.
  if (about !== 'notes' && about.id === '') return !item && isLong;
  if (about !== 'notes' && listsNames(about)) return !isFirm(first) && !(plain && counted && item?.pounds === 0);
  if (!item) return !(counted && words.length < 3) && !likelyTypo(wordsIn(words), lexicon.catalogue);
  if (about === 'notes') return !counted && !plain;
  return !counted && (item.vague !== undefined || item.baseId === about.baseId || (!plain && isLong));
}

/** Whether a line has a capital and a full stop, as a sentence does, and names no gear. */
function isProse(tokens: Tokens, phrases: readonly Phrase[], about: Item, lexicon: Lexicon): boolean {
  if (!/^\p{Lu}.*[.!?…]["”’']?$/u.test(textOf(tokens)) || phrases.some(isStated)) return false;
  const real = phrases.filter((phrase) => !isPictured(phrase, tokens));
  const isAllGems = real.every(({ item }) => item?.kind === 'gem');
  if (real.some((phrase) => namesGear(phrase, isAllGems, lexicon))) return false;
  // Under what may be a heading, `Glowstone.` is more likely an unknown item.
  return about !== UNKNOWN_NAME || real.length === 0 || real.some((phrase) => phrase.item ?? !isBareName(phrase));
}

function namesGear(phrase: Phrase, isAllGems: boolean, { catalogue }: Lexicon): boolean {
  const { item, match, counted, price, extras, claimed, words } = phrase;
  const hasFigure = price !== undefined || (counted && !claimed.some((word) => ARTICLES.has(word)));
  if (extras.some((extra) => extra.item?.kind === 'coin' && extra.counted)) return true;
  if (!item) return isBareName(phrase) && (hasFigure || likelyTypo(wordsIn(words), catalogue) !== undefined);
  if (!match || hasFigure) return true;
  if (isSentence(phrase) || match.modifiers.slice(1).some(isLink) || readsAsClause(match)) return false;
  return counted || extras.length > 0 || !isMaterial(match, isAllGems);
}

/** Whether a name says what the item is made of, as both do in `Gold and rubies.` */
function isMaterial({ item, name }: NameMatch, isAllGems: boolean): boolean {
  return (name.length === 1 && STUFFS.has(name[0])) || (item.kind === 'gem' && !isAllGems);
}

/** Whether unknown words could be a name, as `Glowstone` could, unlike `Cracked` or `slick to the touch`. */
function isBareName(phrase: Phrase): boolean {
  const words = wordsIn(phrase.words);
  const last = words.at(-1);
  return last !== undefined && !isAdjective(last) && !words.some(isLink) && !isSentence(phrase);
}

function isLink(word: Token): boolean {
  return PREPOSITIONS.has(word) && word.key !== 'of' && word.key !== 'used';
}

/** Whether the words have a verb: `Rings flat`, `Bears the royal crest`, `Its eyes are rubies`. */
function readsAsClause({ name, modifiers, tail }: NameMatch): boolean {
  const [first, next] = [...modifiers, ...name, ...tail];
  const isObject = ARTICLES.has(next) || (next === tail[0] && ADJECTIVES.has(next) && !PARTICIPLES.has(next));
  return VERBS.has(tail[0]) || (isObject && /[^s]s$/.test(first?.text ?? ''));
}
