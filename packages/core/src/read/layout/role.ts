// Decides what a line is: a label, some items, or a label with items after it.

import { firstAnswer } from '../../basics/lists.js';
import { holdsThings, isArms } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import { NUMBERED } from '../english/figures.js';
import { ALSO_BODY_PARTS } from '../english/items.js';
import { DEEDS, GROUP_NOUNS, MASS_NOUNS } from '../english/labels.js';
import { AT, BODY_SLOTS } from '../english/places.js';
import { ARTICLES } from '../english/sentences.js';
import { readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import { isAction, named, wordsIn } from '../names/look-up.js';
import { withPlainShare } from '../resolve/deeds.js';
import { blankPhrase, isStated, type Phrase } from '../resolve/phrase.js';
import { readPhrase } from '../resolve/read-phrase.js';
import { tellsOfDeed } from '../resolve/sentence.js';
import { isDetailMark, piecesOf } from '../resolve/separators.js';
import { likelyTypo } from '../resolve/slips.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isKey, isMinus, leavesOf, type Token, type Tokens, textOf, trimmed } from '../tokens/token.js';
import type { Label } from './label.js';
import { isLabelFor } from './label-shape.js';
import { isGrouping, readLabel } from './labels.js';

/**
 * Where a line is among its neighbours, which hints at whether it is a label. `above-list` and `before-list` are both
 * just above bullets or a table, and `above-list` also starts a paragraph. A `title` starts a paragraph of plain lines.
 * A `shop-name` opens a shop, and is worded like the shop's name.
 */
export type Placement =
  | 'heading'
  | 'underlined'
  | 'above-indent'
  | 'above-list'
  | 'before-list'
  | 'title'
  | 'bullet'
  | 'last'
  | 'plain'
  | 'shop-name';

/** The kind of list that nobody carries yet. `loot` is a treasure or a haul. */
export type Stock = 'shop' | 'loot';

export interface LinePosition {
  placement: Placement;
  stock?: Stock;
}

export interface LineParts {
  label?: Label;
  /** Undefined if the line is only a label. */
  items?: Tokens;
  /** `items` read as one phrase, if that was done to see whether it is a label. It saves reading them again. */
  whole?: Phrase;
  /** The container in the label is an item too: `Backpack - rope, torch`. */
  listsHolder?: boolean;
}

const LONGEST_LABEL = 24;

export function roleOf(tokens: Tokens, position: LinePosition, lexicon: Lexicon): LineParts {
  if (purseIn(tokens, lexicon)) return { items: tokens };
  if (position.placement === 'shop-name')
    return { label: { tokens, known: true, phrase: blankPhrase(tokens, { words: tokens }), facts: {} } };
  return (
    runInHeading(tokens, lexicon) ??
    withMark(tokens, position, lexicon) ??
    bracketedList(tokens, lexicon) ??
    withoutMark(tokens, position, lexicon)
  );
}

/** A bold label that runs into its items, as in a stat block: `**Equipment.** Mace, shovel`. */
function runInHeading(tokens: Tokens, lexicon: Lexicon): LineParts | undefined {
  const end = tokens[0]?.bold ? tokens.findIndex((token) => !token.bold) : -1;
  if (end <= 0 || tokens[end]?.kind === 'group' || tokens[end]?.key === 'of') return undefined;
  if (isDetailMark(tokens, end) || isDetailMark(tokens, end - 1)) return undefined;
  const label = readLabel(trimmed(tokens.slice(0, end)), lexicon);
  const { item } = label.phrase;
  const isGroup = tokens[end - 1]?.key === '.' ? !item || item.vague : !item && GROUP_NOUNS.has(tokens[end - 1]);
  return label.known && !label.holder && isGroup ? { label, items: tokens.slice(end) } : undefined;
}

/** A line with a colon, a dash, a pipe or a tab after its first words. */
function withMark(tokens: Tokens, position: LinePosition, lexicon: Lexicon): LineParts | undefined {
  const start = tokens.findIndex(({ kind }) => kind !== 'mark');
  const mark = tokens.findIndex((token, at) => at > start && (isDetailMark(tokens, at) || isKey(token, '|', '\t')));
  if (mark < 0 || start < 0) return undefined;
  const [left, right] = [tokens.slice(start, mark), tokens.slice(mark + 1)];
  const isColon = tokens[mark]?.key === ':';
  // `Chest -` is an empty place on a form.
  const isPlace = left.length === 1 && (BODY_SLOTS.has(left[0]) || ALSO_BODY_PARTS.has(left[0]?.key ?? ''));
  if (isPlace && !isColon && right.length === 0)
    return { label: { ...readLabel(left, lexicon), holder: undefined, known: true, isPlace, facts: {} } };
  if (trimmed(right).length === 0)
    return isColon ? alone(readLabel(left, lexicon), tokens, position) : withoutMark(left, position, lexicon);
  if (left.length > LONGEST_LABEL) return { items: tokens };
  const label = readLabel(left, lexicon);
  // The dash in `Inn -5 gp` is a minus.
  const isPayment = label.facts.lies && isMinus(tokens, mark) && purseIn(right, lexicon);
  if (isLabelFor(label, right, isColon, position.stock === 'shop', lexicon))
    return {
      label: { ...label, colon: isColon ? tokens[mark] : undefined },
      items: label.spent ? withPlainShare(right) : isPayment ? tokens.slice(mark) : right,
      listsHolder: !isColon || isFilled(label),
    };
  // The whole line may be one label with a mark in it: `Session 3: the ogre's cave`, `Equipment (45 lb) - worn:`.
  if (label.phrase.item || (tokens.at(-1)?.key !== ':' && position.placement !== 'heading')) return { items: tokens };
  const whole = readLabel(tokens, lexicon);
  return { label: whole.known ? whole : label };
}

/**
 * Reads a heading, or a label with nothing after its colon. If it names an item, it may be that item, with its
 * description on the lines below.
 */
function alone(label: Label, tokens: Tokens, { placement, stock }: LinePosition): LineParts {
  const { item, plain, counted, facts, name, price } = label.phrase;
  const asLabel = { label, listsHolder: isFilled(label) };
  if (!item || item.vague || label.known || label.isPlace) return asLabel;
  // In a treasure or a shop, `## Altar` and `Corpse:` say where things are.
  const isOne = (isArms(item) || (plain && !(stock && item.estimated))) && !isPlural(name);
  const isItem = isOne || facts.magic || item.magic || facts.weight || (stock && price);
  return counted || (isItem && (placement === 'heading' || placement === 'above-indent')) ? { items: tokens } : asLabel;
}

/**
 * Whether a label says that its container exists. `Backpack containing:` does, while `Backpack:` may only be a place.
 */
function isFilled({ holder, tokens }: Label): boolean {
  const last = tokens.at(-1) as Token;
  return holder !== undefined && isKey(last, 'containing', 'holding', 'with') && !holder.match?.name.includes(last);
}

/** Reads a label with its items in brackets: `Weapons (mace, spear)`, `Potions (2 healing, 1 climbing)`. */
function bracketedList(tokens: Tokens, lexicon: Lexicon): LineParts | undefined {
  const last = tokens.at(-1);
  if (last?.kind !== 'group' || !last.inner || tokens.length > 4 || !/s$/i.test(tokens.at(-2)?.text ?? ''))
    return undefined;
  const label = readLabel(tokens.slice(0, -1), lexicon);
  const { item } = label.phrase;
  const isGroup = label.known && !label.holder && (!item || item.vague || item.generic);
  const pieces = piecesOf(last.inner);
  const [first] = pieces;
  // `Arrows (10 plain, 5 silver)` lists kinds of one item.
  const isKinds =
    pieces.length > 1 && pieces.every(({ tokens }) => tokens[0]?.kind === 'number' && !readDetail(tokens, lexicon));
  if (isKinds && item && !holdsThings(item) && !label.phrase.counted)
    return { label: { ...label, known: true, noun: item }, items: last.inner };
  const isList =
    isGroup && first && !readDetail(first.tokens, lexicon) && (label.noun || readPhrase(first.tokens, lexicon).item);
  return isList ? { label, items: last.inner } : undefined;
}

/** A short line with no colon, which may be a label: `Weapons`. */
interface BareLine {
  label: Label;
  words: Tokens;
  placement: Placement;
  isBold: boolean;
  /** It is underlined, or has a list or indented lines below it. */
  isSetOff: boolean;
  /** It is a known label, and is a plural or a mass noun such as `Food`. */
  isCollective: boolean;
  lexicon: Lexicon;
}

/** Each returns true for a label, false for an item, or undefined to leave it to the next rule. */
const BARE_RULES: ReadonlyArray<(line: BareLine) => boolean | undefined> = [
  bareSentence,
  bareContainer,
  barePlace,
  roomKey,
  bareItem,
  amongPlainLines,
  knownBareLabel,
  ownHeading,
];

function withoutMark(tokens: Tokens, position: LinePosition, lexicon: Lexicon): LineParts {
  const { placement } = position;
  const own = trimmed(tokens);
  if (placement === 'heading') return alone(readLabel(own, lexicon), tokens, position);
  const words = wordsIn(tokens);
  if (words.length === 0 || words.length > 9 || words[0]?.kind === 'number') return { items: tokens };
  const isBold = leavesOf(words).every(({ bold }) => bold);
  const isTitle = words.length === 1 && isKey(words[0], 'equipment', 'inventory');
  if (placement === 'bullet' && !isBold && !isTitle) return { items: tokens };

  const label = readLabel(own, lexicon);
  const { item, name } = label.phrase;
  const isSetOff = placement === 'underlined' || placement === 'above-indent' || placement.endsWith('-list');
  const isCollective =
    label.known && (isPlural(name) || MASS_NOUNS.has(words.at(-1))) && !(words.length > 1 && item?.kind === 'clothing');
  return firstAnswer(BARE_RULES, { label, words, placement, isBold, isSetOff, isCollective, lexicon })
    ? { label }
    : { items: tokens, whole: own === tokens ? label.phrase : undefined };
}

/** `Buried the dragon` and `We left the tent at camp` have the words of a label, but are sentences. */
function bareSentence({ label, words }: BareLine): false | undefined {
  return label.known && ARTICLES.isIn(words.slice(1, 3)) && tellsOfDeed(label.phrase, words) ? false : undefined;
}

/** `In the backpack` and `Backpack contents` are labels, and `Backpack` is an item. */
function bareContainer({ label, words, placement }: BareLine): boolean | undefined {
  if (!label.holder) return undefined;
  return (AT.has(words[0]) || placement === 'underlined' || label.holder !== label.phrase) && placement !== 'last';
}

/** A short place such as `On the corpse` is a label. A longer line may be a sentence. */
function barePlace({ label, words }: BareLine): true | undefined {
  const isShort = words.length <= 4 && ARTICLES.has(words[1]) && words.length === label.tokens.length;
  return (label.isPlace && isShort) || undefined;
}

/** A numbered room is a label: `Room 12`, `Area 12. The Crypt`. */
function roomKey({ label: { tokens, phrase } }: BareLine): true | undefined {
  const [noun, number, stop, ...title] = tokens;
  const isTitle = !stop || (stop.key === '.' && title.every((word) => isCapitalised(word) || isKey(word, 'of', 'the')));
  return (NUMBERED.has(noun) && number?.kind === 'number' && isTitle && !phrase.item) || undefined;
}

/** `Potions` above a list is a label, but `Common clothes` and `Book` are items wherever they are. */
function bareItem({ label, isBold, isSetOff, isCollective }: BareLine): false | undefined {
  const { item, facts } = label.phrase;
  const isKnownItem = item && item.vague !== 'warn' && !(isCollective && (isSetOff || isBold)) && !label.facts.within;
  return isKnownItem || (facts.magic && !label.known) ? false : undefined;
}

/**
 * A line that is only partly like a label, such as `Fishing supplies` or `Model ship`, is an item unless its formatting
 * marks it as a heading.
 */
function amongPlainLines({ label, words, isBold, isSetOff, lexicon }: BareLine): false | undefined {
  if (isSetOff || isBold) return undefined;
  if (label.mayBeThing) return false;
  if (words.every(isGrouping)) return undefined;
  if (tellsOfOneItem(words, lexicon)) return false;
  const hasEffect = Object.values(label.facts).some(Boolean) || label.lists || label.spent;
  const isTitle = /inventory|'s? (?:equipment|gear|belongings|possessions|loot|items|stuff)$/i.test(textOf(words));
  if (!hasEffect && !isTitle) return false;
  return !label.phrase.item && words.length > 1 && likelyTypo(words, lexicon.catalogue) ? false : undefined;
}

/** `Shield lost in the river` is about one shield, but `Shields lost` and `Money left at home` can head a list. */
function tellsOfOneItem(words: Tokens, { catalogue }: Lexicon): boolean {
  const item = isAction(words[1]) && !isPlural(words[0]?.text ?? '') ? named(words, catalogue, 0, 1) : undefined;
  return item !== undefined && (DEEDS.has(words[1]) || !(item.vague || MASS_NOUNS.has(words[0])));
}

function knownBareLabel({ label, words, placement, isBold, isSetOff, isCollective }: BareLine): boolean | undefined {
  if (!label.known) return undefined;
  const { phrase } = label;
  if (!isSetOff && !isBold && (isStated(phrase) || phrase.counted)) return false;
  return !phrase.item || ((placement !== 'last' || isBold) && (words.length === 1 || isCollective || isSetOff));
}

/** A title, or a heading in the author's own words. */
function ownHeading({ label: { phrase }, words, placement, isBold, lexicon }: BareLine): boolean {
  const isHeading =
    placement === 'underlined' ||
    placement === 'above-list' ||
    (placement === 'above-indent' && (isBold || GROUP_NOUNS.has(words[0]))) ||
    ((placement === 'title' || placement === 'before-list') && isBold);
  return isHeading && !phrase.item && !phrase.counted && !isStated(phrase) && !likelyTypo(words, lexicon.catalogue);
}
