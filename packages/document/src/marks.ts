// The marks that a line of Markdown may start with.
import type { ColumnCursor } from './cursor.js';

export const CODE_INDENT = 4;

const BULLET = /(?:[-*+]|\d{1,9}[.)])(?=[ \t]|$)/y;
const INTERRUPTING_BULLET = /(?:[-*+]|1[.)])(?=[ \t]+[^ \t])/y;
const RULE = /(?:-[ \t]*-[ \t]*-[- \t]*|\*[ \t]*\*[ \t]*\*[* \t]*|_[ \t]*_[ \t]*_[_ \t]*)$/y;
const UNDERLINE = /(?:=+|-+)[ \t]*$/y;
const HEADING_OR_FENCE = /#{1,6}(?:[ \t]|$)|```+(?!`)[^`]*$|~~~/;
const HTML = /<[!?]|<\/?(?:div|p|h[1-6r]|table|details|section|pre|script|style|textarea)\b|<\/?[a-z][^<>]*>\s*$/;
const BREW_COMMAND = /\\page|\\column|\{\{[^}]*$|\}\}/;
const BREW_LINE = new RegExp(`^(?:${BREW_COMMAND.source})`);
const NO_PARAGRAPH = new RegExp([HEADING_OR_FENCE, HTML, BREW_COMMAND].map(({ source }) => source).join('|'), 'iy');

function lengthAt(pattern: RegExp, { text, next }: ColumnCursor): number {
  pattern.lastIndex = next;
  return pattern.test(text) ? pattern.lastIndex - next : 0;
}

export function isLetter(code: number): boolean {
  return (code | 32) >= 97 && (code | 32) <= 122;
}

/** Whether a line's content starts with a command of the Homebrewery's, which is plain text anywhere else. */
export function isBrewCommand(content: string): boolean {
  return BREW_LINE.test(content);
}

export function isRule(cursor: ColumnCursor): boolean {
  return lengthAt(RULE, cursor) > 0;
}

/** Whether the text at the cursor starts or continues a paragraph. */
export function isText(cursor: ColumnCursor, mayUnderline: boolean): boolean {
  if (isLetter(cursor.text.charCodeAt(cursor.next))) return true;
  return !(lengthAt(NO_PARAGRAPH, cursor) || isRule(cursor) || (mayUnderline && lengthAt(UNDERLINE, cursor)));
}

export function takeQuote(cursor: ColumnCursor): boolean {
  if (cursor.indent >= CODE_INDENT || cursor.text.charAt(cursor.next) !== '>') return false;
  cursor.skipMark(1);
  cursor.skipSpace(1);
  return true;
}

/** Consumes a list marker, and returns the indent that the item's later lines need. */
export function takeBullet(cursor: ColumnCursor, interrupts: boolean): number | undefined {
  const length = lengthAt(interrupts ? INTERRUPTING_BULLET : BULLET, cursor);
  if (length === 0) return undefined;
  const before = cursor.indent;
  cursor.skipMark(length);
  // After a wider gap, the content is indented code.
  const gap = cursor.isBlank || cursor.indent > CODE_INDENT ? 1 : cursor.indent;
  cursor.skipSpace(gap);
  return before + length + gap;
}
