// Works out what a label does to the items under it. `role.ts` decides whether some words are a label at all.

import { firstAnswer } from '../../basics/lists.js';
import { holdsThings, type Item, isTransport } from '../../catalogue/item.js';
import { isPlural, keyOf } from '../../catalogue/words.js';
import { COINS } from '../english/figures.js';
import {
  ACQUIRED,
  ATTACKS,
  CHOICE_FILLERS,
  CHOOSE,
  CONTENTS,
  DEEDS,
  GROUP_NOUNS,
  GROUP_WORDS,
  KNOWLEDGE,
  OR,
  ORIGINS,
  PARTING_LABELS,
  SHEET_WORDS,
  TITLE_WORDS,
} from '../english/labels.js';
import { ALSO_A_PURPOSE, AT, BODY_SLOTS, NEAR, NOT_PLACES, OTHER_PEOPLE, STORES } from '../english/places.js';
import { OWNERS, PREPOSITIONS, SPEAKERS } from '../english/sentences.js';
import { TAGS } from '../english/tags.js';
import { readDetail } from '../grammar/index.js';
import { wordsIn } from '../names/look-up.js';
import { deedIn } from '../resolve/deeds.js';
import type { Phrase } from '../resolve/phrase.js';
import { readPhrase } from '../resolve/read-phrase.js';
import { piecesOf } from '../resolve/separators.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isKey, isWord, leavesOf, type Token, type Tokens } from '../tokens/token.js';
import type { Label } from './label.js';

interface LabelWords {
  tokens: Tokens;
  /** Its words, up to the first comma or dash. */
  words: Tokens;
  /** The same words, without those that say nothing about the items, such as `items` or `my`. */
  own: Tokens;
  last: Token | undefined;
  phrase: Phrase;
  item: Item | undefined;
  lexicon: Lexicon;
}

type Meaning = Partial<Label> | undefined;

const MEANINGS: ReadonlyArray<(label: LabelWords) => Meaning> = [
  choice,
  keepOrJunk,
  usedOrParted,
  contents,
  attacks,
  place,
  abilities,
  container,
  origin,
  elsewhere,
  bodyPart,
  notes,
  group,
];

const LONGEST_LABEL = 24;
export const isGrouping = (word: Token): boolean => GROUP_NOUNS.has(word) || GROUP_WORDS.has(word);

export function readLabel(tokens: Tokens, lexicon: Lexicon): Label {
  const phrase = readPhrase(tokens, lexicon);
  const { item } = phrase;
  const { place, within, carried, bearer, lies } = phrase.facts;
  const [first] = piecesOf(tokens, true);
  const all = wordsIn(tokens).filter((token) => isWord(token) || token.key === 'and');
  const words = first && !all.every(isGrouping) ? all.filter((word) => first.tokens.includes(word)) : all;
  const isPlace = (AT.has(tokens[0]) || NEAR.has(tokens[0])) && (tokens[1]?.gap ?? 0) > 0 && !phrase.plain;
  const plain: Label = { tokens, known: false, phrase, facts: { place, within, carried, bearer, lies }, isPlace };
  if (item?.magic && phrase.facts.material) return plain;
  if (tokens.length > LONGEST_LABEL || words.length === 0 || OR.has(words[0]) || deedIn(tokens, lexicon)) return plain;

  const own = words.filter((word) => !isGrouping(word) || isKey(word, 'carried', 'carrying'));
  const meaning = firstAnswer(MEANINGS, { tokens, words, own, last: words.at(-1), phrase, item, lexicon });
  const tag = tagNamed(words, lexicon) ?? (meaning || item ? undefined : countEnding(words, lexicon));
  if (tag) return withTag({ ...plain, ...meaning, facts: withDetails(meaning ?? {}, plain.facts) }, tag, place);
  if (!meaning) return { ...plain, known: place === 'dropped' && !item };
  return { ...plain, known: true, ...meaning, facts: withDetails(meaning, plain.facts) };
}

