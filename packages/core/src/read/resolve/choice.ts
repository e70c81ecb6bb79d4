// Cuts a line at its choices: `a mace or a club`, `(a) a mace, (b) a club`.
import { CHOOSE, OR } from '../english/labels.js';
import { ARTICLES } from '../english/sentences.js';
import { isAdjective, named } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { behind, isKey, isWord, type Token, type Tokens, trimmed } from '../tokens/token.js';
import { isStuff } from './mention.js';
import type { Phrase } from './phrase.js';
import { readPhrase } from './read-phrase.js';
import { isSentence } from './sentence.js';
import { isDetailMark, type Piece, piecesOf } from './separators.js';

/**
 * A part of a line that has a choice. Its role is `counts` if it is carried, `other` for the later options, or `cue`
 * for a word such as `or`.
 */
export interface Stretch {
  tokens: Token[];
  role: 'counts' | 'other' | 'cue';
}

/** A place to split a line: the cue runs from `at` to `from`, and the next part starts at `from`. */
type Cut = [at: number, from: number, role: 'counts' | 'other'];

/** A line with more tokens than this is not an equipment list, and searching it for choices would be slow. */
const LONGEST = 400;

const letterOf = (token: Token | undefined): string | undefined =>
  token?.kind === 'group' ? /^\(([a-f])\)$/i.exec(token.text)?.[1]?.toLowerCase() : undefined;

/**
 * Splits a line at its choices, or returns undefined if it has none. `isChoice` means that a label such as
 * `Choose one:` comes before it.
 */
export function stretchesOf(tokens: Tokens, isChoice: boolean, lexicon: Lexicon): Stretch[] | undefined {
  if (
    tokens.length > LONGEST ||
    !(isChoice || tokens.some((token) => OR.has(token.inner?.[0] ?? token) || letterOf(token)))
  )
    return undefined;
  const cuts = cutsAtLetters(tokens) ?? cutsAtOr(tokens, isChoice, lexicon);
  if (endsInOr(tokens)) cuts.push([tokens.findLastIndex(isWord), tokens.length, 'counts']);
  const stretches = cuts.flatMap(([at, from, role], index): Stretch[] => [
    { tokens: tokens.slice(at, from), role: 'cue' },
    { tokens: tokens.slice(from, cuts[index + 1]?.[0]), role },
  ]);
  stretches.unshift({ tokens: tokens.slice(0, cuts[0]?.[0]), role: 'counts' });
  for (const [index, { tokens: own, role }] of stretches.entries()) {
    const first = stretches[index - 2]?.tokens ?? [];
    if (role === 'other' && sharesNoun(first, own, lexicon)) first.push(own.at(-1) as Token);
  }
  const all = stretches.flatMap((stretch) => withoutBracketed(stretch, lexicon));
  return all.length > 1 ? all : undefined;
}

/** Whether two options share the last one's noun: `Light or heavy crossbow`. */
function sharesNoun(first: Tokens, other: Tokens, { catalogue }: Lexicon): boolean {
  const [kind, noun] = [first.at(-1), other.at(-1)];
  return (
    other.length === 2 &&
    isWord(kind) &&
    isWord(noun) &&
    !ARTICLES.has(other[0]) &&
    named([kind, noun], catalogue) !== undefined
  );
}

/** Splits off an option that is in brackets: `Mace (or a club)`. */
function withoutBracketed({ tokens, role }: Stretch, lexicon: Lexicon): Stretch[] {
  const options = tokens.filter(({ inner }) => inner && OR.has(inner[0]) && readPhrase(inner.slice(1), lexicon).plain);
  return [
    { tokens: tokens.filter((token) => !options.includes(token)), role },
    ...options.flatMap(({ inner = [] }): Stretch[] => [
      { tokens: inner.slice(0, 1), role: 'cue' },
      { tokens: inner.slice(1), role: 'other' },
    ]),
  ];
}

function cutsAtLetters(tokens: Tokens): Cut[] | undefined {
  const cuts: Cut[] = [];
  for (const [at, token] of tokens.entries()) {
    const letter = letterOf(token);
    const isOpen = cuts.at(-1)?.[2] === 'other';
    // In `Key (b)` the letter is part of the name, and does not start an option.
    const follows = at === 0 || cuts.length > 0 || letter === 'a' || OR.has(behind(tokens, at));
    if (letter && follows && tokens[at + 1] && tokens[at + 1]?.key !== ',') {
      cuts.push([startOfCue(tokens, at, cuts.length === 0), at + 1, letter === 'a' ? 'counts' : 'other']);
    } else if (isOpen && endsChoice(tokens, at)) cuts.push([at, at + 1, 'counts']);
  }
  return cuts[0]?.[0] === 0 || cuts.some(([, , role]) => role === 'other') ? cuts : undefined;
}

/** Where the cue for a lettered option starts. It includes an `or`, or a `choose` before the first option. */
function startOfCue(tokens: Tokens, at: number, isFirst: boolean): number {
  if (isFirst && CHOOSE.isIn(tokens.slice(0, at))) return 0;
  return at - Number(OR.has(behind(tokens, at)));
}

