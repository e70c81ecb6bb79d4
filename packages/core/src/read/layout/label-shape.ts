// Decides by its shape whether `Words: more words` is a label with items, or one item with its details.
import { firstAnswer } from '../../basics/lists.js';
import { type Item, isArms, isTransport } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import { LIQUIDS, POURED } from '../english/descriptions.js';
import { type Count, type ItemFacts, statesLoad } from '../english/facts.js';
import { PACKAGING } from '../english/figures.js';
import { GOODS, MONEY_WORDS } from '../english/labels.js';
import { AT } from '../english/places.js';
import { readDetail } from '../grammar/index.js';
import { isAdjective, named, wordsIn } from '../names/look-up.js';
import { listsNames } from '../resolve/contents.js';
import { deedIn } from '../resolve/deeds.js';
import { isStuff } from '../resolve/mention.js';
import { isListPrice } from '../resolve/money.js';
import { isStated, type Phrase } from '../resolve/phrase.js';
import { readPhrase } from '../resolve/read-phrase.js';
import { isSentence } from '../resolve/sentence.js';
import { piecesOf } from '../resolve/separators.js';
import { likelyTypo } from '../resolve/slips.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Tokens } from '../tokens/token.js';
import type { Label } from './label.js';

/** A line cut at its first colon or dash. */
interface Halves {
  label: Label;
  /** The item that the words before the mark would name. */
  item: Item | undefined;
  isColon: boolean;
  isShop: boolean;
  /** The first few pieces after the mark, each read as an item. */
  things: readonly Phrase[];
  first: Phrase;
  /** The tokens of the first piece. */
  opening: Tokens;
  /** What the first piece says, if it is only details such as `3` or `30 lb`. */
  detail: ItemFacts | undefined;
  lexicon: Lexicon;
}

/** Returns true for a label, false for an item, or undefined to leave it to the next rule. */
type ShapeRule = (halves: Halves) => boolean | undefined;

const RULES: readonly ShapeRule[] = [
  opensWithPreposition,
  sumAlone,
  detailsAlone,
  container,
  knownLabel,
  deedFollows,
  plainlyAnItem,
  sameSortOfThing,
  variantOrContents,
  partOrFilling,
  thingsFollow,
];

export function isLabelFor(label: Label, right: Tokens, isColon: boolean, isShop: boolean, lexicon: Lexicon): boolean {
  const { item } = label.phrase;
  if ((item && right[0]?.kind === 'quote') || isListOfItems(label, lexicon)) return false;
  const pieces = piecesOf(right.slice(0, 80)).slice(0, 4);
  const things = pieces.map(({ tokens }) => readPhrase(tokens, lexicon));
  const [first] = things;
  if (!first) return false;
  const opening = pieces[0]?.tokens ?? [];
  const bare = opening.filter(({ kind }) => kind !== 'group');
  const detail = readDetail(opening, lexicon) ?? (bare.length < opening.length ? readDetail(bare, lexicon) : undefined);
  const halves = { label, item, isColon, isShop, things, first, opening, detail, lexicon };
  return firstAnswer(RULES, halves) ?? false;
}

/** Words that start with a preposition are a label: `On the corpse: gold ring`. */
function opensWithPreposition({ label }: Halves): true | undefined {
  return (label.isPlace && !label.holder) || undefined;
}

/** `Lute: 35 gp` is a price, and `Reward: 35 gp` is coins. In a shop, an unknown name is goods too. */
function sumAlone(halves: Halves): boolean | undefined {
  const { label, item, things, detail, isColon, isShop, lexicon } = halves;
  if (!detail?.sums || statesLoad(detail)) return undefined;
  const isPrice = detail.sums[0]?.isPrice || detail.sums[0]?.each;
  if (item && label.holder)
    return isColon && !isPrice && !(isTransport(item) && isListPrice(label.phrase, detail.sums));
  // In `Desk: 30 gp, dagger`, the sum is not alone, but the first thing in a list.
  const opensList = isColon && !isShop && things[1]?.plain && things[1].price === undefined;
  if (item) return item.kind === 'coin' || Boolean(opensList && item.estimated && !isPrice);
  if (isPrice || isShop || GOODS.has(label.tokens.at(-1))) return false;
  if (label.known) return true;
  const isOneName = piecesOf(label.tokens).length === 1;
  return isColon && isOneName && !isPlainlyItem(halves) && !likelyTypo(wordsIn(label.tokens), lexicon.catalogue);
}