/** The tag or count of a system that a label names: `Paws`, `In paws`, `Petty items`. */
function tagNamed(words: Tokens, { tags, counts = tags }: Lexicon): string | undefined {
  if (tags.size + counts.size === 0) return undefined;
  const bare = words.filter((word, at) => !(at === 0 && AT.has(word)) && !isKey(word, 'the', 'my', 'item', 'slot'));
  const keys = [words, bare].map((some) => some.map(({ key }) => key).join(''));
  return [...counts, ...tags].find((name) => keys.includes(keyOf(name)));
}

/** Matches a system's count by a label's last word: `Main paw` and `Off paw` both mean the count `paws`. */
function countEnding(words: Tokens, { counts }: Lexicon): string | undefined {
  return words.length === 2 && counts ? [...counts].find((name) => keyOf(name) === words[1]?.key) : undefined;
}

/**
 * Gives a label a system's tag. Its items are then carried, even if the word usually means a place, as `Camp` does.
 * `stated` is the place in the label's brackets.
 */
function withTag(label: Label, tag: string, stated: Label['facts']['place']): Label {
  const isAway = label.facts.place === 'dropped' && stated !== 'dropped';
  const facts = { ...(isAway ? {} : label.facts), tags: [tag] };
  return {
    ...label,
    known: true,
    facts,
    spent: undefined,
    lists: undefined,
    mayBeThing: label.phrase.item && label.mayBeThing,
  };
}

/**
 * Applies a label's details, which override its words: items under `Chest (at the inn)` are not carried, and those
 * under `Inn (carried)` are.
 */
function withDetails({ facts, holder }: Partial<Label>, details: Label['facts']): Label['facts'] {
  const { place, within, carried, bearer, lies } = details;
  if (carried && facts?.place === 'dropped') return { carried };
  return { ...facts, ...(place && { place, lies, bearer }), ...(within && !holder && { within }) };
}

/** Matches a label for a choice: `Choose A or B`, `Weapons (pick one)`, `Option B`. */
function choice({ tokens, item }: LabelWords): Meaning {
  const words = wordsIn(leavesOf(tokens));
  if (words[0]?.key === 'option' && /^[b-f2-6]$/.test(words[1]?.key ?? '')) return { facts: { place: 'dropped' } };
  const start = words.findIndex((_, at) => CHOOSE.at(words, at));
  if (start < 0) return undefined;
  const isFiller = (word: Token): boolean => isGrouping(word) || CHOICE_FILLERS.has(word);
  const isChoice =
    words.slice(CHOOSE.at(words, start)?.end).every(isFiller) && (!item || words.slice(0, start).every(isFiller));
  return isChoice ? { lists: 'options', mayBeThing: item !== undefined } : undefined;
}

/** Matches a label that marks items to keep or as worthless: `Keep`, `Quest items`, `Junk`. */
function keepOrJunk({ words }: LabelWords): Meaning {
  const tag = TAGS.at(words, 0);
  const { keep, worthless } = tag?.meaning ?? {};
  const isWhole = (keep || worthless) && words.slice(tag?.end).every(isGrouping);
  return isWhole ? { facts: { keep, worthless }, mayBeThing: worthless } : undefined;
}

/**
 * Matches a label for items that are gone: `Used`, `Sold`, `Dropped in the river`. `Used weapons` means second-hand.
 */
function usedOrParted({ own: all, last }: LabelWords): Meaning {
  // Skip the subject of `Gold spent` and `Things we lost`.
  const own = all.length === 2 && (COINS.has(all[0]) || SPEAKERS.has(all[0])) ? all.slice(1) : all;
  const deed = DEEDS.at(own, 0);
  const next = deed && own[deed.end];
  if (deed?.meaning === 'used' && !next && (own.at(-1) === last || isKey(last, 'item', 'supply', 'consumable')))
    return { spent: 'used' };
  const end =
    PARTING_LABELS.at(own, 0)?.end ?? (deed?.meaning === 'parted' || deed?.meaning === 'sold' ? deed.end : undefined);
  if (end === undefined) return undefined;
  // `Dropped by the ogre`, `Confiscated from the thief`, `Traded for` and `Given to me` list things that were gained.
  const isGained = isKey(own[end], 'by', 'from') || (own[end]?.key === 'for' && !own[end + 1]) || OWNERS.has(own[end]);
  if (isGained) return {};
  const isParted = !own[end] || PREPOSITIONS.has(own[end]) || PREPOSITIONS.has(own[end - 1]);
  return isParted ? { spent: 'parted', facts: { place: 'dropped' } } : undefined;
}