/** Whether the options end here, as before the shield in `…or (b) a club; a shield` or `…, plus a shield`. */
function endsChoice(tokens: Tokens, at: number): boolean {
  const next = tokens[at + 1];
  if (!next || OR.has(next) || letterOf(next)) return false;
  const isStop = tokens[at]?.key === '.' && piecesOf(tokens).some(({ from }) => from === at + 1);
  return isStop || tokens[at]?.key === ';' || (tokens[at]?.key === ',' && next.key === 'plus');
}

function cutsAtOr(tokens: Tokens, isChoice: boolean, lexicon: Lexicon): Cut[] {
  // Split at each `or` as if it were a comma.
  const pieces = piecesOf(tokens.map((token) => (OR.has(token) ? { ...token, kind: 'mark', key: ',' } : token)));
  const before = (index: number): Tokens => tokens.slice(pieces[index - 1]?.to ?? 0, pieces[index]?.from);
  const cueIn = (piece: Piece): number => CHOOSE.at(piece.tokens, 0)?.end ?? 0;
  const phrases = pieces.map((piece) => readPhrase(piece.tokens.slice(cueIn(piece)), lexicon));
  const cuts: Cut[] = [];
  const cut = (index: number, role: Cut[2]): void => {
    const piece = pieces[index] as Piece;
    cuts.push([pieces[index - 1]?.to ?? 0, piece.from + cueIn(piece), role]);
  };
  /** Whether every comma separates two options, as it does after `Choose one:`. */
  let isListing = isChoice;
  /** Whether the current option continues past commas, as it does after `; or`. */
  let isWide = false;

  for (const [index, piece] of pieces.entries()) {
    const [gap, phrase] = [before(index), phrases[index] as Phrase];
    const [isOr, isComma] = [gap.some((token) => OR.has(token)), gap.some(({ key }) => key === ',')];
    const isBreak = gap.some((token) => isKey(token, ';', '.'));
    const isOpen = cuts.at(-1)?.[2] === 'other';
    if (isOr && (isOpen || offers(pieces[index - 1], phrases[index - 1], piece, phrase, lexicon))) {
      for (const option of isOpen ? [] : seriesBefore(index, pieces, phrases, isComma)) cut(option, 'other');
      isWide ||= index === 0 || isBreak;
      isListing = false;
      cut(index, 'other');
    } else if (cueIn(piece) > 0) {
      cut(index, 'counts');
      isListing = !isKey(piece.tokens[0], 'either');
    } else if (isListing && index > 0 && piece.separator !== 'and') cut(index, 'other');
    else if (isOpen && (isBreak || (isComma && !isWide && isThing(piece, phrase)))) {
      cut(index, 'counts');
      isWide = false;
    }
  }
  return cuts;
}

/** Whether a line starts with an option's letter, such as `(a)` or `(b)`. */
export function isLettered(tokens: Tokens): boolean {
  return letterOf(tokens[0]) !== undefined;
}

/** Whether a line ends in `or`, which makes the next line the other option. */
export function endsInOr(tokens: Tokens): boolean {
  return OR.has(trimmed(tokens).at(-1));
}

function isThing({ tokens }: Piece, phrase: Phrase): boolean {
  const isCounted = phrase.counted || ARTICLES.has(tokens[0]) || tokens[0]?.key === 'any';
  return (phrase.item !== undefined || (isCounted && phrase.words.length > 0)) && !isSentence(phrase);
}

/** Whether an `or` is between two items, unlike the one in `red or blue cloak` or in a note. */
function offers(
  last: Piece | undefined,
  first: Phrase | undefined,
  piece: Piece,
  other: Phrase,
  lexicon: Lexicon,
): boolean {
  if (!isThing(piece, other)) return false;
  if (!last || !first || sharesNoun(last.tokens, piece.tokens, lexicon)) return true;
  const mark = last.tokens.findIndex((_, at) => at > 0 && isDetailMark(last.tokens, at));
  if (mark > 0 && (!other.plain || last.tokens.length - mark > 4)) return false;
  const standsAlone = other.plain || other.counted || ARTICLES.has(piece.tokens[0]);
  if (isThing(last, first)) return standsAlone || (first.item !== undefined && !isStuff(first));
  return standsAlone && first.words.length <= 2 && !first.words.every(isAdjective);
}

/**
 * Finds the earlier options of a series. In `rope, a mace, a club, or a dagger` the club is one, since it is the same
 * kind of item as its neighbours.
 */
function seriesBefore(index: number, pieces: readonly Piece[], phrases: readonly Phrase[], isComma: boolean): number[] {
  const kindAt = (at: number): string | undefined => phrases[at]?.item?.kind;
  const series: number[] = [];
  for (let at = index - 1; at > 0 && pieces[at]?.separator === 'comma'; at--) {
    const isLast = kindAt(index) === undefined || kindAt(at) === kindAt(index);
    if (!isLast || kindAt(at - 1) !== kindAt(at) || pieces[at - 1]?.separator === 'and') break;
    series.unshift(at);
  }
  // With no comma before `or`, it is a series only if one article covers every option: `a mace, club or dagger`.
  const hasArticle = (at: number): boolean => ARTICLES.has(pieces[at]?.tokens[0]) || phrases[at]?.counted === true;
  return isComma || (hasArticle((series[0] ?? 0) - 1) && ![...series, index].some(hasArticle)) ? series : [];
}
