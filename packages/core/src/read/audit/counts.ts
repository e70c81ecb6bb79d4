// Finds numbers that could say how many of a thing there are, but did not become a quantity.

import { isPlural } from '../../catalogue/words.js';
import { OTHER_BOLTS } from '../english/descriptions.js';
import {
  ADDING,
  AFTER_COUNTS,
  BEFORE_COUNTS,
  COINS,
  DAMAGE_TYPES,
  DAYS_IN,
  FEET_IN,
  MULTIPLIERS,
  NUMBER_WORDS,
  PACKAGING,
  POUNDS_IN,
  STATISTICS,
  USED,
} from '../english/figures.js';
import { DEEDS } from '../english/labels.js';
import {
  ACTIONS,
  ARTICLES,
  CAPACITIES,
  PARTICIPLES,
  PREPOSITIONS,
  PRONOUNS,
  SPEAKERS,
  VERBS,
} from '../english/sentences.js';
import { amountAt } from '../grammar/amount.js';
import { rollAt } from '../grammar/dice.js';
import type { Amount } from '../grammar/number.js';
import { isAction, isAdjective, wordsIn } from '../names/look-up.js';
import type { Phrase } from '../resolve/phrase.js';
import { isStated, nameSpan } from '../resolve/phrase.js';
import type { Offsets, Token, Tokens } from '../tokens/token.js';
import { behind, isKey, isMinus, isWord, textOf } from '../tokens/token.js';
import type { Clause } from './clauses.js';

export function opensNumber(tokens: Tokens, at: number): boolean {
  const { kind, key } = tokens[at] as Token;
  return (
    kind === 'number' ||
    kind === 'dice' ||
    key === '(' ||
    (kind === 'word' && (NUMBER_WORDS.has(key) || MULTIPLIERS.has(key)))
  );
}

/** Each number in a clause, with the token that it starts at. */
function* numbersIn({ tokens }: Clause): Generator<Amount & { at: number }> {
  for (let at = 0; at < tokens.length; at++) {
    const amount = opensNumber(tokens, at) ? (rollAt(tokens, at) ?? amountAt(tokens, at)) : undefined;
    if (!amount) continue;
    // `#3`, `+1` and the second number of `17/20` are not quantities.
    const isInFigure = isKey(behind(tokens, at), '#', '+', '/', '$') || (at > 1 && isMinus(tokens, at - 1));
    if (!isInFigure) yield { at, ...amount };
    at = amount.end - 1;
  }
}

export function covers({ start, end }: Offsets, token: Token): boolean {
  return start <= token.start && token.end <= end;
}

/** Whether a number was read as a quantity, or is part of a catalogue name or of a name with a stated weight. */
function isRead(number: Token, value: number, phrases: readonly Phrase[]): boolean {
  return phrases.some((phrase) => {
    if (!covers(phrase, number)) return false;
    const { counts = [], packSize } = phrase.facts;
    const isInName = (isStated(phrase) || phrase.plain) && covers(nameSpan(phrase), number);
    return isInName || value === phrase.quantity || value === packSize || counts.some(({ at }) => covers(at, number));
  });
}

/**
 * Finds a count that the reader missed for a name: `also 60 darts`, `darts x60`. It ignores a limit such as
 * `up to 60 darts`.
 */
export function unreadCountOf(name: Tokens, clause: Clause, phrases: readonly Phrase[]): number | undefined {
  const { tokens } = clause;
  if (!tokens.some((_, at) => opensNumber(tokens, at))) return undefined;
  const [first, last] = [tokens.indexOf(name[0] as Token), tokens.indexOf(name.at(-1) as Token)];
  for (const { at, end, value } of numbersIn(clause)) {
    const isBefore =
      end <= first && end >= first - 4 && tokens.slice(end, first).every((word) => standsAfterCount(word, name));
    const isAfter = at === last + 2 && tokens[last + 1]?.key === 'x' && !STATISTICS.has(tokens[end]);
    if (value <= 1 || !(isBefore || isAfter) || CAPACITIES.isIn(tokens.slice(0, at))) continue;
    // In `room 12 chest` the number belongs to the room.
    if (isNamed(tokens, at) && !isAfter && !isPlural(textOf(name))) continue;
    return isRead(tokens[at] as Token, value, phrases) ? undefined : value;
  }
  return undefined;
}

