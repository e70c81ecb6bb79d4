// Warnings about the words of a name that no rule understood.

import { isArms } from '../../catalogue/item.js';
import { outgrows } from '../../catalogue/sizes.js';
import { isPlural } from '../../catalogue/words.js';
import { ADJECTIVES, STUFFS } from '../english/descriptions.js';
import { STATISTICS, USED } from '../english/figures.js';
import { ENDS_ELSEWHERE, OPENS_ELSEWHERE } from '../english/places.js';
import { VERBS } from '../english/sentences.js';
import { TAGS } from '../english/tags.js';
import { type NameMatch, wordsIn } from '../names/look-up.js';
import { itemsNamedIn } from '../names/things.js';
import { listsNames } from '../resolve/contents.js';
import { after, doubt, isStated, type Phrase } from '../resolve/phrase.js';
import { doubtUnknown } from '../resolve/settle.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, spanOf, type Token } from '../tokens/token.js';
import { followsBracket, namesAnother, runsIntoAnother } from './lost-commas.js';
import { doubtPlace, mayBeElsewhere, namesBearer } from './places.js';
import { slipAmong } from './slips.js';

/** Checks a name for one kind of doubt, and returns whether it raised one. */
type Check = (phrase: Phrase, match: NameMatch, lexicon: Lexicon) => boolean;

const CHECKS: readonly Check[] = [
  hasUnreadNumber,
  followsBracket,
  namesAnother,
  runsIntoAnother,
  hintsAtElsewhere,
  hasTypo,
  isOutsize,
];

export function doubtName(phrase: Phrase, lexicon: Lexicon): void {
  const { item, match, words } = phrase;
  if (match && /[$]\[|\{\{/.test(phrase.name)) doubt(phrase, 'placeholder');
  else if (words.some(({ kind }) => kind === 'prose')) doubt(phrase, 'too-long');
  if (match && !phrase.plain) CHECKS.some((check) => check(phrase, match, lexicon));
  if (item || phrase.quantity === 0) return;
  doubtUnknown(phrase, lexicon);
  // Suggest the weapon in `Longsword Dawnbringer`, so that a system that ignores weight does not count it as a trinket.
  const arms = itemsNamedIn(wordsIn(words), lexicon).find(
    (thing) =>
      isArms(thing.item) &&
      thing.words[0] === wordsIn(words)[0] &&
      thing.item.kind !== 'shield' &&
      !thing.item.vague &&
      !isPlural(phrase.name),
  );
  const unknown = phrase.doubts.at(-1);
  if (arms && unknown && !unknown.meant && !isStated(phrase))
    Object.assign(unknown, {
      meant: arms.item.name,
      edits: [after(spanOf(words), ` (${arms.item.name.toLowerCase()})`)],
    });
}

function hasUnreadNumber(phrase: Phrase, { item, modifiers, tail }: NameMatch): boolean {
  const isNumber = ({ kind, start }: Token, index: number): boolean =>
    (kind === 'number' || kind === 'dice') &&
    !STATISTICS.has(modifiers[index + 1]) &&
    !phrase.words.some((mark) => mark.key === '#' && mark.end === start);
  const number =
    modifiers.find(isNumber) ??
    (tail[0]?.key === 'of' &&
    tail[1]?.kind === 'number' &&
    item.pounds > 0 &&
    !listsNames(item) &&
    !isCapitalised(tail[2])
      ? tail[1]
      : undefined);
  return (
    number !== undefined &&
    (item.pounds > 0 || modifiers.length > 1 || number.kind === 'dice') &&
    doubt(phrase, 'number-unread', { at: spanOf([number]), meant: item.name.toLowerCase() })
  );
}

function hintsAtElsewhere(phrase: Phrase, { modifiers, tail }: NameMatch): boolean {
  const isGone = tail.some((word, at) => VERBS.has(word) && TAGS.at(tail, at + 1)?.meaning.place === 'dropped');
  const isHinted =
    isGone ||
    modifiers[0]?.key === 'minus' ||
    (tail.length <= 2 && ENDS_ELSEWHERE.has(tail.at(-1))) ||
    (VERBS.has(tail[0]) && (tail[1]?.key === 'at' || namesBearer(tail.slice(1)))) ||
    mayBeElsewhere(tail) ||
    ((OPENS_ELSEWHERE.has(modifiers[0]) ||
      (USED.has(modifiers[0]) && (phrase.facts.counts?.[0]?.at.start ?? 0) > phrase.start)) &&
      modifiers[0] === phrase.words[0]);
  return isHinted && doubtPlace(phrase, phrase.words);
}

function hasTypo(phrase: Phrase, { modifiers }: NameMatch, lexicon: Lexicon): boolean {
  const slip = slipAmong(modifiers, lexicon);
  return slip !== undefined && doubt(phrase, slip.code, slip);
}

function isOutsize(phrase: Phrase, { item, modifiers }: NameMatch): boolean {
  const last = modifiers.findLast(
    (word, at) => outgrows(item, word.key, modifiers[at - 1]?.key) && !phrase.claimed.includes(word),
  );
  // In `giant spider's fang`, it is the spider that is giant.
  const isOwn =
    last !== undefined &&
    modifiers.slice(modifiers.indexOf(last) + 1).every((word) => ADJECTIVES.has(word) || STUFFS.has(word));
  return (
    isOwn &&
    !phrase.facts.weight &&
    !phrase.facts.material &&
    item.kind !== 'mount' &&
    !item.magic &&
    doubt(phrase, 'outsize', { meant: item.name.toLowerCase() })
  );
}
