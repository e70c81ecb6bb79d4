// Checks the notes on an item for anything that might change the load.

import { clip } from '../../basics/text.js';
import { holdsThings, isArms } from '../../catalogue/item.js';
import { nearestName } from '../../catalogue/suggest.js';
import { isPlural } from '../../catalogue/words.js';
import type { Doubt } from '../../model/doubt.js';
import { isAway } from '../english/facts.js';
import { REMAINING, STATISTICS, USED } from '../english/figures.js';
import { DEEDS } from '../english/labels.js';
import { AT, BODY_SLOTS, ENDS_ELSEWHERE, ON_PERSON, OPENS_ELSEWHERE } from '../english/places.js';
import { HEDGES, OWNERS, WITHOUT } from '../english/sentences.js';
import { LONGEST_DETAIL, type ParsedFacts, parse } from '../grammar/index.js';
import { isAdjective, joinedKey, wordsIn } from '../names/look-up.js';
import { itemsNamedIn } from '../names/things.js';
import { listsNames } from '../resolve/contents.js';
import { namesPreciousMaterial } from '../resolve/ornate.js';
import { after, doubt, nameSpan, type Phrase } from '../resolve/phrase.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, isWord, type Offsets, spanOf, type Token, type Tokens, textOf, trimmed } from '../tokens/token.js';
import { doubtPlace, mayBeElsewhere, namesBearer } from './places.js';
import { slipAmong, tagTypo } from './slips.js';

interface Note {
  /** The note's tokens including the punctuation at its ends, because a minus sign matters. */
  run: Tokens;
  tokens: Tokens;
  words: Tokens;
  /** The parts of the note that the rules understood. */
  parsed: ParsedFacts;
}

/** Checks a note for one kind of doubt. Returns true if the later checks should be skipped. */
type Check = (phrase: Phrase, note: Note, lexicon: Lexicon) => boolean;

const CHECKS: readonly Check[] = [
  givesOtherLimit,
  hintsAtElsewhere,
  givesOtherLength,
  saysWhatIsMissing,
  changesCount,
  mayGiveCount,
  hasTypo,
];

export function doubtNote(phrase: Phrase, run: Tokens, lexicon: Lexicon): void {
  const tokens = trimmed(run);
  const note = { run, tokens, words: wordsIn(tokens), parsed: parse(tokens.slice(0, LONGEST_DETAIL), true, lexicon) };
  if (namesPreciousMaterial(note.words)) phrase.facts = { ...phrase.facts, ornate: true };
  if (tokens.some(({ kind }) => kind === 'prose')) flag(phrase, 'too-long', tokens);
  else CHECKS.some((check) => check(phrase, note, lexicon));
}

function flag(phrase: Phrase, code: Doubt['code'], tokens: Tokens, more?: Partial<Doubt<Offsets>>): true {
  doubt(phrase, code, { at: spanOf(tokens), text: clip(textOf(tokens)), ...more });
  return true;
}

/** Warns about a note that suggests the item is not carried, such as `(Bram has it)` or `(2 at home)`. */
function hintsAtElsewhere(phrase: Phrase, { tokens, words, parsed }: Note): boolean {
  const isPart = isAway(parsed.facts) && !parsed.rest.some(isWord);
  const opens =
    OPENS_ELSEWHERE.has(words[0]) && words.length <= 6 && !isKey(words[1], 'by', 'from') && !parsed.facts.sums;
  const { item } = phrase;
  const isBurntOrEaten = item?.daily === true || isKey(words[0], 'burnt', 'burned', 'eaten', 'fired', 'expended');
  // It may be gone: `(party sold)`, or `(used)` on what can be used only once.
  const isUsedUp =
    USED.has(words.at(-1)) && (/potion|scroll/.test(item?.kind ?? '') || (words.length === 1 && isBurntOrEaten));
  const isGone = words.length <= 5 && (isUsedUp || ENDS_ELSEWHERE.has(words.at(-1))) && !HEDGES.has(words.at(-2));
  // `Shield (spell)` is probably not gear.
  const isSpell = /^(?:spell|cantrip)$/i.test(textOf(words)) && !listsNames(phrase.item);
  const isOnPerson = parsed.rest.length === 0 || [ON_PERSON, BODY_SLOTS, OWNERS].some((known) => known.has(words[1]));
  // `20 gp to Bram` and `5 gp on ale` may be payments.
  const isPaid =
    item?.kind === 'coin' && (words[0]?.key === 'to' || (words[0]?.key === 'on' && words.length === 2)) && !isOnPerson;
  const isOnAnother = isPaid || (namesBearer(words) && !listsNames(phrase.item));
  return (
    (isPart || isSpell || isGone || isOnAnother || opens || (words.length <= 10 && mayBeElsewhere(words))) &&
    doubtPlace(phrase, tokens)
  );
}

