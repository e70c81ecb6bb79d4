import { holdsThings, type Item, isTransport } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import type { ItemFacts } from '../english/facts.js';
import {
  ABILITIES,
  ACQUIRED,
  ATTACKS,
  CHOICE_FILLERS,
  CHOOSE,
  CONTENTS,
  DEEDS,
  type Deed,
  GROUP_NOUNS,
  GROUP_WORDS,
  OR,
  ORIGINS,
  SHEET_WORDS,
  TITLE_WORDS,
} from '../english/labels.js';
import { ALSO_A_PURPOSE, AT, BODY_SLOTS, NOT_PLACES, OTHER_PEOPLE, STORES } from '../english/places.js';
import { PREPOSITIONS } from '../english/sentences.js';
import { TAGS } from '../english/tags.js';
import { readDetail } from '../grammar/index.js';
import { wordsIn } from '../names/look-up.js';
import { deedIn } from '../resolve/deeds.js';
import type { Phrase } from '../resolve/phrase.js';
import { readPhrase } from '../resolve/read-phrase.js';
import { piecesOf } from '../resolve/separators.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isKey, isWord, leavesOf, type Token, type Tokens } from '../tokens/token.js';

/** What a heading or a `Label:` says of the items under it. */
export interface Label {
  tokens: Tokens;
  /** Whether it names a place, a container or a group. Anything else may well be an item. */
  known: boolean;
  /** Its text, read as an item. */
  phrase: Phrase;
  facts: Pick<ItemFacts, 'place' | 'within' | 'attunement' | 'carried' | 'bearer' | 'lies' | 'keep' | 'worthless'>;
  /** The container or mount that it names. */
  holder?: Phrase;
  /** Of `options` the first counts, `contents` are those of the item above, `attacks` and the parts of the `body` may repeat items, and `notes` are no list. */
  lists?: 'options' | 'contents' | 'attacks' | 'body' | 'notes';
  /** Its items are taken from the list. */
  spent?: Exclude<Deed, 'gained'>;
  /** It is known only by one noun among other words, so without a colon it may be a thing: `Model ship`, `Wolf skin`. */
  mayBeThing?: boolean;
  /** Under `Scrolls:` or `Potions:`, a name alone says which. */
  noun?: Item;
}

const LONGEST_LABEL = 24;
export const isGrouping = (word: Token): boolean => GROUP_NOUNS.has(word) || GROUP_WORDS.has(word);

export function readLabel(tokens: Tokens, lexicon: Lexicon): Label {
  const phrase = readPhrase(tokens, lexicon);
  const { place, within, carried, bearer, lies } = phrase.facts;
  const plain: Label = { tokens, known: false, phrase, facts: { place, within, carried, bearer, lies } };
  const [first] = piecesOf(tokens, true);
  const all = wordsIn(tokens).filter((token) => isWord(token) || token.key === 'and');
  const words = first && !all.every(isGrouping) ? all.filter((word) => first.tokens.includes(word)) : all;
  if (phrase.item?.magic && phrase.facts.material) return plain;
  if (tokens.length > LONGEST_LABEL || words.length === 0 || OR.has(words[0]) || deedIn(tokens, lexicon)) return plain;
  const said = choiceIn(tokens, phrase) ?? meaningOf(words, phrase, lexicon);
  // `Tower (carried)` overrules a name that only seems to be another place or person.
  if (carried && said?.facts?.place === 'dropped') return { ...plain, known: true, facts: { carried } };
  // `Chest (on the ship)` is away, whatever its name says.
  return said
    ? {
        ...plain,
        known: true,
        ...said,
        facts: {
          ...said.facts,
          ...(place && { place, lies, bearer: lies === undefined ? bearer : (bearer ?? said.facts?.bearer) }),
          ...(within && !said.holder && { within }),
        },
      }
    : { ...plain, known: place === 'dropped' && !phrase.item };
}