/** Matches a label for the contents of the item above: `Contents`, `It contains`. */
function contents({ words, last }: LabelWords): Meaning {
  const isAlone = words.length === 1 || (words.length === 2 && isKey(words[0], 'it', 'which', 'pack'));
  return isAlone && CONTENTS.has(last) ? { lists: 'contents' } : undefined;
}

function attacks({ words, item, phrase }: LabelWords): Meaning {
  if (item || words.length > 3 || !ATTACKS.has(words[0])) return undefined;
  return { lists: 'attacks', mayBeThing: !isPlural(words[0]?.text ?? '') && hasOtherWords(phrase) };
}

/** Matches a label that gives a place: `Worn armour`, `Items left at the inn`, `In the wagon`, `At Greywater`. */
function place(label: LabelWords): Meaning {
  const { words, own, lexicon } = label;
  const facts = ACQUIRED.has(own[0]) ? undefined : (placeInDetail(label) ?? placeInOpening(label));
  if (!facts) return undefined;
  // In `Lost idol` and `Packed lunch` only the first word suggests a place.
  const isOfPlace = (word: Token): boolean =>
    isGrouping(word) || AT.has(word) || PREPOSITIONS.has(word) || readDetail([word], lexicon) !== undefined;
  return { facts, mayBeThing: words.length > 1 && !words.slice(1).some(isOfPlace) && !readDetail(words, lexicon) };
}

/** Finds a place by reading the label as if it were in an item's brackets. */
function placeInDetail({ words, own, lexicon }: LabelWords): Label['facts'] | undefined {
  const detail = [words, words.slice(words.indexOf(own[0] as Token)), own]
    .map((part) => (part.length > 0 ? readDetail(part, lexicon) : undefined))
    .find(Boolean);
  const isAttuned = detail?.attunement && own.some(({ key }) => key.includes('attune'));
  if (detail?.within || detail?.place || detail?.carried || isAttuned) return detail;
  return words.length === 1 && words[0]?.key === 'belt' ? { place: 'easy-access' } : undefined;
}

/** In `Worn and carried` and `Stored with Bram`, the first word gives the place. */
function placeInOpening({ words, own, last, item, lexicon }: LabelWords): Label['facts'] | undefined {
  if (item && !words.slice(1).every(isGrouping)) return undefined;
  const opening = readDetail(words.slice(0, 1), lexicon);
  const link = words.findIndex((word) => (AT.has(word) && word.key !== 'to') || word.key === 'with');
  const leadsAway = words[link]?.key === 'at' || (opening?.place === 'stored' && words[link]?.key === 'with');
  const isProperName = isCapitalised(last) && last !== words[link] && !NOT_PLACES.has(last);
  if (leadsAway && isProperName && link <= words.indexOf(own[0] as Token) + 1) return { place: 'dropped', lies: true };
  return opening?.place ? { place: opening.place, lies: opening.lies } : undefined;
}

/** `Spells` and `Weapon proficiencies` list what a character knows. */
function abilities({ words, last, item, phrase }: LabelWords): Meaning {
  const isAbility = (KNOWLEDGE.has(last) || KNOWLEDGE.has(words[0])) && !GROUP_NOUNS.has(last);
  if (!isAbility || item || phrase.counted || words.length > 4) return undefined;
  const isPlain = !hasOtherWords(phrase) || words.some((word) => KNOWLEDGE.has(word) && isPlural(word.text));
  return { facts: { place: 'dropped' }, mayBeThing: !isPlain };
}

