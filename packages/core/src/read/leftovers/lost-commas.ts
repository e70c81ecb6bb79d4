// Warns about names that may be two items with a missing comma between them.

import { type Item, isArms, isTransport } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import { ADJECTIVES, EVERYDAY_NOUNS, POURED, STUFFS } from '../english/descriptions.js';
import { PACKAGING, POUNDS_IN } from '../english/figures.js';
import { ARTICLES, PREPOSITIONS } from '../english/sentences.js';
import { isAdjective, joinedKey, type NameMatch, named } from '../names/look-up.js';
import { itemsNamedIn } from '../names/things.js';
import { listsNames } from '../resolve/contents.js';
import { after, doubt, isStated, type Phrase } from '../resolve/phrase.js';
import { likelyTypo, type Slip } from '../resolve/slips.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, spanOf, type Token, type Tokens, textOf } from '../tokens/token.js';

/** In `Statue (450 lb) longsword` the bracket closes one item, and another starts. */
export function followsBracket(phrase: Phrase, { item, name, modifiers }: NameMatch): boolean {
  const [last, first] = [modifiers.at(-1), name[0]];
  const isParted =
    last &&
    first &&
    first.start - last.end > 6 &&
    isStated(phrase) &&
    phrase.claimed.some(({ start, key }) => start > last.end && start < first.start && POUNDS_IN.has(key));
  return (
    isParted === true &&
    !modifiers.every((word) => ADJECTIVES.has(word) || STUFFS.has(word)) &&
    doubt(phrase, 'two-items', { meant: item.name.toLowerCase() })
  );
}

/** Warns about a name that has a second item before it, as in `Tent bedroll` or `Longsword or battleaxe`. */
export function namesAnother(phrase: Phrase, { item, name, modifiers }: NameMatch, lexicon: Lexicon): boolean {
  const things = itemsNamedIn(modifiers, lexicon).filter(({ item: other, words }) => {
    const isOwner = /'s?$/.test(words.at(-1)?.text ?? '');
    // `Wine bottle` and `skull ring` are single items, and a very light second item is not worth a warning.
    const isEveryday =
      EVERYDAY_NOUNS.has(words[0]) &&
      words.length === 1 &&
      (item.estimated || item.kind === 'jewellery' || (item.kind === 'armour' && other.id === 'chain') || item.vague);
    // In `3 rope arrows`, rope is only the kind of arrow.
    const isKind =
      phrase.counted &&
      phrase.quantity > 1 &&
      !isPlural(textOf(words)) &&
      isPlural(textOf(name)) &&
      !other.daily &&
      words[0] === modifiers[0];
    const isMotif =
      isKind ||
      (item.kind === 'ammunition' &&
        !isArms(other) &&
        !isPlural(textOf(words)) &&
        other.pounds <= 10 &&
        isPlural(textOf(name))) ||
      isEveryday ||
      /^(?:holster|scabbard|strap|bandolier|harness)$/.test(item.id) ||
      (other.estimated && (other.pounds < 3 || item.pounds === 0)) ||
      (other.vague && !isArms(item) && goesWithArms(item)) ||
      (other.pounds <= 1 && name.length === 1 && PACKAGING.has(name[0]));
    // `Sword rapier` is one weapon, but `bow axe` is two.
    const isOtherFamily = other.baseId.endsWith('bow') && !item.baseId.endsWith('bow');
    const isSameKind = other.baseId === item.baseId || (other.vague && other.kind === item.kind && !isOtherFamily);
    const isJoined = phrase.words.some((mark) => mark.key === '-' && mark.start === words.at(-1)?.end);
    return !isOwner && !isMotif && !isSameKind && !isJoined && !isTransport(other);
  });
  const first = things[0] ?? slipBefore(modifiers, item, lexicon) ?? countedBefore(phrase, modifiers, name, lexicon);
  const or = modifiers.find(({ key }) => key === 'or');
  if (!first && !(or && modifiers.at(-1) === or && named(modifiers.slice(-2, -1), lexicon.catalogue))) return false;
  const edits = first && !or && things.length <= 1 && !isStated(phrase) ? [after(spanOf(first.words), ',')] : [];
  return doubt(phrase, 'two-items', { meant: item.name.toLowerCase(), edits });
}

/** Whether an item can be an accessory: `Sword oil` and `crossbow case` are one item, but `crossbow crowbar` is two. */
function goesWithArms(item: Item): boolean {
  return (
    item.estimated === true ||
    item.kind !== 'gear' ||
    item.pounds === 0 ||
    listsNames(item) ||
    POURED.test(item.id) ||
    item.id === 'whetstone'
  );
}

/** Finds a misspelt item before the name: `Chian shirt crowbar`. */
function slipBefore(modifiers: Tokens, item: Item, { catalogue }: Lexicon): Slip | undefined {
  if (item.estimated || joinedKey(modifiers).length < 7 || modifiers.every(isAdjective)) return undefined;
  const slip = likelyTypo(modifiers, catalogue);
  const other = slip?.item;
  return other &&
    !other.estimated &&
    other.pounds >= 2 &&
    other.baseId !== item.baseId &&
    slip.words.at(-1) === modifiers.at(-1)
    ? slip
    : undefined;
}

/** In `12 candles backpack` the number counts candles, however little they weigh. */
function countedBefore(
  { quantity }: Phrase,
  modifiers: Tokens,
  name: Tokens,
  { catalogue }: Lexicon,
): { words: Tokens } | undefined {
  const words = modifiers.slice(-1);
  const isCounted = quantity > 1 && /[^']s$/.test(textOf(words)) && isPlural(textOf(words)) && !isPlural(textOf(name));
  return isCounted && named(words, catalogue)?.kind === 'gear' ? { words } : undefined;
}

/** Warns about a name that has a second item after it, as in `Boots of speed mace`. */
export function runsIntoAnother(phrase: Phrase, { item, name, tail }: NameMatch, lexicon: Lexicon): boolean {
  const last = itemsNamedIn(tail, lexicon).at(-1);
  const start = last ? tail.indexOf(last.words[0] as Token) : -1;
  if (!last || last.item.baseId === item.baseId) return false;
  if ((last.item.estimated || last.item.vague) && last.item.kind !== 'container') return false;
  const before = tail[start - 1];
  const isOwnName = named([...name, ...tail.slice(0, start)], lexicon.catalogue) !== undefined;
  const isWith = tail.some(({ key }, at) => key === 'with' && at < start && at >= start - 4);
  // A light item may be a spell in a book or a design on a ring, but a heavy one such as a greataxe must be separate.
  const isApart = last.words.at(-1) === tail.at(-1) && last.item.pounds > 2 && !/shield|focus/.test(last.item.kind);
  const follows =
    tail[0]?.key === 'of' &&
    start > 1 &&
    last.words.at(-1) === tail.at(-1) &&
    !ARTICLES.has(before) &&
    !PREPOSITIONS.has(before) &&
    isCapitalised(before) &&
    !isCapitalised(last.words[0]);
  if (isWith && (isApart || (tail[0]?.key === 'with' && item.pounds > 0 && !listsNames(item))))
    return doubt(phrase, 'item-unread', { at: spanOf(last.words), text: textOf(last.words) });
  return (
    (isOwnName || follows) &&
    before !== undefined &&
    doubt(phrase, 'two-items', { meant: item.name.toLowerCase(), edits: [after(before, ',')] })
  );
}