/** Reads a label that offers a choice: `Choose A or B`, `Weapons (pick one)`, `Option B`. */
function choiceIn(tokens: Tokens, { item }: Phrase): Partial<Label> | undefined {
  const words = wordsIn(leavesOf(tokens));
  if (words[0]?.key === 'option' && /^[b-f2-6]$/.test(words[1]?.key ?? '')) return { facts: { place: 'dropped' } };
  const start = words.findIndex((_, at) => CHOOSE.at(words, at));
  if (start < 0) return undefined;
  const isFiller = (word: Token): boolean => isGrouping(word) || CHOICE_FILLERS.has(word);
  const isChoice =
    words.slice(CHOOSE.at(words, start)?.end).every(isFiller) && (!item || words.slice(0, start).every(isFiller));
  return isChoice ? { lists: 'options', facts: {}, mayBeThing: item !== undefined } : undefined;
}

function meaningOf(words: Tokens, phrase: Phrase, lexicon: Lexicon): Partial<Label> | undefined {
  const { item } = phrase;
  const own = words.filter((word) => !isGrouping(word) || word.key === 'carried' || word.key === 'carrying');
  const last = words.at(-1);
  const mark = TAGS.at(words, 0);
  const { keep, worthless } = mark?.meaning ?? {};
  if ((keep || worthless) && words.slice(mark?.end).every(isGrouping))
    return { facts: { keep, worthless }, mayBeThing: worthless };
  const deed = DEEDS.at(own, 0);
  if (
    deed?.meaning === 'used' &&
    deed.end === own.length &&
    (own.at(-1) === last || isKey(last, 'item', 'supply', 'consumable'))
  )
    return { spent: 'used' };
  // Items under `Sold`, `Lost items` or `Dropped in the river` are no longer carried.
  if (deed?.meaning === 'parted' && (deed.end === own.length || PREPOSITIONS.has(own[deed.end])))
    return { spent: 'parted', facts: { place: 'dropped' } };
  if (words.length <= 2 && CONTENTS.has(last) && (words.length === 1 || isKey(words[0], 'it', 'which', 'pack')))
    return { lists: 'contents' };

  if (words.length <= 3 && ATTACKS.has(words[0]) && !item)
    return { lists: 'attacks', mayBeThing: !isPlural(words[0]?.text ?? '') && hasOtherWords(phrase) };
  const where = ACQUIRED.has(own[0]) ? undefined : whereIn(words, own, item, lexicon);
  if (where) return { facts: where, mayBeThing: onlyOpensAsPlace(words, lexicon) };
  if (
    !item &&
    words.length <= 4 &&
    !phrase.counted &&
    (ABILITIES.has(last) || ABILITIES.has(words[0])) &&
    !GROUP_NOUNS.has(last)
  )
    return {
      facts: { place: 'dropped' },
      mayBeThing: hasOtherWords(phrase) && !words.some((word) => ABILITIES.has(word) && isPlural(word.text)),
    };

  // Find the container in `Bag of holding contents` or `Mule's load` by dropping the words around it.
  const bare = words.slice(
    words[0]?.key === 'content' ? 2 : 0,
    words.findLastIndex((word) => !isGrouping(word) && !CONTENTS.has(word) && word.text !== 'holds') + 1,
  );
  const shorter = bare.length > 0 && bare.length < words.length ? readPhrase(bare, lexicon) : undefined;
  const holder = (shorter?.item?.holds ? [shorter] : [phrase, shorter]).find((each) => holdsThings(each?.item));
  const isOrigin = words.some(({ key }) => ORIGINS.has(key));
  // `Bags` is a group of them, and `Loot from the chest` leaves the chest where it was.
  const isOne =
    holder &&
    (holder.counted || !isPlural(holder.name) || /s$/.test(holder.item?.id ?? '') || isTransport(holder.item));
  if (holder)
    return isOne && (!isOrigin || holder.item?.holds || (holder === phrase && words[0]?.key !== 'from'))
      ? { holder, facts: {} }
      : { facts: {} };
  if (isKey(words[0], 'from', 'found')) return { facts: {} };

  // In `Home in Greywater` the first word is the place.
  const noun = AT.has(words[1]) && STORES.has(words[0]) ? words[0] : (own.at(-1) ?? last);
  const isPurpose = ALSO_A_PURPOSE.has(noun) && noun !== last && !AT.has(words[1]);
  if (
    !item?.magic &&
    (OTHER_PEOPLE.has(noun) ||
      OTHER_PEOPLE.has(words[0]) ||
      (STORES.has(noun) && !isPurpose && !isOrigin && own.length <= 3)) &&
    (!item || item.vague || GROUP_NOUNS.has(last))
  )
    return {
      facts: { place: 'dropped', lies: true },
      mayBeThing: hasOtherWords(phrase) && !GROUP_NOUNS.has(last) && !AT.has(words[1]),
    };
  if (words.every((word) => BODY_SLOTS.has(word)))
    return words.every(({ key }) => key === 'slot') ? { facts: {} } : { facts: { place: 'worn' }, lists: 'body' };
  if (
    !item &&
    words.length <= 2 &&
    SHEET_WORDS.get(last) === 'text' &&
    last?.key !== 'party' &&
    last?.key !== 'background'
  )
    return { lists: 'notes', mayBeThing: hasOtherWords(phrase) };

  const isShield = item?.kind === 'shield' && !isPlural(phrase.name) && words.length === 1;
  const isGroup = words.every(isGrouping)
    ? !isShield
    : GROUP_NOUNS.has(last) &&
      !words.some((word) => PREPOSITIONS.has(word)) &&
      (!item ||
        (item.vague !== undefined && (isPlural(phrase.name) || phrase.plain)) ||
        (item.generic === true && isPlural(phrase.name) && phrase.plain && !phrase.counted));
  return isGroup || (!item && words.some(({ key }) => TITLE_WORDS.has(key)))
    ? {
        facts: {},
        noun: item?.generic && words.length <= 2 && !words.some(({ key }) => key === 'and') ? item : undefined,
      }
    : undefined;
}

