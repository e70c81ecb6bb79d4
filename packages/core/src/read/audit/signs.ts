// Finds the words in a line that could add to a load. It does not matter how the line was read.

import { flatMap } from '../../basics/lists.js';
import type { Item } from '../../catalogue/item.js';
import { isTransport } from '../../catalogue/item.js';
import { ADJECTIVES } from '../english/descriptions.js';
import { BOTTLES, NUMBER_WORDS, PACKAGING } from '../english/figures.js';
import { ALSO_BODY_PARTS } from '../english/items.js';
import { GROUP_NOUNS, KNOWLEDGE, SHEET_WORDS } from '../english/labels.js';
import { ARTICLES, CARRYING, CONTAINING, FREE_TEXT_SETTINGS, LIMITS, WITHOUT } from '../english/sentences.js';
import { NOTHING } from '../english/tags.js';
import { ownMoney, sumAt } from '../grammar/money.js';
import { weight } from '../grammar/weight.js';
import { isLargeGuess } from '../leftovers/large-mentions.js';
import { hasOtherSense, itemsNamedIn } from '../names/things.js';
import type { Phrase } from '../resolve/phrase.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Offsets, Token, Tokens } from '../tokens/token.js';
import { behind, isKey, isWord, leavesOf, spanOf, textOf } from '../tokens/token.js';
import type { Clause } from './clauses.js';
import { clausesOf } from './clauses.js';
import { covers, loneCountsIn, opensNumber, unreadCountOf } from './counts.js';

/** A sum of money, a stated weight, the name of a thing with weight, or a count. */
export interface Sign extends Offsets {
  readonly text: string;
  /** The words around it, up to the nearest comma or bracket. */
  readonly clause: Offsets;
  /** The item or coin. Undefined for a weight, and for a count with no name after it. */
  readonly item?: Item;
  /** A number of coins or pounds. */
  readonly amount?: number;
  /** A number of things, if it did not become the quantity of anything on the line. */
  readonly count?: number;
  /** The reader gave this sum or weight to an item on the line, though later lines may have reduced it. */
  readonly wasRead?: boolean;
  /** Whether it is by itself, like an item in a list, and not among other words. */
  readonly isListed: boolean;
  /** It follows a comma, a semicolon or `and`, outside any brackets. */
  readonly isApart: boolean;
  /** It is too heavy or too valuable to be left as a mention without a warning. */
  readonly isLarge: boolean;
}

/** What a line's first words say about the rest of it. */
interface Field {
  /** The line is a sheet's own field, such as `Total: 85 lb`. */
  isField: boolean;
  /** The weights in it are totals and limits. */
  isFigures: boolean;
  /** It lists what a character knows, and not what they carry: `Proficiencies: longsword`. */
  isKnowledge: boolean;
}

type Found = Pick<Sign, 'item' | 'amount' | 'count' | 'wasRead'> & { words: Tokens };

/** Finds the signs in a line. `phrases` are the items read from it, and only show which figures were already used. */
export function signsIn(tokens: Tokens, lexicon: Lexicon, phrases: readonly Phrase[] = []): Sign[] {
  const signs: Sign[] = [];
  let field: Field | undefined;
  for (const clause of clausesOf(tokens)) {
    const { words, rest, isApart } = clause;
    if (words.length === 0 || WITHOUT.has(words[0])) continue;
    const isFirst = !field;
    field ??= fieldOf(clause);
    if (isFirst && isPlaceOnForm(clause)) continue;
    // In `Total: 85 lb, idol (5 lb)` the second weight is an item's.
    if (isApart && isWord(words[0]) && rest[0]?.key === '(') field.isFigures &&= isFieldName(clause);
    const isLoad = !field.isFigures && !words.some((word) => LIMITS.has(word));
    const found = [
      ...figuresIn(clause.tokens, isLoad, phrases, lexicon),
      ...heavyThingsIn(clause, field, phrases, lexicon),
    ];
    for (const each of [...found, ...loneCountsIn(clause, phrases)])
      signs.push(...signOf(each, clause, field, tokens).map((sign) => pastSpending(sign, clause, phrases)));
  }
  return signs;
}

/** In `Spent 20 gp on 10 rations` the gold is taken away, so a warning about the rations quotes only what follows it. */
function pastSpending(sign: Sign, { tokens }: Clause, phrases: readonly Phrase[]): Sign {
  const spent = phrases.findLast(({ takesAway, end }) => takesAway && end <= sign.start);
  return spent ? { ...sign, clause: spanOf(tokens.filter(({ start }) => start >= spent.end)) } : sign;
}

/** Reads each cell by itself, because a comma between cells is not part of a number. */
export function signsInCells(cells: readonly Tokens[], lexicon: Lexicon, phrases: readonly Phrase[]): Sign[] {
  return cells.flatMap((cell, at) =>
    signsIn(leavesOf(cell), lexicon, phrases).map((sign) =>
      at > 0 && !sign.amount ? { ...sign, isApart: true } : sign,
    ),
  );
}

