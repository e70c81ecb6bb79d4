import { ADJECTIVES, PREPOSITIONS } from '../catalogue/data/vocabulary.js';
import { exactly, lookUp } from '../catalogue/lookup.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import { quote } from '../text.js';
import { COMMA, DETAIL_MARK, maskBrackets, type Piece, splitOutsideBrackets } from './brackets.js';
import { readDetail } from './details.js';
import type { Range } from './lines.js';
import { COIN } from './measures.js';
import { variantOf } from './name.js';
import { readPhrase } from './phrase.js';
import type { Lexicon, Reading } from './reading.js';
import { NOTHING, STUFFS } from './vocabulary.js';

export interface Phrase {
  reading: Reading;
  offset: number;
}

/** How many more pieces a block may be split into. Below zero it is over the limit of items. */
export interface Budget {
  pieces: number;
}

/** A phrase that may yet take in the pieces after it. */
interface Draft extends Phrase {
  text: string;
  details: string[];
  /** Prose has begun, so what follows is probably more of it. */
  inProse: boolean;
}

const SEPARATORS = new RegExp(
  [
    COMMA,
    String.raw`[;|\t•·]`,
    String.raw`(?<!hundred|thousand)\s(?:and|&|\/|\+(?! ?[1-5]\b(?! \p{L})))(?=\s)`,
    // A full stop, but not an abbreviation's.
    String.raw`(?<=[\p{L}_]{4}|[gscep]p)\.(?=\s)(?<!approx\.)`,
    // Sums of money need nothing between them: `20 gp 5 sp`, `GP: 20 SP: 5`.
    String.raw`(?<=\d ?${COIN})[\s/](?=\d[\d,]* ?${COIN}(?:$|[^\p{L} ]| \d| and))`,
    String.raw`(?<=\b${COIN}:? ?\d{1,9})\s(?=${COIN}:? ?\d)`,
  ].join('|'),
  'giu',
);
const MAY_RUN_ON = /[,;|\t•·&/+.]|\sand\s|\d\D+\d/i;
/** No name is joined from more, which keeps a line of thousands of `and`s linear. */
const LONGEST_JOIN = 200;

/** Splits a line into its items, and keeps together the commas and `and`s that belong to one. */
export function readRunOn(text: string, bold: readonly Range[], lexicon: Lexicon, budget: Budget): Phrase[] {
  const pieces = MAY_RUN_ON.test(text) ? splitOutsideBrackets(text, SEPARATORS) : [{ text, offset: 0, separator: '' }];
  budget.pieces -= pieces.length;
  if (budget.pieces < 0) return [];
  const drafts: Draft[] = [];
  const read = (phrase: string, offset: number, details?: string[]): Reading => {
    const marked = bold.length > 0 ? boldWithin(text, bold, offset, offset + phrase.length) : undefined;
    return readPhrase(phrase, lexicon, marked || details ? { bold: marked, details } : undefined);
  };
  if (pieces.length === 1 && pieces[0]?.text === text && /^\w/.test(text)) {
    const reading = read(text, 0);
    return isNothing(text, reading) ? [] : [{ reading, offset: 0 }];
  }
  const start = (phrase: string, offset: number): Draft => {
    const reading = read(phrase, offset);
    return { reading, offset, text: phrase, details: [], inProse: pieces.length > 1 && endsInProse(phrase, lexicon) };
  };

  for (const [index, piece] of pieces.entries()) {
    if (!/[\p{L}\p{N}]/u.test(piece.text)) continue;
    const last = drafts.at(-1);
    const next = start(piece.text, piece.offset);
    // In `Ruby, 50 gp` and `Longsword, 15 gp, 3 lb` the money is a price.
    const mayBePrice = (): boolean =>
      pieces.length === 2
        ? /gem|jewellery/.test(last?.reading.item?.kind ?? '')
        : readDetail(pieces[index + 1]?.text ?? '', lexicon)?.weight !== undefined ||
          (last?.details.length === 1 && pieces.length === 3 && !!readDetail(last.details[0] ?? '', lexicon)?.weight);
    const relation = last && relate(last, next, piece, mayBePrice, drafts.length > 1, lexicon);
    if (last && relation === 'name')
      drafts[drafts.length - 1] = start(text.slice(last.offset, piece.offset + piece.text.length), last.offset);
    else if (last && relation === 'detail') last.details.push(piece.text);
    else if (last && relation === 'prose') last.inProse = true;
    else if (last && relation === 'mention') last.reading = withDoubt(last.reading, next.reading);
    else drafts.push(next);
  }
  return drafts
    .filter(({ reading, text: phrase }) => !isNothing(phrase, reading))
    .map(({ reading, text: phrase, offset, details }) => ({
      reading: details.length > 0 ? read(phrase, offset, details) : reading,
      offset,
    }));
}

type Relation = 'name' | 'detail' | 'prose' | 'mention' | 'item';