/** `Torch: 3` and `Crate: 30 lb` are items. After a group's name, as in `Weapons: 12 lb`, the figure is a subtotal. */
function detailsAlone({ label, item, detail, first }: Halves): boolean | undefined {
  if (!detail || (first.plain && first.words[0]?.start === first.start)) return undefined;
  return label.known && !item && !label.mayBeThing && !detail.counts && !MONEY_WORDS.has(label.tokens.at(-1));
}

/**
 * `Backpack: rope` and `Backpack - rope, torch` are labels with contents, but `Bag of holding: it smells of rope` is
 * one item.
 */
function container(halves: Halves): boolean | undefined {
  const { label, item, things, first, isColon } = halves;
  if (!label.holder) return undefined;
  if (item?.magic && things.some(isSentence)) return false;
  if (isColon) return namesItems(halves) || isMeasuredThing(first) || areShortNames(things);
  return namesItems(halves) && item?.kind !== 'pack' && (things.length > 1 || first.counted);
}

/**
 * A known label, as in `Weapons: spear`, is a label. If the word is also an item and only a description follows, as in
 * `Rations: dried meat`, it is the item.
 */
function knownLabel(halves: Halves): boolean | undefined {
  const { label, item } = halves;
  if (!label.known) return undefined;
  const isGroup = !item || item.vague !== undefined || (isPlural(label.phrase.name) && !item.daily);
  return isGroup || namesItems(halves) || (halves.isColon && isMeasuredThing(halves.first));
}

/** Words before an action are a label: `Day 2: ate 2 rations`. */
function deedFollows({ item, isColon, opening, lexicon }: Halves): true | undefined {
  return (isColon && !item && deedIn(opening, lexicon) !== undefined) || undefined;
}

function plainlyAnItem(halves: Halves): false | undefined {
  return !halves.isColon || isPlainlyItem(halves) ? false : undefined;
}

/** On a form, the first word is a label for a slot: `Cloak: cloak of protection`, `Ring: gold band`. */
function sameSortOfThing({ label, item, first }: Halves): true | undefined {
  return (item && label.phrase.plain && isSameSort(item, first.item)) || undefined;
}

/** `Barding: leather`, `Holy symbol: amulet`, `Longbow: 20 arrows` and `Spellbook: shield, sleep` are items. */
function variantOrContents({ label, item, first, lexicon }: Halves): false | undefined {
  if (!item || !first.item) return undefined;
  const { kind } = first.item;
  const [own, other] = [wordsIn(label.phrase.words), wordsIn(first.words)];
  const isVariant = named([...other, ...own], lexicon.catalogue) ?? named([...own, ...other], lexicon.catalogue);
  const isAmmunition = item.kind === 'weapon' && (kind === 'ammunition' || kind === 'quiver');
  const isBarding = item.barding && kind === 'armour';
  const isSingular = !isPlural(label.phrase.name) || isPlural(item.name);
  const isSpellOrPart = isSingular && listsNames(item) && !(first.plain && (kind === 'weapon' || kind === 'armour'));
  const isOwnName = !label.phrase.plain && isSameSort(item, first.item) && isSingular;
  return (isVariant && !first.counted) || isBarding || isAmmunition || isSpellOrPart || isOwnName ? false : undefined;
}

