import { ADJECTIVES, PREPOSITIONS } from '../catalogue/data/vocabulary.js';
import { holdsThings } from '../catalogue/item.js';
import { exactly, lookUp } from '../catalogue/lookup.js';
import { isPlural, keyOf, wordsOf } from '../catalogue/words.js';
import { DETAIL_MARK, type Piece } from './brackets.js';
import { CONTAINING } from './clauses.js';
import { readDetail } from './details.js';
import { variantOf } from './name.js';
import { listsNames } from './notes.js';
import type { Lexicon, Reading, Tags } from './reading.js';
import { BUNDLES, PACKAGING, POURED, STUFFS } from './vocabulary.js';

/** A phrase that may yet take in the pieces after it. */
export interface Draft {
  reading: Reading;
  offset: number;
  text: string;
  /** An `and`, not a comma, ties it to the item before. */
  isPaired?: boolean;
  details: string[];
  /** A note has begun, so what follows is probably more of it. */
  inProse: boolean;
  /** The first item that the note names. */
  mention?: Reading;
}

/** A separator in a line, with what stands on each side. */
export interface Joint {
  last: Draft;
  /** The piece after the separator, read by itself. */
  after: Reading;
  piece: Piece;
  /** The piece after that. */
  following: Piece | undefined;
  /** The line has only these two pieces. */
  isPair: boolean;
  /** The line has had several items already. */
  isRunOn: boolean;
  lexicon: Lexicon;
}

/** A `mention` is an item named within a note, which is warned about. */
export type Relation = 'name' | 'detail' | 'prose' | 'mention' | 'item';

/** No name is joined from more, which keeps a line of thousands of `and`s linear. */
export const LONGEST_JOIN = 200;

const SAME_NAME = [leadsIn, isAndInName, isQualifier, opensContents, isOwnName, isWeighedAdjective];
const DETAIL = [isVessel, isMaterial, isDescription];

/** What the piece after a separator is to the phrase before it. */
export function relate(joint: Joint): Relation {
  const { last, after, piece, lexicon } = joint;
  const canJoin = last.details.length === 0 && last.text.length + piece.text.length < LONGEST_JOIN;
  if (canJoin && SAME_NAME.some((rule) => rule(joint))) return 'name';
  if (DETAIL.some((rule) => rule(joint))) return 'detail';

  const isNamed = after.item?.kind === 'coin' ? /^\D+:/.test(piece.text) : after.item && after.plain;
  const detail = isNamed ? undefined : readDetail(piece.text.split(DETAIL_MARK, 1)[0] ?? '', lexicon);
  if (detail) return isMoney(detail, joint) ? 'item' : 'detail';
  if (opensProse(joint)) return 'prose';
  return last.inProse ? withinProse(joint) : 'item';
}

/** `black and white cloak`, `a small, sharp knife`, `3 | Torch`: what came before was no item yet. */
function leadsIn({ last: { reading, text }, after, lexicon }: Joint): boolean {
  if (after.counted) return false;
  if (/^\d+ ?x?$/i.test(text)) return true;
  if (after.item?.kind === 'coin' || (reading.item && (reading.counted || after.plain))) return false;
  const words = wordsOf(reading.name);
  const describes = words.length > 0 && words.every((word) => ADJECTIVES.has(word) || STUFFS.has(word));
  return describes && exactly(words, lexicon.catalogue)?.kind !== 'armour';
}

/** `Block and tackle`, `Sword of Fire and Ice`, `salt and pepper`. */
function isAndInName({ last, after, piece, lexicon }: Joint): boolean {
  if (piece.separator !== 'and' && piece.separator !== '&') return false;
  const before = last.reading;
  const joined = lookUp(wordsOf(`${before.name} and ${after.name}`), lexicon.catalogue);
  if (joined && ![...joined.modifiers, ...joined.tail].includes('and')) return true;
  const isOpen = before.item ? !before.plain && / (?:of|with) [^)\]]*$/i.test(last.text) : !/[)\]]$/.test(last.text);
  const isTitle = !after.item || (isPlural(after.name) && /^[A-Z]/.test(after.name) && !after.item.bundle);
  return isOpen && isTitle && !after.counted && !/^(?:an?|the) /i.test(piece.text);
}