/** Whether only the first word suggests a place, so that it may be an item: `Lost idol`, `Packed lunch`. */
function onlyOpensAsPlace(words: Tokens, lexicon: Lexicon): boolean {
  const rest = words.slice(1);
  return (
    rest.length > 0 &&
    !rest.some((word) => isGrouping(word) || AT.has(word) || PREPOSITIONS.has(word) || readDetail([word], lexicon)) &&
    !readDetail(words, lexicon)
  );
}

function hasOtherWords({ words }: Phrase): boolean {
  const isUsual = (word: Token): boolean =>
    isGrouping(word) ||
    word.text.endsWith("'s") ||
    [STORES, OTHER_PEOPLE, ABILITIES, ATTACKS, SHEET_WORDS].some((terms) => terms.has(word));
  return words.some((word) => isWord(word) && !isUsual(word));
}

/** The place that a label gives its items: `Worn armour`, `Items left at the inn`, `In the wagon`, `At Greywater`. */
function whereIn(words: Tokens, own: Tokens, item: Item | undefined, lexicon: Lexicon): Label['facts'] | undefined {
  const start = words.findIndex((word) => own.includes(word));
  const detail = [words, words.slice(start), own]
    .map((part) => (part.length > 0 ? readDetail(part, lexicon) : undefined))
    .find(Boolean);
  if (
    detail?.within ||
    detail?.place ||
    detail?.carried ||
    (detail?.attunement && own.some(({ key }) => key.includes('attune')))
  )
    return detail;
  if (words.length === 1 && words[0]?.key === 'belt') return { place: 'easy-access' };
  if (item && !words.slice(1).every(isGrouping)) return undefined;
  // In `Worn and carried` and `Stored with Bram` the first word gives the place.
  const opening = readDetail(words.slice(0, 1), lexicon);
  const at = words.findIndex((word) => (AT.has(word) && word.key !== 'to') || word.key === 'with');
  const isNamedPlace =
    at >= 0 &&
    at <= start + 1 &&
    isCapitalised(words.at(-1)) &&
    at < words.length - 1 &&
    (words[at]?.key === 'at' || (opening?.place === 'stored' && words[at]?.key === 'with'));
  if (isNamedPlace && !NOT_PLACES.has(words.at(-1))) return { place: 'dropped', lies: true };
  return opening?.place ? { place: opening.place, lies: opening.lies } : undefined;
}
