import type { Item } from '../../catalogue/item.js';
// Decides whether the text after a separator is a new item, or more of the item before it.

import { holdsThings } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import { POURED, STUFFS } from '../english/descriptions.js';
import { type Sum, statesLoad } from '../english/facts.js';
import { BOTTLES, PORTIONS } from '../english/figures.js';
import { DRINKS, METALWARE } from '../english/items.js';
import { ARTICLES, CONTAINING, WITHOUT } from '../english/sentences.js';
import { readDetail } from '../grammar/index.js';
import { isAdjective, joinedKey, named, variantOf, wordsIn } from '../names/look-up.js';
import { isCapitalised, isKey, type Tokens } from '../tokens/token.js';
import type { Boundary } from './boundary.js';
import { isStuff } from './mention.js';
import { isListPrice } from './money.js';
import { isStated } from './phrase.js';
import { describes, isClearlyAnItem } from './prose.js';
import { isDetailMark } from './separators.js';
import { likelyTypo } from './slips.js';

/**
 * How a piece relates to the item before it: more of its `name`, a `detail`, `prose` about it, a new `item`, or `money`
 * that might have been its price.
 */
export type Relation = 'name' | 'detail' | 'prose' | 'item' | 'money';

/** The most tokens that are joined into one name. The limit keeps a line with thousands of `and`s fast. */
const LONGEST_JOIN = 24;
const SAME_NAME = [leadsIn, isOnlySpaced, isAndInName, opensContents];
const DETAIL = [isQualifier, isItsMagicName, isItsWeapon, isPackage, isMaterial, isLack];

export function relate(boundary: Boundary): Relation {
  const { last, piece } = boundary;
  const canJoin = last.details.length === 0 && piece.to - last.piece.from < LONGEST_JOIN;
  if (canJoin && SAME_NAME.some((rule) => rule(boundary))) return 'name';
  if (!last.prose && DETAIL.some((rule) => rule(boundary))) return 'detail';

  const relation = relateFigures(boundary);
  if (relation) return relation;

  if (last.prose) return isClearlyAnItem(boundary) ? 'item' : 'prose';
  return describes(boundary) ? 'prose' : 'item';
}

/**
 * Returns the relation of a piece that has only brackets, figures or tags. Returns undefined if it may be an item or
 * prose.
 */
function relateFigures(boundary: Boundary): Relation | undefined {
  const { piece, next, lexicon } = boundary;
  if (piece.tokens.every(({ kind }) => kind === 'group' || kind === 'mark') && next.words.length === 0) return 'detail';
  const cut = piece.tokens.findIndex(
    (token, at) => token.kind === 'group' || (token.key !== ':' && isDetailMark(piece.tokens, at)),
  );
  const detail = readDetail(cut > 0 ? piece.tokens.slice(0, cut) : piece.tokens, lexicon);
  if (!detail) return undefined;
  if (detail.sums && !statesLoad(detail) && next.item?.kind === 'coin') return relateSum(boundary, detail.sums);
  return !next.item || !next.plain || (next.words.length === 0 && cut > 0) || isVessel(boundary) ? 'detail' : undefined;
}

/**
 * Whether the last piece is only adjectives or a count that lead into this one: `a small, sharp knife`, `3 | Torch`.
 */
function leadsIn({ last: { phrase, piece }, next, lexicon }: Boundary): boolean {
  const words = wordsIn(phrase.words);
  if (next.counted || piece.tokens.some(({ kind }) => kind === 'group')) return false;
  if (words.length === 0) return !phrase.item && phrase.counted;
  if ((phrase.item && (phrase.counted || next.plain)) || isPlural(phrase.name)) return false;
  const isDescription = words.every((word) => isAdjective(word) || STUFFS.has(word));
  return isDescription && named(words, lexicon.catalogue)?.kind !== 'armour' && !likelyTypo(words, lexicon.catalogue);
}

/** Whether a run of spaces is inside one name, and does not separate two items. */
function isOnlySpaced({ last: { phrase }, piece, next, lexicon }: Boundary): boolean {
  if (piece.separator !== 'spaces' || next.counted || next.words.length === 0) return false;
  return !phrase.item || named(wordsIn([...phrase.words, ...next.words]), lexicon.catalogue) !== undefined;
}