/** What a piece is to the phrase before it. */
function relate(
  last: Draft,
  next: Draft,
  piece: Piece,
  mayBePrice: () => boolean,
  isRunOn: boolean,
  lexicon: Lexicon,
): Relation {
  const { catalogue } = lexicon;
  const [before, after] = [last.reading, next.reading];
  const isAnd = piece.separator === 'and' || piece.separator === '&';
  const words = wordsOf(piece.text.slice(0, LONGEST_JOIN));
  const canJoin = last.details.length === 0 && last.text.length + piece.text.length < LONGEST_JOIN;

  if (canJoin && leadsIn(last, after, lexicon)) return 'name';
  if (canJoin && isAnd) {
    const joined = lookUp(wordsOf(`${before.name} and ${after.name}`), catalogue);
    if (joined && ![...joined.modifiers, ...joined.tail].includes('and')) return 'name';
    // `Sword of Fire and Ice`, `salt and pepper`.
    const continues = before.item ? / (?:of|with) [^)\]]*$/i.test(last.text) : !/[)\]]$/.test(last.text);
    if (!after.item && !after.counted && continues && !/^(?:an?|the) /i.test(piece.text) && !before.plain)
      return 'name';
  }
  if (canJoin && catalogue.isOwn(keyOf(`${before.name} ${after.name}`))) return 'name';

  const detail = after.item && after.item.kind !== 'coin' && after.plain ? undefined : readDetail(piece.text, lexicon);
  if (detail?.money && !detail.weight) {
    const isPrice = DETAIL_MARK.test(last.text) || mayBePrice();
    return before.item?.kind !== 'coin' && (isPrice || after.item?.kind !== 'coin') ? 'detail' : 'item';
  }
  if (detail || /^or \+\d/.test(piece.text)) return 'detail';
  if (piece.separator === ',' && isQualifier(before, after, lexicon)) return 'detail';
  if (
    !after.item &&
    !after.counted &&
    (PREPOSITIONS.has(words[0] ?? '') || /^(?:it|but|not|though)$/.test(words[0] ?? ''))
  )
    return 'prose';
  if (words.every((word) => ADJECTIVES.has(word)) && !/^an? /i.test(piece.text)) return 'detail';
  if (/^\d*d\d+\b(?! [a-z]+s$)|^[+-]\d+ (?:to|ac)\b|^(?:ac|dc|range) ?\d/i.test(piece.text)) return 'detail';
  if (/^(?:with|w\/|containing|holding) /i.test(piece.text)) return 'detail';
  if (!last.inProse || (after.item && (isRunOn || after.counted) && after.plain) || DETAIL_MARK.test(piece.text))
    return 'item';
  if (isRunOn && (after.item || after.counted)) return 'item';
  return after.plain &&
    after.item &&
    after.item.pounds > 0 &&
    !/scroll|focus/.test(before.item?.kind ?? '') &&
    before.item?.base !== 'Spellbook'
    ? 'mention'
    : 'detail';
}

/** `black and white cloak`, `a small, sharp knife`, `3 | Torch`: what came before was no item yet. */
function leadsIn({ reading, text }: Draft, after: Reading, lexicon: Lexicon): boolean {
  if (after.counted || (reading.plain && reading.item?.kind !== 'coin' && !STUFFS.has(text.toLowerCase())))
    return false;
  if (/^\d+ ?x?$/i.test(text)) return true;
  if (after.item?.kind === 'coin' || (reading.item && (reading.counted || after.plain))) return false;
  const words = wordsOf(reading.name);
  return (
    words.length > 0 &&
    words.every((word) => ADJECTIVES.has(word) || STUFFS.has(word)) &&
    !exactly(words, lexicon.catalogue)?.category
  );
}

/** `Clothes, Fine`. Where the second word is an item too, as in `Pen, ink`, only the SRD's own names join. */
function isQualifier(before: Reading, after: Reading, lexicon: Lexicon): boolean {
  if (
    !variantOf(before.name, before.item, after.name, lexicon) &&
    !(before.item?.vague === 'warn' && before.item.kind === 'armour' && after.item?.kind === 'armour')
  )
    return false;
  if (!after.item || before.item?.vague === 'warn') return !after.item || !after.counted;
  return lexicon.catalogue.get(`${keyOf(before.name)},${keyOf(after.name)}`) !== undefined;
}

function endsInProse(text: string, lexicon: Lexicon): boolean {
  const mark = DETAIL_MARK.exec(maskBrackets(text));
  return mark !== null && !readDetail(text.slice(mark.index + mark[0].length), lexicon);
}

function withDoubt(reading: Reading, mention: Reading): Reading {
  if (reading.doubts.length > 2) return reading;
  const reason = `${quote(mention.name)} is taken as part of the note on ${quote(reading.name)}, and not counted. Give it a line of its own.`;
  return { ...reading, doubts: [...reading.doubts, { ruleId: 'unread-detail', reason }] };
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