/** `Shield: red dragon emblem`, `Dagger: poison`, `Flask: oil` and `Rations: cheese` each describe one item. */
function partOrFilling({ item, first }: Halves): false | undefined {
  if (!item || !first.item || first.counted || !/gear|focus/.test(first.item.kind) || isMeasuredThing(first))
    return undefined;
  const isPart = isArms(item) && (!first.plain || first.item.pounds === 0);
  const isFilling = POURED.test(first.item.id) || LIQUIDS.test(first.item.id) || item.daily;
  return isPart || (isFilling && (!item.estimated || PACKAGING.has(item.id))) ? false : undefined;
}

/** Any other words are a label if things follow them, and an item if a description does. */
function thingsFollow({ label, item, things, first }: Halves): boolean {
  if (isMeasuredThing(first) || (!item && (first.price !== undefined || isStated(first)) && isShortName(first)))
    return true;
  const isOneItem = item !== undefined && !isPlural(label.phrase.name);
  // `Greatsword: ruby in the pommel` describes one item.
  if (isNamedThing(first)) return !isOneItem || (first.match?.tail[0]?.key ?? 'of') === 'of';
  if (item && (isOneItem || (item.pounds > 0 && !item.estimated))) return false;
  return things.some((thing) => thing.plain && isNamedThing(thing)) || areShortNames(things);
}

/** In `Mace, torch: lit`, the colon belongs to the last item of a list. `Room 3, north wall` is one label. */
function isListOfItems({ known, tokens }: Label, lexicon: Lexicon): boolean {
  const pieces = known ? [] : piecesOf(tokens);
  const isItem = ({ item }: Phrase): boolean =>
    item !== undefined && !item.vague && !(item.generic && item.pounds === 0);
  return pieces.length > 1 && pieces.some((piece) => isItem(readPhrase(piece.tokens, lexicon)));
}

/**
 * Whether a count, weight or price shows that the words are an item. `Room 12` and `3 goblins: 3 scimitars` are still
 * labels.
 */
function isPlainlyItem({ label: { phrase }, first }: Halves): boolean {
  const { item, counted, facts, words, start } = phrase;
  const isNumber = ({ bare, at }: Count): boolean =>
    at.start === start ? first.plain && first.item?.kind !== 'coin' : bare === true;
  const isNumbered = !item && words.length > 0 && facts.counts?.every(isNumber);
  return (counted && !isNumbered) || isStated(phrase) || facts.sums !== undefined;
}

/** Whether a label only says what sort of thing its item is: `Sword: rapier`, `Wand: wand of fear`. */
export function isSameSort(sort: Item, item: Item | undefined): boolean {
  if (sort.id === 'staff' && item?.id === 'quarterstaff') return true;
  if (sort.kind !== item?.kind || (sort.barding && !item.barding)) return false;
  if (/shield|jewellery|coin/.test(item.kind)) return true;
  return (sort.vague !== undefined || sort.baseId === item.baseId) && (item.magic === true || !listsNames(sort));
}

function namesItems({ things, label }: Halves): boolean {
  return things.some((thing) => thing.item && (thing.plain || thing.counted || label.known) && !isSentence(thing));
}

function isNamedThing(thing: Phrase): boolean {
  // In `Daggers: one in each boot`, the boot is only a place.
  const nameStart = thing.match?.name[0]?.start ?? 0;
  const isPlace = thing.claimed.some((word) => AT.has(word) && word.start < nameStart);
  return thing.item !== undefined && !isPlace && !isStuff(thing) && !isSentence(thing);
}

/** An unknown name with its own weight or price in brackets: `silver ewer (2 lb, 25 gp)`. */
function isMeasuredThing(thing: Phrase): boolean {
  const isInBrackets = thing.end > (thing.claimed.at(-1)?.end ?? 0);
  return (isStated(thing) || thing.price !== undefined) && isInBrackets && isShortName(thing);
}

function areShortNames(things: readonly Phrase[]): boolean {
  return things.length > 1 && things.every(isShortName);
}

function isShortName(thing: Phrase): boolean {
  const words = wordsIn(thing.words);
  return words.length > 0 && words.length <= 5 && !words.every(isAdjective) && !isStuff(thing) && !isSentence(thing);
}