/** The signs after a setting's value, as in `speed: 30, plate armour`. */
export function signsAfterSetting(tokens: Tokens, lexicon: Lexicon): Sign[] {
  const end = tokens.findIndex(({ key }) => key === ',' || key === ';');
  return end < 0 || FREE_TEXT_SETTINGS.has(tokens[0]) ? [] : signsIn(tokens.slice(end), lexicon);
}

function signOf({ words, item, amount, count, wasRead }: Found, clause: Clause, field: Field, line: Tokens): Sign[] {
  const { isApart } = clause;
  const isAlone = item
    ? clause.words.every((word) => words.includes(word) || leadsName(word))
    : clause.words.length <= 6;
  const isPastField = isApart && !field.isKnowledge && /armour|weapon|coin/.test(item?.kind ?? '');
  const isListed = isAlone && (!field.isField || isPastField);
  // Skip the name of an everyday thing in a sentence, where it probably has some other meaning.
  if (!count && (item?.vague ? !(isListed && isApart) : !isListed && item?.estimated)) return [];
  const isLarge = !field.isKnowledge && isLargeGuess(item, amount ?? count ?? 1, words, line);
  const [{ start, end }, text] = [spanOf(words), textOf(words)];
  return [
    { start, end, text, clause: spanOf(clause.tokens), item, amount, count, wasRead, isListed, isApart, isLarge },
  ];
}

function fieldOf(clause: Clause): Field {
  const isKnowledge = clause.rest[0]?.key === ':' && KNOWLEDGE.has(clause.words.at(-1));
  const isField = isKnowledge || isFieldName(clause);
  return { isField, isFigures: isField, isKnowledge };
}

function isFieldName({ words, rest }: Clause): boolean {
  const kinds = words.map((word) => SHEET_WORDS.get(word));
  const isLabel = rest[0]?.key === ':' && (kinds.includes('text') || CARRYING.has(words[0]));
  return isLabel || kinds.includes('load') || kinds.includes('figure');
}

/** Whether the words name a slot on a form, not an item: `Shield: none`, `Chest | Scale mail`. */
function isPlaceOnForm({ words, rest }: Clause): boolean {
  const filling = rest.find(({ kind }) => kind !== 'mark');
  if (!filling) return rest[0]?.key === ':';
  return NOTHING.has(filling) || (words.length === 1 && ALSO_BODY_PARTS.has(words[0]?.key ?? ''));
}

/**
 * Finds the named things that are heavy enough to matter. A count multiplies the weight, so 60 darts matter although
 * one dart does not.
 */
function heavyThingsIn(clause: Clause, field: Field, phrases: readonly Phrase[], lexicon: Lexicon): Found[] {
  return flatMap(itemsNamedIn(clause.words, lexicon, true), ({ item, words }) => {
    const count = field.isKnowledge ? undefined : unreadCountOf(words, clause, phrases);
    // `Weapon`, `flask` and `bolt` often mean something else, unless they are counted by themselves.
    const isCounted = count !== undefined && clause.words.at(-1) === words.at(-1);
    const isGeneral =
      !isCounted &&
      words.length === 1 &&
      (hasOtherSense(item, words) || (item.vague ? GROUP_NOUNS : PACKAGING).has(words[0]) || BOTTLES.has(words[0]));
    const matters = item.contents || item.pounds * (count ?? 1) >= (item.estimated ? 2 : 1);
    return matters && !isGeneral && !isTransport(item) ? [{ item, words, count }] : [];
  });
}

/** Finds the sums of money in a clause, and also its weights if `isLoad` is set. */
function figuresIn(tokens: Tokens, isLoad: boolean, phrases: readonly Phrase[], lexicon: Lexicon): Found[] {
  const found: Found[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (!opensNumber(tokens, at)) continue;
    const cursor = { tokens, at, inDetail: true, isLeading: false, lexicon };
    const load = ownMoney(cursor) ? undefined : weight(cursor);
    const money = load ? undefined : sumAt(tokens, at, lexicon);
    const end = (load ?? money)?.end ?? at + 1;
    const amount = money?.sum.value ?? (isLoad && behind(tokens, at)?.key !== '/' ? load?.facts.weight?.value : 0);
    const item = money?.sum.coin;
    const isIt = (phrase: Phrase): boolean =>
      covers(phrase, tokens[at] as Token) &&
      amount === (item ? phrase.item === item && phrase.quantity : phrase.facts.weight?.value);
    if (amount) found.push({ item, amount, words: tokens.slice(at, end), wasRead: phrases.some(isIt) });
    at = end - 1;
  }
  return found;
}

/** Whether a word is a count or a description, which may come before a name in a list. */
function leadsName(word: Token): boolean {
  return !isWord(word) || isKey(word, 'x', 'of', 'each') || BEFORE_NAMES.some((known) => known.has(word));
}

const BEFORE_NAMES = [ARTICLES, NUMBER_WORDS, ADJECTIVES, PACKAGING, CONTAINING];