/**
 * Whether a word can come between a count and its name. Before a plural, most words can, except units and grammar
 * words.
 */
function standsAfterCount(word: Token, name: Tokens): boolean {
  if (isKey(word, 'x', 'of') || isAdjective(word) || PACKAGING.has(word) || ADDING.has(word)) return true;
  return isWord(word) && isPlural(textOf(name)) && !NOT_AFTER_COUNTS.some((known) => known.has(word));
}

const NOT_AFTER_COUNTS = [PREPOSITIONS, ARTICLES, VERBS, STATISTICS, COINS, FEET_IN, POUNDS_IN, OTHER_BOLTS];

const VERBS_OF_COUNTING = [BEFORE_COUNTS, ACTIONS, DEEDS, USED];

/** Whether the word before a number says what it is: `room 12`, `dated 1492`. */
function isNamed(tokens: Tokens, at: number): boolean {
  const before = behind(tokens, at);
  return isWord(before) && !VERBS_OF_COUNTING.some((verbs) => verbs.has(before));
}

/** Numbers in an item's notes that have no noun of their own, and so may count the item: `I own 12 now`, `1 greater`. */
export function loneCountsIn(clause: Clause, phrases: readonly Phrase[]): Array<{ words: Tokens; count: number }> {
  const { tokens, words } = clause;
  const counts: Array<{ words: Tokens; count: number }> = [];
  // Skip a clause with no words. It is a table's cell, or a detail that the grammar has already read or warned about.
  if (!words.some(isWord) || !tokens.some((_, at) => opensNumber(tokens, at))) return counts;
  for (const number of numbersIn(clause)) {
    const token = tokens[number.at] as Token;
    const phrase = phrases.findLast((each) => covers(each, token));
    if (
      !phrase ||
      !(phrase.item || isStated(phrase)) ||
      (phrase.claimed.includes(token) && !number.dice) ||
      covers(nameSpan(phrase), token)
    )
      continue;
    const isDays = phrase.item?.daily && !phrase.counted && DAYS_IN.has(tokens[number.end]);
    if (
      isDays ||
      (!isNamed(tokens, number.at) && hasNoNoun(tokens.slice(number.end)) && couldChange(phrase, number, clause))
    )
      counts.push({ words: tokens.slice(number.at, number.end), count: number.value });
  }
  return counts;
}

/** Whether the words after a number only describe it: `of them`, `greater`, `in my belt`. */
function hasNoNoun(after: Tokens): boolean {
  if (after[0]?.gap === 0 && after[0].key !== '.' && after[0].key !== 'x') return false;
  const [first, second] = wordsIn(after);
  if (!first) return true;
  if (first.key === 'of') return PRONOUNS.has(second) || second?.key === 'which';
  if (STATISTICS.has(first) || DAMAGE_TYPES.has(first) || POUNDS_IN.has(first)) return false;
  if (VERBS.has(first)) return true;
  if (PREPOSITIONS.has(first)) return second?.kind === 'word';
  const describes =
    isAdjective(first) || AFTER_COUNTS.has(first) || ADDING.has(first) || isAction(first) || PARTICIPLES.has(first);
  return describes && (USED.has(first) || hasNoNoun(after.slice(after.indexOf(first) + 1)));
}

/** Whether a count could change an item's quantity. In `4 daggers (2 hidden)` it is only a part of the whole. */
function couldChange(
  { quantity, counted }: Phrase,
  { value, spelt, dice }: Amount,
  { words, isApart }: Clause,
): boolean {
  if (!Number.isInteger(value) || value === 0) return false;
  if (dice) return ADDING.isIn(words) || (!counted && SPEAKERS.isIn(words));
  if (words.some((word) => ADDING.has(word) || USED.has(word))) return counted || value > 1 || ADDING.isIn(words);
  if (!counted) return value > 1 || words.some(({ key }) => key === 'each');
  return value > quantity || (isApart && !spelt && !words.some((word) => PREPOSITIONS.has(word)));
}
