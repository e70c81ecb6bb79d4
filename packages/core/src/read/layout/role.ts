import type { Phrase } from '../resolve/phrase.js';
// What a line is for: a label, items, both, or neither.

import type { Item } from '../../catalogue/item.js';
import { holdsThings, isArms } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import { GOODS, GROUP_NOUNS, MASS_NOUNS, MONEY_WORDS } from '../english/labels.js';
import { AT } from '../english/places.js';
import { readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import { wordsIn } from '../names/look-up.js';
import { listsNames } from '../resolve/contents.js';
import { readPhrase } from '../resolve/read-phrase.js';
import { isSentence } from '../resolve/sentence.js';
import { isDetailMark, piecesOf } from '../resolve/separators.js';
import { likelyTypo } from '../resolve/slips.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, leavesOf, type Token, type Tokens, textOf, trimmed } from '../tokens/token.js';
import { isGrouping, type Label, readLabel } from './labels.js';

/**
 * Where a line is among its neighbours, which hints at whether it is a label. `above-list` and `before-list` both
 * precede bullets or a table; the first also opens the block or follows a blank line, as a `title` does above plain
 * lines.
 */
export type Placement =
  'heading' | 'underlined' | 'above-indent' | 'above-list' | 'before-list' | 'title' | 'bullet' | 'last' | 'plain';

export interface Role {
  label?: Label;
  /** A line that is only a label has none. */
  items?: Tokens;
  /** All of `items`, as it was read in case it was a label. */
  whole?: Phrase;
  /** The container that it opens with is an item too: `Backpack - rope, torch`. */
  listsHolder?: boolean;
}

export function roleOf(tokens: Tokens, placement: Placement, lexicon: Lexicon): Role {
  const items: Role = { items: tokens };
  if (purseIn(tokens, lexicon)) return items;
  // A run-in heading, as stat blocks have them: `**Equipment.** Mace, shovel`.
  const bold = tokens[0]?.bold ? tokens.findIndex((token) => !token.bold) : -1;
  const runIn =
    bold > 0 && tokens[bold]?.kind !== 'group' && !isDetailMark(tokens, bold) && !isDetailMark(tokens, bold - 1)
      ? readLabel(trimmed(tokens.slice(0, bold)), lexicon)
      : undefined;
  if (
    runIn?.known &&
    !runIn.holder &&
    (!runIn.phrase.item || (runIn.phrase.item.vague && tokens[bold - 1]?.key === '.')) &&
    (tokens[bold - 1]?.key === '.' || GROUP_NOUNS.has(tokens[bold - 1])) &&
    tokens[bold]?.key !== 'of'
  ) {
    return { label: runIn, items: tokens.slice(bold) };
  }

  const start = Math.max(
    0,
    tokens.findIndex(({ kind }) => kind !== 'mark'),
  );
  const mark = tokens.findIndex(
    (token, at) => at > start && (isDetailMark(tokens, at) || token.key === '|' || token.key === '\t'),
  );
  if (mark < 0) return bracketedList(tokens, lexicon) ?? withoutMark(tokens, placement, lexicon);
  const [left, right] = [tokens.slice(start, mark), tokens.slice(mark + 1)];
  const isColon = tokens[mark]?.key === ':';
  if (trimmed(right).length === 0)
    return isColon ? alone(readLabel(left, lexicon), tokens, placement) : withoutMark(left, placement, lexicon);
  if (left.length > 24) return items;
  const label = readLabel(left, lexicon);
  if (labelsItems(label, right, isColon, lexicon))
    return { label, items: right, listsHolder: !isColon || isFilled(label) };
  // The whole line may be one label with a mark in it: `Session 3: the ogre's cave`, `Equipment (45 lb) - worn:`.
  const whole = tokens.at(-1)?.key === ':' || placement === 'heading' ? readLabel(tokens, lexicon) : undefined;
  return whole && !label.phrase.item ? { label: whole.known ? whole : label } : items;
}

/** A label with nothing after it. One that names a thing, with its description below, is that thing. */
function alone(label: Label, tokens: Tokens, placement: Placement): Role {
  const { item, plain, counted, facts, name } = label.phrase;
  const isThing =
    item !== undefined &&
    !label.known &&
    !item.vague &&
    (counted || facts.magic || item.magic || facts.weight || ((plain || isArms(item)) && !isPlural(name)));
  return isThing && (placement === 'heading' || placement === 'above-indent' || counted)
    ? { items: tokens }
    : { label, listsHolder: isFilled(label) };
}

/** `Backpack containing:` says that there is one, where `Backpack:` may only be a place. */
function isFilled({ holder, tokens }: Label): boolean {
  const last = tokens.at(-1) as Token;
  return holder !== undefined && isKey(last, 'containing', 'holding', 'with') && !holder.match?.name.includes(last);
}

/** Reads a label with its items in brackets: `Weapons (mace, spear)`, `Potions (2 healing, 1 climbing)`. */
function bracketedList(tokens: Tokens, lexicon: Lexicon): Role | undefined {
  const last = tokens.at(-1);
  if (last?.kind !== 'group' || !last.inner || tokens.length > 4 || !/s$/i.test(tokens.at(-2)?.text ?? ''))
    return undefined;
  const label = readLabel(tokens.slice(0, -1), lexicon);
  const { item } = label.phrase;
  const isGroup = label.known && !label.holder && (!item || item.vague || item.generic);
  const pieces = piecesOf(last.inner);
  const [first] = pieces;
  // `Arrows (10 plain, 5 silver)` lists kinds of the one item.
  const isKinds =
    pieces.length > 1 && pieces.every(({ tokens }) => tokens[0]?.kind === 'number' && !readDetail(tokens, lexicon));
  if (isKinds && item && !holdsThings(item) && !label.phrase.counted)
    return { label: { ...label, known: true, noun: item }, items: last.inner };
  const isList =
    isGroup && first && !readDetail(first.tokens, lexicon) && (label.noun || readPhrase(first.tokens, lexicon).item);
  return isList ? { label, items: last.inner } : undefined;
}

/** Tells `Weapons: spear, dagger` from `Torch: 3` and `+2 Shield: +4 AC`. */
function labelsItems(label: Label, right: Tokens, isColon: boolean, lexicon: Lexicon): boolean {
  const { known, holder, phrase } = label;
  const { item } = phrase;
  if ((!known && label.tokens.some(({ key }) => key === ',')) || (item && right[0]?.kind === 'quote')) return false;
  const pieces = piecesOf(right.slice(0, 80)).slice(0, 4);
  const things = pieces.map(({ tokens }) => readPhrase(tokens, lexicon));
  const detail = readDetail(pieces[0]?.tokens ?? [], lexicon);
  const first = things[0]?.item;
  const namesItems = things.some(
    (thing) => thing.item && (thing.plain || thing.counted || known) && !isSentence(thing),
  );

  if (detail?.sums && !detail.weight)
    return item
      ? item.kind === 'coin' || (isColon && holder !== undefined && !detail.sums[0]?.isPrice)
      : known && !detail.sums[0]?.isPrice && !GOODS.has(label.tokens.at(-1));
  if (detail && !things[0]?.plain)
    return known && !item && !label.mayBeThing && !detail.counts && !MONEY_WORDS.has(label.tokens.at(-1));
  if (holder)
    return (
      namesItems &&
      (isColon || pieces.length > 1 || things[0]?.counted === true) &&
      !(item?.kind === 'pack' && !isColon) &&
      !(item?.magic && things.some(isSentence))
    );
  if (known) return !item || item.vague !== undefined || (isPlural(phrase.name) && !item.daily) || namesItems;
  if (item) return isColon && !phrase.counted && first !== undefined && isPlaceFor(item, first) && phrase.plain;
  return (
    isColon &&
    namesItems &&
    !phrase.counted &&
    !phrase.facts.weight &&
    (pieces.length > 1 || things[0]?.counted === true) &&
    !things.some(isSentence) &&
    things[0]?.item !== undefined
  );
}

/** On a form, `Cloak:` and `Shield:` are places for one. */
function isPlaceFor(place: Item, item: Item): boolean {
  if (place.kind === item.kind && /shield|jewellery/.test(item.kind)) return true;
  return place.baseId === item.baseId && (item.barding || !place.barding) && !listsNames(place);
}

/** `Weapons` on a line of its own is a label without its colon. */
function withoutMark(tokens: Tokens, placement: Placement, lexicon: Lexicon): Role {
  const items: Role = { items: tokens };
  const words = wordsIn(tokens);
  const isBold = words.length > 0 && leavesOf(words).every(({ bold }) => bold);
  const isSetOff = placement !== 'plain' && placement !== 'bullet' && placement !== 'last' && placement !== 'title';
  if (placement === 'heading') return alone(readLabel(trimmed(tokens), lexicon), tokens, placement);
  const isTitle = words.length === 1 && isKey(words[0], 'equipment', 'inventory');
  if ((placement === 'bullet' && !isBold && !isTitle) || words.length > 9 || words.length === 0) return items;
  if (words[0]?.kind === 'number') return items;
  const label = readLabel(trimmed(tokens), lexicon);
  if (trimmed(tokens) === tokens) items.whole = label.phrase;
  const { item, facts, counted, name } = label.phrase;

  if (label.holder) {
    const isHeading = AT.has(words[0]) || placement === 'underlined' || label.holder !== label.phrase;
    return isHeading && placement !== 'last' ? { label } : items;
  }
  // `Potions` above a list is a label, but `Common clothes` and `Book` are items wherever they stand.
  const isCollective =
    label.known && (isPlural(name) || MASS_NOUNS.has(words.at(-1))) && !(words.length > 1 && item?.kind === 'clothing');
  if (item && item.vague !== 'warn' && !(isCollective && (isSetOff || isBold)) && !label.facts.within) return items;
  if ((facts.magic && !label.known) || (label.mayBeThing && !isSetOff && !isBold)) return items;
  // Among plain lines, `Fishing supplies` is a thing.
  const isOnlyLike =
    !Object.values(label.facts).some(Boolean) &&
    !label.lists &&
    !label.spent &&
    !words.every(isGrouping) &&
    !/inventory|'s? (?:equipment|gear|belongings|possessions|loot|items|stuff)$/i.test(textOf(words));
  if (
    (isOnlyLike || (!item && words.length > 1 && !words.every(isGrouping) && likelyTypo(words, lexicon.catalogue))) &&
    !isSetOff &&
    !isBold
  )
    return items;
  if (label.known)
    return (placement !== 'last' || isBold || !item) &&
      (isSetOff || isBold || !(facts.weight ?? facts.costs ?? counted)) &&
      (!item || words.length === 1 || isCollective || isSetOff)
      ? { label }
      : items;
  // A title, or a heading in somebody's own words.
  const isHeading =
    placement === 'underlined' ||
    placement === 'above-list' ||
    (placement === 'above-indent' && (isBold || GROUP_NOUNS.has(words[0]))) ||
    ((placement === 'title' || placement === 'before-list') && isBold);
  return isHeading && !item && !counted && !facts.weight && !facts.costs && !likelyTypo(words, lexicon.catalogue)
    ? { label }
    : items;
}