/** Whether an `and` is inside one name: `Sword of Fire and Ice`, `salt and pepper shakers`. */
function isAndInName({ last: { phrase, piece: before }, piece, next, lexicon }: Boundary): boolean {
  if (
    piece.separator !== 'and' ||
    before.tokens.at(-1)?.kind === 'group' ||
    next.counted ||
    ARTICLES.has(piece.tokens[0])
  )
    return false;
  const isOpen = phrase.item ? (phrase.match?.tail.length ?? 0) > 0 : !isStated(phrase);
  const isTitle =
    isPlural(next.name) && isCapitalised(next.words[0]) && !next.item?.bundle && phrase.item !== undefined;
  return isOpen && (next.item ? isTitle : !likelyTypo(wordsIn(next.words), lexicon.catalogue));
}

/** Whether the piece starts a container's contents: `Bag of holding, which holds a tent`. */
function opensContents({ last, piece }: Boundary): boolean {
  const { item } = last.phrase;
  const opens = CONTAINING.at(piece.tokens, 0) !== undefined || piece.tokens[0]?.key === 'with';
  return (
    holdsThings(item) &&
    item?.kind !== 'pack' &&
    opens &&
    !last.piece.tokens.some((_, at) => isDetailMark(last.piece.tokens, at))
  );
}

/**
 * Whether the piece picks a variant: `Clothes, Fine`. If it is an item too, as in `Pen, ink`, it needs more evidence.
 */
function isQualifier(boundary: Boundary): boolean {
  const { last, piece, next, lexicon } = boundary;
  const [{ phrase }, { catalogue }] = [last, lexicon];
  if (piece.separator !== 'comma') return false;
  const isVague = phrase.item?.vague === 'warn';
  if (isVague && phrase.item?.kind === 'armour' && next.item?.kind === 'armour') return true;
  const own = phrase.match?.name ?? wordsIn(phrase.words);
  const words = wordsIn(next.words);
  const variant = variantOf(own, phrase.item, words, catalogue);
  if (!variant) return false;
  if (!next.plain || isStuff(next) || (isVague && !next.counted)) return true;
  if (own.length === 1 && words.length === 1 && readsAsIndexEntry(variant, boundary)) return true;
  return catalogue.get(`${joinedKey(own)},${joinedKey(words)}`) !== undefined;
}

/** Whether two item names are one inverted name, as in a book's index: `Leather, studded` or `Mail, ring`. */
function readsAsIndexEntry(variant: Item, { next, following, items }: Boundary): boolean {
  if (variant === next.item && !isPlural(next.name)) return true;
  return items === 1 && !following && (variant.kind === 'armour' || variant.kind === 'quiver');
}

/** Whether the piece is the item's magic name. First edition's lists print one weapon as `Sword +1, Flame Tongue`. */
function isItsMagicName({ last: { phrase, details }, piece, next }: Boundary): boolean {
  const hasBonus = phrase.facts.magic && /^\S+ \+\d$/.test(phrase.name) && details.length === 0;
  const isNamed = next.item?.magic && next.item.kind === 'weapon' && next.plain && !next.counted;
  const isSameSort =
    next.item?.baseId.endsWith(phrase.words[0]?.key ?? '-') && (phrase.item?.vague || phrase.item?.kind !== 'weapon');
  return Boolean(piece.separator === 'comma' && hasBonus && isNamed && isSameSort);
}

/**
 * Whether the piece is a weapon that only says which ammunition is meant, as in `Bolt, heavy crossbow, dozen` or
 * `Bolts, crossbow (20)`.
 */
function isItsWeapon({ last: { phrase }, piece, next, following, lexicon }: Boundary): boolean {
  if (phrase.item?.kind !== 'ammunition' || phrase.counted || piece.separator !== 'comma') return false;
  const count = next.counted ? next.quantity : readDetail(following?.tokens ?? [], lexicon)?.counts?.[0]?.value;
  return (
    next.item?.properties?.includes('ammunition') === true && (count ?? 0) >= 5 && next.words[0]?.start === next.start
  );
}

