// Warnings about a label: it may have been meant as an item, or as a place where things are not carried.

import { firstAnswer } from '../../basics/lists.js';
import { type Item, isArms } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import type { Doubt, Edit } from '../../model/doubt.js';
import { LARGE_GUESS } from '../../model/doubt.js';
import { ART_OBJECTS, CARVED_FROM, EVERYDAY_NOUNS, STUFFS } from '../english/descriptions.js';
import { HIDING_PLACES, TOOLS } from '../english/items.js';
import { PRICES_AND_DEBTS } from '../english/labels.js';
import { MAYBE_GONE, ON_PERSON, OPENS_ELSEWHERE } from '../english/places.js';
import type { Label } from '../layout/label.js';
import { isSameSort } from '../layout/label-shape.js';
import type { Stock } from '../layout/role.js';
import type { Segment } from '../layout/segments.js';
import { wordsIn } from '../names/look-up.js';
import { itemsNamedIn } from '../names/things.js';
import { isStuff } from '../resolve/mention.js';
import { worthOfSums } from '../resolve/money.js';
import { after, doubt, isStated, type Phrase } from '../resolve/phrase.js';
import { likelyTypo } from '../resolve/slips.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isKey, type Offsets, spanOf, type Token, type Tokens, textOf } from '../tokens/token.js';
import { commentedOut } from './not-gear.js';
import { mayBeElsewhere } from './places.js';
import { slipAmong, tagTypo } from './slips.js';

interface LabelInUse {
  label: Label;
  words: Tokens;
  at: Offsets;
  text: string;
  /** The first item after its colon. Undefined if no items follow on the line. */
  first: Phrase | undefined;
  stock: Stock | undefined;
  lexicon: Lexicon;
}

type Check = (label: LabelInUse) => Doubt<Offsets> | undefined;

const KNOWN_CHECKS: readonly Check[] = [choosesSeveral, statesSubtotal, pricesPlace];
const UNKNOWN_CHECKS: readonly Check[] = [
  choosesSeveral,
  pricesPlace,
  hasTypo,
  dropsItem,
  namesItem,
  hintsAtElsewhere,
  mayBePrice,
];

export function doubtLabel(
  { label, phrases }: Segment,
  stock: Stock | undefined,
  lexicon: Lexicon,
): Array<Doubt<Offsets>> {
  if (!label) return [];
  const { tokens, known } = label;
  const [words, at, text] = [wordsIn(tokens), spanOf(tokens), textOf(tokens)];
  const used = { label, words, at, text, first: phrases?.[0], stock, lexicon };
  const found = firstAnswer(known ? KNOWN_CHECKS : UNKNOWN_CHECKS, used);
  return found ? [found] : [];
}

/** Warns about a label such as `Choose two:`, since we cannot tell which two are carried. */
function choosesSeveral({ label, at, text }: LabelInUse): Doubt<Offsets> | undefined {
  const isChoice = isKey(label.tokens[0], 'choose', 'pick', 'select') && !label.phrase.item;
  return isChoice && label.lists !== 'options' ? { code: 'wide-choice', at, text } : undefined;
}

function statesSubtotal({ label: { holder, phrase }, at }: LabelInUse): Doubt<Offsets> | undefined {
  const amount = phrase.facts.weight?.value;
  return amount && !holder ? { code: 'weight-includes', at, name: phrase.name, amount } : undefined;
}

/** In a treasure, `In a gold chest worth 500 gp:` only says where things lie, so the chest's worth is not counted. */
function pricesPlace({ label, at, text, stock }: LabelInUse): Doubt<Offsets> | undefined {
  const isPriced =
    stock &&
    (label.isPlace || label.facts.within) &&
    label.tokens.some(({ key }) => key === 'worth' || key === 'valued');
  return isPriced ? { code: 'label-item', at, text } : undefined;
}

/** Warns about a typo in a label, such as `Droped:` or `Bag of holdng:`. */
function hasTypo({ label, words, at, text, stock, lexicon }: LabelInUse): Doubt<Offsets> | undefined {
  if (stock) return undefined;
  const slip = tagTypo(words, lexicon) ?? (words.length <= 2 ? slipAmong(words, lexicon) : undefined);
  const bag = !label.phrase.item && words.length > 1 ? likelyTypo(words, lexicon.catalogue)?.item : undefined;
  return (
    slip ?? (bag?.holds ? { code: 'word-slip', at, text, meant: bag.name, edits: [{ at, text: bag.name }] } : undefined)
  );
}

/**
 * Warns that the longsword in `Longsword: dagger` is not counted. One fix lists it as an item, and the other comments
 * it out.
 */
function dropsItem({ label, at, text, first, stock }: LabelInUse): Doubt<Offsets> | undefined {
  const { item, name } = label.phrase;
  const { colon } = label;
  if (!first || !colon || !item || label.isPlace || isSameSort(item, first.item) || !isWorthAsking(item, stock))
    return undefined;
  // In a shop, `Daggers:` and `Leather:` are subheadings, so they get no warning.
  if (stock && ((isPlural(name) && !isPlural(item.name)) || isStuff(label.phrase))) return undefined;
  return { code: 'label-item', at, text, edits: colonEdits(at, colon, text, ',') };
}