/** Ignores a note such as `(no lid)`. On a pack it gets a warning, since it may name contents that are missing. */
function saysWhatIsMissing(phrase: Phrase, { tokens }: Note): boolean {
  return WITHOUT.at(tokens, 0) !== undefined && (phrase.item?.kind !== 'pack' || flag(phrase, 'lack-unread', tokens));
}

/** Warns about a limit that cannot be checked, as in `Pouch (holds 100 coins)`. */
function givesOtherLimit(phrase: Phrase, { tokens }: Note): boolean {
  const isLimit = /^holds (?:up to )?(?:-\d.*|[\d,]+(?: (?:coin|item|thing)s?)?)$/i.test(textOf(tokens));
  return isLimit && holdsThings(phrase.item) && flag(phrase, 'limit-unread', tokens);
}

/** Warns about a length that was not applied, as in `Rope: 120 ft of it, and sticky`. */
function givesOtherLength(phrase: Phrase, { tokens, parsed: { facts } }: Note): boolean {
  const usual = phrase.item?.feet;
  const isOther =
    usual &&
    facts.feet &&
    facts.feet !== usual &&
    (!phrase.facts.feet || REMAINING.isIn(tokens)) &&
    !phrase.facts.weight;
  return Boolean(isOther) && tokens[0]?.kind === 'number' && flag(phrase, 'figure-unread', tokens);
}

/** Warns about a note that adds to a quantity, as in `Torches x5 (+3 from Odo)` or `Used 8 arrows (got 4 back)`. */
function changesCount(phrase: Phrase, { run, tokens, words }: Note): boolean {
  if (!phrase.counted || !words.some(({ kind }) => kind === 'number') || words.length > 5) return false;
  if (isKey(words.at(-1), 'back') || words.some((word) => isKey(word, 'recovered', 'retrieved')))
    return words.every((word) => !AT.has(word)) && flag(phrase, 'loss-unread', tokens);
  const isAdded = run[0]?.key === '+' && (words[1]?.key === 'from' || DEEDS.get(words[1]) === 'gained');
  return isAdded && flag(phrase, 'figure-unread', run);
}

/** Warns about tally marks, a negative number, or a short note such as `(3 sticks)`. The audit checks other counts. */
function mayGiveCount(phrase: Phrase, { run, tokens, words, parsed }: Note, lexicon: Lexicon): boolean {
  const { item, counted } = phrase;
  if (item?.magic) return false;
  const isTally = /^(?:I{3,}|[☐☑☒○●◯□■ ]+)$/.test(textOf(tokens)) && isPlural(phrase.name);
  // On a weapon, `-1` is a penalty from a curse and not a count.
  const isNegative = /^-\d+$/.test(textOf(run.slice(-2))) && words.length === 1 && item !== undefined && !isArms(item);
  const followsArrow = words.length === 1 && words[0]?.kind === 'number' && run.some((token) => isKey(token, '>', '→'));
  if ((isTally && !counted) || isNegative || followsArrow) return flag(phrase, 'figure-unread', tokens);
  const [count] = parsed.facts.counts ?? [];
  const opensNote = words[0]?.kind === 'number' && words[0].start === count?.at.start && run[0]?.key !== '+';
  if (counted || !opensNote || count.unit === 'day' || count.value <= 1 || words.length > 4) return false;
  // The number in `(2 flasks of oil)` counts another thing.
  const isOther =
    listsNames(item) || itemsNamedIn(words, lexicon).length > 0 || words.some((word) => STATISTICS.has(word));
  const edits = holdsThings(item) ? [] : [after(nameSpan(phrase), ` x${count.value}`)];
  return !isOther && item?.pounds !== 0 && flag(phrase, 'figure-unread', tokens, { edits });
}

function hasTypo(phrase: Phrase, { words }: Note, lexicon: Lexicon): boolean {
  // `Rope (slk)` is a typo for a variant that weighs something else.
  const variant =
    words.length === 1 && phrase.match && phrase.plain && !isAdjective(words[0] as Token)
      ? nearestName(joinedKey([...words, ...phrase.match.name]), '', lexicon.catalogue, 1)
      : undefined;
  if (variant && variant.item.pounds !== phrase.item?.pounds && (words[0]?.text.length ?? 0) > 2)
    return flag(phrase, 'word-slip', words, { meant: variant.name });
  const slip = tagTypo(words, lexicon) ?? (words.length <= 2 ? slipAmong(words, lexicon) : undefined);
  if (slip) doubt(phrase, slip.code, slip);
  return slip !== undefined;
}