/** Matches a label that names a container: `Backpack`, `Bag of holding contents`, `Mule's load`. */
function container({ words, phrase, lexicon }: LabelWords): Meaning {
  const end = words.findLastIndex((word) => !isGrouping(word) && !CONTENTS.has(word) && word.text !== 'holds') + 1;
  const name = words.slice(words[0]?.key === 'content' ? 2 : 0, end);
  const shorter = name.length > 0 && name.length < words.length ? readPhrase(name, lexicon) : undefined;
  const holder = (shorter?.item?.holds ? [shorter] : [phrase, shorter]).find((each) => holdsThings(each?.item));
  if (!holder) return undefined;
  // `Bags` is only a group. `Loot from the chest` and `Under the chest` do not put anything in the chest.
  const isOne =
    holder.counted || !isPlural(holder.name) || /s$/.test(holder.item?.id ?? '') || isTransport(holder.item);
  const isOrigin = ORIGINS.isIn(words) && (holder !== phrase || words[0]?.key === 'from') && !holder.item?.holds;
  const isBeside = NEAR.has(words[0]) && !isKey(words[0], 'from', 'with');
  return isOne && !isOrigin && !isBeside ? { holder } : {};
}

function origin({ words }: LabelWords): Meaning {
  return isKey(words[0], 'from', 'found') ? {} : undefined;
}

/** Matches another place or person: `Vault`, `Home in Greywater`, `Henchman`. `Camp gear` is still carried. */
function elsewhere({ words, own, last, item, phrase }: LabelWords): Meaning {
  if (item && (item.magic || !(item.vague || GROUP_NOUNS.has(last)))) return undefined;
  const hasAddress = AT.has(words[1]);
  const noun = hasAddress && STORES.has(words[0]) ? words[0] : (own.at(-1) ?? last);
  const isPurpose = ALSO_A_PURPOSE.has(noun) && noun !== last && !hasAddress;
  const isStore = STORES.has(noun) && !isPurpose && !ORIGINS.isIn(words) && own.length <= 3;
  if (!isStore && !OTHER_PEOPLE.has(noun) && !OTHER_PEOPLE.has(words[0])) return undefined;
  const mayBeThing = hasOtherWords(phrase) && !GROUP_NOUNS.has(last) && !hasAddress;
  return { facts: { place: 'dropped', lies: true }, mayBeThing };
}

function bodyPart({ words }: LabelWords): Meaning {
  if (!words.every((word) => BODY_SLOTS.has(word))) return undefined;
  return words.every(({ key }) => key === 'slot') ? {} : { facts: { place: 'worn' }, lists: 'body' };
}

function notes({ words, last, item, phrase }: LabelWords): Meaning {
  const isField =
    !item && words.length <= 2 && SHEET_WORDS.get(last) === 'text' && !isKey(last, 'party', 'background', 'session');
  return isField ? { lists: 'notes', mayBeThing: hasOtherWords(phrase) } : undefined;
}

/** Matches a label that only groups items: `Weapons`, `Healing potions`, `Ada's inventory`. */
function group(label: LabelWords): Meaning {
  const { words, item } = label;
  if (!namesGroup(label) && (item || !TITLE_WORDS.isIn(words))) return undefined;
  return { noun: item?.generic && words.length <= 2 && !words.some(({ key }) => key === 'and') ? item : undefined };
}

function namesGroup({ words, last, item, phrase: { name, plain, counted } }: LabelWords): boolean {
  if (words.every(isGrouping)) return item?.kind !== 'shield' || isPlural(name) || words.length > 1;
  if (!GROUP_NOUNS.has(last) || words.some((word) => PREPOSITIONS.has(word))) return false;
  if (!item || (item.vague && (isPlural(name) || plain))) return true;
  return item.generic === true && isPlural(name) && plain && !counted;
}

function hasOtherWords({ words }: Phrase): boolean {
  const isUsual = (word: Token): boolean =>
    isGrouping(word) ||
    word.text.endsWith("'s") ||
    [STORES, OTHER_PEOPLE, KNOWLEDGE, ATTACKS, SHEET_WORDS].some((terms) => terms.has(word));
  return words.some((word) => isWord(word) && !isUsual(word));
}
