import { COIN_SIGNS, MULTIPLIERS, STATISTICS } from '../english/figures.js';
import { ABBREVIATIONS, JOINING } from '../english/sentences.js';
import { behind, isCapitalised, isKey, isWord, type Token, type Tokens } from '../tokens/token.js';

/** `and` covers every word or mark that joins two items, and `column` is a pipe or a tab. */
export type Separator = 'start' | 'comma' | 'semicolon' | 'stop' | 'and' | 'column' | 'spaces' | 'dash';

/** A run of tokens between separators. */
export interface Piece {
  tokens: Tokens;
  /** The separator before it. */
  separator: Separator;
  /** Where it starts and ends among the tokens that it was cut from. */
  from: number;
  to: number;
}

/** Whether a token separates details from a name: a colon, or a dash that is not a hyphen. */
export function isDetailMark(tokens: Tokens, at: number): boolean {
  const token = tokens[at];
  if (token?.kind !== 'mark') return false;
  const next = tokens[at + 1];
  if (token.key === '-') {
    const isRange =
      behind(tokens, at)?.kind === 'number' &&
      next?.kind === 'number' &&
      token.gap === next.gap &&
      !tokens[at + 2]?.gap === !next.gap &&
      at > 1 &&
      behind(tokens, at, 2)?.key !== 'x' &&
      COIN_SIGNS.has(tokens[at + 2]);
    return (
      !isRange &&
      behind(tokens, at)?.key !== 'x' &&
      (token.gap > 0 ||
        (next?.gap ?? 1) > 0 ||
        (isWord(behind(tokens, at)) && next?.kind === 'number') ||
        behind(tokens, at)?.kind === 'group')
    );
  }
  if (token?.key === '~') return token.gap > 0 && (next?.gap ?? 0) > 0 && next?.kind !== 'number';
  return /^(?::|—|=+|\.{2,}|→)$/.test(token?.key ?? '');
}

function separatorAt(tokens: Tokens, at: number): { separator: Separator; end: number } | undefined {
  const before = behind(tokens, at);
  const one = (separator: Separator, isOne = true) => (isOne ? { separator, end: at + 1 } : undefined);
  switch (tokens[at]?.key) {
    case ',':
      return one('comma');
    case ';':
      return one('semicolon');
    case '|':
    case '\t':
      return one('column');
    case '!':
    case '.':
      return one('stop', endsSentence(tokens, at));
    case '/':
      return one('and', isSeparatingSlash(tokens, at));
    case '+':
      return one('and', isSeparatingPlus(tokens, at));
    default: {
      const joining = JOINING.at(tokens, at);
      const isInNumber = MULTIPLIERS.has(before) && (MULTIPLIERS.get(before) ?? 0) >= 100;
      return joining && !isInNumber ? { separator: 'and', end: joining.end } : undefined;
    }
  }
}

/** Whether a full stop or an exclamation mark ends a sentence, and not just an abbreviation. */
function endsSentence(tokens: Tokens, at: number): boolean {
  const [before, next] = [behind(tokens, at), tokens[at + 1]];
  const isShort = before?.kind === 'word' && (ABBREVIATIONS.has(before) || before.text.length === 1);
  const endsMeasure = behind(tokens, at, 2)?.kind === 'number' && isCapitalised(next) && isKey(before, 'lb', 'kg');
  return (next?.gap ?? 0) > 0 && (!isShort || endsMeasure);
}

/** A slash separates items in `rope/torch`, but not in `17 / 20`. */
function isSeparatingSlash(tokens: Tokens, at: number): boolean {
  const [before, next] = [behind(tokens, at), tokens[at + 1]];
  const isInFigure = before?.kind === 'number' && next?.kind === 'number';
  return areLongWords(before, next) || ((tokens[at]?.gap ?? 0) > 0 && !isInFigure);
}

/** A plus separates items in `Longsword + 2 daggers`, but is a bonus in `Longsword + 2` and `20 +1 arrows`. */
function isSeparatingPlus(tokens: Tokens, at: number): boolean {
  const [before, next] = [behind(tokens, at), tokens[at + 1]];
  const isBonus =
    next?.kind === 'number' && (next.gap === 0 || tokens[at + 2]?.kind !== 'word' || before?.kind === 'dice');
  const isFormula =
    (before?.kind === 'number' && STATISTICS.has(next)) ||
    (next?.kind === 'dice' && !isWord(before) && before?.kind !== 'group');
  return !isBonus && !isFormula && at > 0 && (areLongWords(before, next) || (tokens[at]?.gap ?? 0) > 0);
}

function areLongWords(before: Token | undefined, next: Token | undefined): boolean {
  return isWord(before) && isWord(next) && before.text.length > 2 && next.text.length > 2;
}

/** Cuts tokens at their separators, and at dashes too if asked. Pieces with only punctuation are left out. */
export function piecesOf(tokens: Tokens, atDashes = false): Piece[] {
  const pieces: Piece[] = [];
  let [from, separator]: [number, Separator] = [0, 'start'];
  const close = (to: number, next: Separator, start: number): void => {
    const piece = tokens.slice(from, to);
    const isFilled = piece.some(({ kind, key }) => kind !== 'mark' || key.charCodeAt(0) >= 0x2600);
    if (isFilled) pieces.push({ tokens: piece, separator: pieces.length === 0 ? 'start' : separator, from, to });
    // `, and` counts as a comma.
    [from, separator] = [start, isFilled || separator === 'and' ? next : separator];
  };
  for (let at = 0; at < tokens.length; at++) {
    const found = tokens[at]?.kind === 'mark' || JOINING.at(tokens, at) ? separatorAt(tokens, at) : undefined;
    if (found) {
      close(at, found.separator, found.end);
      at = found.end - 1;
    } else if (atDashes && at > from && isSeparatingDash(tokens, at)) close(at, 'dash', at + 1);
    else if (at > from && followsWideGap(tokens, at)) close(at, 'spaces', at);
  }
  close(tokens.length, 'start', 0);
  return pieces;
}

function isSeparatingDash(tokens: Tokens, at: number): boolean {
  if (tokens[at]?.key === ':' || !isDetailMark(tokens, at)) return false;
  const next = tokens[at + 1];
  const isInFigure = behind(tokens, at)?.kind === 'number' && next?.kind === 'number';
  return !isInFigure && ((next?.gap ?? 0) > 0 || tokens[at]?.key === '—');
}

/** Three or more spaces separate items, unless they only line up an item's details. */
function followsWideGap(tokens: Tokens, at: number): boolean {
  const { gap, kind } = tokens[at] as Token;
  return gap >= 3 && kind !== 'group' && !isDetailMark(tokens, at) && !isDetailMark(tokens, at - 1);
}
