import { keyOf } from '../catalogue/words.js';
import { LETTERS } from '../text.js';
import { COMMA, DETAIL_MARK, maskBrackets, splitOutsideBrackets } from './brackets.js';
import { CONTAINING } from './clauses.js';
import { readDetail } from './details.js';
import { type Draft, LONGEST_JOIN, relate } from './joints.js';
import type { Range } from './lines.js';
import { COIN } from './measures.js';
import { doubtMention, doubtSharedPlace } from './neighbours.js';
import { listsNames } from './notes.js';
import { readPhrase } from './phrase.js';
import type { Lexicon, Phrase, Reading } from './reading.js';
import { NOTHING } from './vocabulary.js';

/** How many more pieces a block may be split into. Below zero it is over the limit of items. */
export interface Budget {
  pieces: number;
}

const SEPARATORS = new RegExp(
  [
    COMMA,
    String.raw`[;|\t•·]`,
    String.raw`(?<!hundred|thousand)\s(?:and|plus|as well as|along with|&|\/|\+(?! ?[1-5]\b(?! [a-z])))(?=\s)`,
    '(?<=[a-z]{3})[+&/](?=[a-z]{3})',
    // A full stop, but not an abbreviation's.
    String.raw`(?<=[a-z_]{4}|[gscep]p)\.(?=\s)(?<!approx\.)`,
    // Sums of money need nothing between them: `20 gp 5 sp`, `GP: 20 SP: 5`.
    String.raw`(?<=\d ?${COIN})[\s/](?=\d[\d,]* ?${COIN}(?:$|[^a-z ]| \d| and))`,
    String.raw`(?<=\b${COIN}:? ?\d{1,9})\s(?=${COIN}:? ?\d)`,
  ].join('|'),
  'gi',
);
const PAIRING = /^[a-z&+/]/i;
const WORDED = new RegExp(`[${LETTERS}0-9]`);
const MAY_RUN_ON = /[,;|\t•·&/+.]|\s(?:and|plus|as|along)\s|\d\D+\d/i;

/** Splits a line into its items, and keeps together the commas and `and`s that belong to one. */
export function readRunOn(text: string, bold: readonly Range[], lexicon: Lexicon, budget: Budget): readonly Phrase[] {
  if (text.length > LONGEST_JOIN) return readLine(text, bold, lexicon, budget);
  const key = bold.reduce((marked, [start, end]) => `${marked}\n${start} ${end}`, text);
  const known = lexicon.lines.get(key);
  if (known) {
    budget.pieces -= known.pieces;
    return known.phrases;
  }
  const before = budget.pieces;
  const phrases = readLine(text, bold, lexicon, budget);
  if (budget.pieces >= 0) lexicon.lines.set(key, { phrases, pieces: before - budget.pieces });
  return phrases;
}

function readLine(text: string, bold: readonly Range[], lexicon: Lexicon, budget: Budget): Phrase[] {
  const read = (phrase: string, offset: number, details?: string[]): Reading => {
    const marked = bold.length > 0 ? boldWithin(text, bold, offset, offset + phrase.length) : undefined;
    return readPhrase(phrase, lexicon, marked || details ? { bold: marked, details } : undefined);
  };
  // An author's own item may have any separators in its name.
  const isOwn = (): boolean =>
    text.length < LONGEST_JOIN &&
    lexicon.catalogue.hasOwn &&
    lexicon.catalogue.isOwn(keyOf(text.replace(/^\d+x? | x\d+$|\(.*/g, '')));
  if ((!MAY_RUN_ON.test(text) && /^\w/.test(text)) || isOwn()) {
    const reading = read(text, 0);
    return isNothing(text, reading) ? [] : [{ reading, offset: 0 }];
  }

  const pieces = splitOutsideBrackets(text, SEPARATORS).filter((piece) => WORDED.test(piece.text));
  budget.pieces -= pieces.length;
  if (budget.pieces < 0) return [];
  const drafts: Draft[] = [];
  const draft = (phrase: string, offset: number): Draft => {
    const reading = read(phrase, offset);
    return {
      reading,
      offset,
      text: phrase,
      details: [],
      inProse: pieces.length > 1 && endsInProse(phrase, reading, lexicon),
    };
  };
  for (const [index, piece] of pieces.entries()) {
    const last = drafts.at(-1);
    const next = draft(piece.text, piece.offset);
    if (!last) {
      drafts.push(next);
      continue;
    }
    const [isPair, isRunOn] = [pieces.length === 2, drafts.length > 1];
    switch (relate({ last, after: next.reading, piece, following: pieces[index + 1], isPair, isRunOn, lexicon })) {
      case 'name':
        Object.assign(last, draft(text.slice(last.offset, piece.offset + piece.text.length), last.offset));
        break;
      case 'detail':
        last.details.push(piece.text);
        break;
      case 'prose':
        last.inProse = true;
        break;
      case 'mention':
        last.mention ??= next.reading;
        break;
      case 'item':
        next.isPaired = PAIRING.test(piece.separator);
        drafts.push(next);
    }
  }
  const phrases: Phrase[] = [];
  for (const { reading, text: phrase, offset, details, mention, isPaired } of drafts) {
    if (isNothing(phrase, reading)) continue;
    const whole = details.length > 0 ? read(phrase, offset, details) : reading;
    const before = isPaired ? phrases.at(-1) : undefined;
    if (before) before.reading = doubtSharedPlace(before.reading, whole);
    phrases.push({ reading: mention ? doubtMention(whole, mention) : whole, offset });
  }
  return phrases;
}

function endsInProse(text: string, { item }: Reading, lexicon: Lexicon): boolean {
  if (listsNames(item) && CONTAINING.test(text.slice(0, LONGEST_JOIN))) return true;
  const mark = DETAIL_MARK.exec(maskBrackets(text));
  return mark !== null && !readDetail(text.slice(mark.index + mark[0].length), lexicon);
}

/** `None`, `No armour`. */
function isNothing(text: string, reading: Reading): boolean {
  return text.length < 40 && (/^no [a-z ]+\.?$/i.test(text) || (!reading.item && NOTHING.has(keyOf(reading.name))));
}

function boldWithin(text: string, bold: readonly Range[], start: number, end: number): string[] | undefined {
  const nameEnd = Math.min(end, start + LONGEST_JOIN);
  const parts = bold
    .filter(([from, to]) => from < nameEnd && to > start)
    .map(([from, to]) => text.slice(Math.max(from, start), Math.min(to, nameEnd)));
  return parts.length > 0 ? parts : undefined;
}