/**
 * Whether a label that names this item deserves a warning. In a treasure, only weapons, armour and tools do, since
 * anything else may be a place.
 */
function isWorthAsking(item: Item, stock: Stock | undefined): boolean {
  if (isArms(item) || TOOLS.test(item.id)) return !(stock && item.vague);
  return !stock && !item.vague && (item.magic === true || (item.pounds > 0 && !item.estimated && item.kind !== 'coin'));
}

/** Warns about a label on its own line that names an item, such as `Longsword:`. */
function namesItem({ label, words, at, text, first, stock, lexicon }: LabelInUse): Doubt<Offsets> | undefined {
  if (first || label.isPlace) return undefined;
  const { item, name, plain } = label.phrase;
  if (stock)
    return item && !isPlural(name) && isWorthAsking(item, stock) ? { code: 'label-item', at, text } : undefined;
  // An empty slot on a form, such as `Cloak:`, is not an item.
  const isOnForm = plain && /clothing|jewellery|shield/.test(item?.kind ?? '');
  const [opening] = item ? [] : itemsNamedIn(words, lexicon);
  const isItem = item
    ? item.pounds > 0 && !isPlural(name) && !isOnForm && !EVERYDAY_NOUNS.has(words.at(-1))
    : opening?.words[0] === words[0] && opening?.words[1] !== undefined && !opening.item.vague;
  return isItem ? { code: 'label-item', at, text } : undefined;
}

function hintsAtElsewhere({ label, words, at, text, first, stock }: LabelInUse): Doubt<Offsets> | undefined {
  const isHinted =
    (first?.item?.kind === 'coin' && PRICES_AND_DEBTS.isIn(words)) ||
    mayBeElsewhere(words) ||
    namesOwner(words) ||
    (isCapitalised(words[0]) && words.length === 2 && isKey(words[1], 'took', 'borrowed', 'stole', 'kept')) ||
    OPENS_ELSEWHERE.has(words[0]) ||
    (MAYBE_GONE.has(words[0]) && words.length === 1) ||
    (isKey(words[0], 'in', 'inside', 'with') && words.length > 1 && !isInOwnClothes(words));
  if (!isHinted || stock || label.phrase.facts.carried) return undefined;
  return { code: 'maybe-elsewhere', at, text, edits: [after(at, ' (carried)'), after(at, ' (not carried)')] };
}

/** Whether a label is a place in the character's own clothes, such as `In her boot`. */
function isInOwnClothes(words: Tokens): boolean {
  return isKey(words[1], 'my', 'his', 'her', 'their') && ON_PERSON.has(words.at(-1));
}

/** Whether a label names an owner: `For Bram`, `Bram's`. A bare name may be the character's own, or a weapon's. */
function namesOwner([first, second, third]: Tokens): boolean {
  return second ? first?.key === 'for' && isCapitalised(second) && !third : /'s$/.test(first?.text ?? '');
}

/**
 * Warns about `Jade frog: 400 gp`. It is read as coins, like `Reward: 50 gp`, but sounds like an object with a price.
 */
function mayBePrice({ label, words, at, text, first }: LabelInUse): Doubt<Offsets> | undefined {
  const { colon, isPlace, phrase } = label;
  if (!colon || first?.item?.kind !== 'coin' || isPlace || phrase.item) return undefined;
  const sum = { at, text, name: first.name, amount: first.quantity };
  const isMaterial = (word: Token): boolean =>
    STUFFS.has(word) || CARVED_FROM.has(word) || isKey(word, 'jeweled', 'ornate');
  if (!words.slice(0, -1).some(isMaterial) && !ART_OBJECTS.has(words.at(-1))) return { code: 'sum-is-money', ...sum };
  return { code: 'price-or-coins', ...sum, edits: colonEdits(at, colon, text, ' worth') };
}

/** `Urn: 2000 gp` is read as an urn and its price. A large sum gets a warning, since it may be what the urn holds. */
export function doubtPriceOfPlace(phrase: Phrase | undefined, line: Tokens): void {
  const [sum] = phrase?.facts.sums ?? [];
  if (!phrase || !sum || sum.isPrice || isStated(phrase) || !HIDING_PLACES.has(phrase.item?.baseId ?? '')) return;
  const colon = line.findLast(({ end }) => end <= sum.at.start);
  if (colon?.key !== ':' || worthOfSums([sum]) < LARGE_GUESS.gold) return;
  const text = textOf(line.filter((token) => token.start >= sum.at.start && token.end <= sum.at.end));
  const edits = [{ at: spanOf([colon]), text: ' worth' }, after({ start: phrase.start, end: phrase.start }, 'In the ')];
  doubt(phrase, 'price-or-contents', { at: spanOf([phrase]), text, edits });
}

/** Returns two fixes: one replaces the label's colon, and the other comments the label out. */
function colonEdits(at: Offsets, { start, end }: Offsets, text: string, instead: string): Array<Edit<Offsets>> {
  const replaced = { at: { start, end }, text: instead };
  // A comment must not cut through the end of a link or of bold type.
  return start === at.end ? [replaced, { at: { start: at.start, end }, text: commentedOut(`${text}:`) }] : [replaced];
}