/** Whether the piece is what the item usually comes in: `Oil, flask`, `Caltrops, bag`. */
function isPackage({ last: { phrase, details }, piece, next }: Boundary): boolean {
  const { item } = phrase;
  const [first, second] = piece.tokens;
  // In `Wine, common (pitcher)` the package is in the brackets.
  const own = first && isAdjective(first) ? second?.inner?.[0] : next.words[0];
  const word = ARTICLES.has(first) || isPlural(next.name) ? undefined : own;
  if (!item || piece.separator !== 'comma' || details.length > 0 || next.counted || next.words.length !== 1)
    return false;
  if (item.bagged) return isKey(word, 'bag');
  if (PORTIONS.get(word) === item.baseId) return true;
  return (item.kind === 'potion' || POURED.test(item.baseId) || DRINKS.has(item.baseId)) && BOTTLES.has(word);
}

/** Whether the piece is a material: `Boots, leather`, `Dagger, silver`. After a weapon, `leather` is armour. */
function isMaterial({ last, piece, next, following, items }: Boundary): boolean {
  const kind = last.phrase.item?.kind;
  if (!isStuff(next) || kind === 'coin' || piece.separator !== 'comma') return false;
  const isPair = items === 1 && !following;
  if (next.item?.kind === 'armour')
    return kind === 'clothing' || kind === 'container' || (isPair && kind !== 'weapon' && kind !== 'shield');
  return next.item?.kind === 'coin'
    ? isPair || kind !== 'gear' || METALWARE.has(last.phrase.item?.baseId ?? '')
    : isPair && (!next.item || next.item.estimated === true);
}

/** Whether the piece says what a pack is missing: `Explorer's pack, no rope`. */
function isLack({ last, piece }: Boundary): boolean {
  return last.phrase.item?.kind === 'pack' && WITHOUT.at(piece.tokens, 0) !== undefined;
}

/** Whether the piece counts what the item comes in: `Oil, 6 flasks`, `Caltrops, 2 bags`. */
function isVessel({ last: { phrase }, next }: Boundary): boolean {
  const { item } = phrase;
  if (!item || phrase.counted || !next.counted) return false;
  return item.bundle
    ? next.item?.kind !== 'quiver'
    : item.kind === 'potion' || POURED.test(item.baseId) || next.item?.kind === 'coin';
}

/**
 * Decides what a sum after an item is. It is the price if it equals the list price or is among other figures, and
 * otherwise money.
 */
function relateSum({ last, piece, following, items, lexicon }: Boundary, sums: readonly Sum[]): Relation {
  const { phrase, details } = last;
  const kind = phrase.item?.kind;
  // A rolled sum is money, since prices are not usually rolled.
  if (kind === 'coin' || (!sums[0]?.isPrice && piece.tokens.some((token) => token.kind === 'dice'))) return 'item';
  const isLoad = (tokens: Tokens = []): boolean => statesLoad(readDetail(tokens, lexicon));
  const isInRow =
    piece.separator === 'column' ||
    piece.separator === 'spaces' ||
    isLoad(following?.tokens) ||
    details.some(({ tokens }) => isLoad(tokens));
  const isSetOff =
    items === 1 && last.piece.tokens.some((_, at) => isDetailMark(last.piece.tokens, at)) && !holdsThings(phrase.item);
  // A price comes straight after its comma, never after `, and`.
  const isAdded =
    piece.from > last.piece.to + 1 && piece.from > (details.at(-1)?.to ?? 0) + 1 && piece.separator !== 'column';
  if (sums[0]?.isPrice || ((isInRow || isSetOff) && !isAdded)) return 'detail';
  if (items > 1 || following || piece.separator !== 'comma' || isAdded) return 'item';
  const takesPrice = phrase.price === undefined && (kind === 'gem' || kind === 'jewellery');
  return takesPrice || isListPrice(phrase, sums) ? 'detail' : 'money';
}