/** `Clothes, Fine`. Where the second word is an item too, as in `Pen, ink`, only the SRD's own names join. */
function isQualifier({ last: { reading: before }, after, piece, lexicon }: Joint): boolean {
  if (piece.separator !== ',') return false;
  const isVague = before.item?.vague === 'warn';
  if (isVague && before.item?.kind === 'armour' && after.item?.kind === 'armour') return true;
  if (!variantOf(before.name, before.item, after.name, lexicon)) return false;
  if (!after.plain || (isVague && !after.counted)) return true;
  // In `Bolts, crossbow (20)` the number counts bolts.
  if (before.item?.kind === 'ammunition' && !before.counted && after.quantity >= 5) return true;
  return lexicon.catalogue.get(`${keyOf(before.name)},${keyOf(after.name)}`) !== undefined;
}

/** `Bag of holding, which holds a tent`. */
function opensContents({ last, piece }: Joint): boolean {
  return holdsThings(last.reading.item) && CONTAINING.exec(` ${piece.text}`)?.index === 0;
}

/** An author's own item may have any separator in its name. */
function isOwnName({ last, after, lexicon }: Joint): boolean {
  return lexicon.catalogue.isOwn(keyOf(`${last.reading.name} ${after.name}`));
}

/** `Statue of a wolf, small (2 kg)`. */
function isWeighedAdjective({ after, piece }: Joint): boolean {
  return !after.item && /^[^(]+\(/.test(piece.text) && wordsOf(after.name).every((word) => ADJECTIVES.has(word));
}

/** `Oil, 6 flasks`, `Caltrops, 2 bags`. */
function isVessel({ last: { reading }, after }: Joint): boolean {
  const { item } = reading;
  if (!item || reading.counted || !after.counted) return false;
  const unit = keyOf(after.name);
  if (item.bundle) return BUNDLES.has(unit) && unit !== 'quiver';
  return PACKAGING.has(unit) && (item.kind === 'potion' || POURED.has(keyOf(item.name)));
}

/** `Boots, leather`, `Dagger, silver`. Among weapons, `leather` is armour. */
function isMaterial({ last, after, isPair }: Joint): boolean {
  const kind = last.reading.item?.kind;
  if (after.counted || !STUFFS.has(after.name.toLowerCase()) || kind === 'coin') return false;
  if (after.item?.kind === 'armour')
    return kind === 'clothing' || kind === 'container' || (isPair && kind !== 'weapon');
  return after.item?.kind === 'coin' && (isPair || kind !== 'gear');
}

const STATISTIC = /^\d*d\d+\b(?! [a-z]+s$)|^(?:or )?[+-]\d+(?:$| to| ac| vs)|^(?:ac|dc|range|sleeps) ?\d|advantage\b/i;

/** `Dagger, silvered, finesse`, `Chain mail, AC 16`, `Longbow, with 20 arrows`. */
function isDescription({ piece: { text } }: Joint): boolean {
  if (STATISTIC.test(text) || /^(?:with |w\/|containing |holding |two.handed$)/i.test(text)) return true;
  return text.length < LONGEST_JOIN && wordsOf(text).every((word) => ADJECTIVES.has(word));
}

/** A sum after an item is money, but in `Ruby, 50 gp` and `Longsword, 15 gp, 3 lb` it is the price. */
function isMoney(detail: Tags, { last, after, following, isPair, lexicon }: Joint): boolean {
  if (!detail.money || detail.weight) return false;
  const kind = last.reading.item?.kind;
  if (kind === 'coin') return true;
  const isWeight = (text = ''): boolean => readDetail(text, lexicon)?.weight !== undefined;
  const isInTableRow =
    isWeight(following?.text) || (!following && last.details.length === 1 && isWeight(last.details[0]));
  const isPrice = DETAIL_MARK.test(last.text) || isInTableRow || (isPair && (kind === 'gem' || kind === 'jewellery'));
  return !isPrice && after.item?.kind === 'coin';
}

/** `Longsword, given to me by my father`. */
function opensProse({ after, piece }: Joint): boolean {
  const [first = ''] = wordsOf(piece.text.slice(0, 20));
  return !after.item && !after.counted && (PREPOSITIONS.has(first) || /^(?:it|but|not|though)$/.test(first));
}

/** After `Longsword - my father's`, a piece is an item only if it clearly is one. */
function withinProse({ last, after, piece, isRunOn }: Joint): Relation {
  const isClear = isRunOn ? after.item || after.counted : after.plain && after.counted;
  if (isClear || DETAIL_MARK.test(piece.text)) return 'item';
  return after.plain && (after.item?.pounds ?? 0) > 0 && !listsNames(last.reading.item) ? 'mention' : 'detail';
}
