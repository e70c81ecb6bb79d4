import { limits } from '@encumbrance/core';
import { lineAfter, type SourceLine } from './source-lines.js';

/** What stands before a line's content: quote marks, indentation and list markers. */
export interface Margin {
  text: string;
  quotes: number;
  /** The column of the content, after any quote marks. */
  indent: number;
  /** The column at which the content of the enclosing list item starts. */
  listIndent: number;
  inList: boolean;
}

export interface Fence {
  open: SourceLine;
  /** Its closing line, or its last if it has none. */
  last: SourceLine;
  closed: boolean;
  language: string;
  meta: string;
  lines: string[];
  margins: number[];
}

const OPENING = /^(`{3,}(?=[^`]*$)|~{3,})[ \t]*(\S*)(.*)/s;
const CLOSING = /^(?:`+|~+)\s*$/;
const NUMBER = /\d{1,9}[.)]/y;
const QUOTE = 0;
const MOST_NESTED = 40;

/** Where the spaces and tabs from `start` end. */
function skipSpaces(text: string, start: number): number {
  let at = start;
  while (at < text.length && (text[at] === ' ' || text[at] === '\t')) at++;
  return at;
}

function width(text: string, start: number, end: number): number {
  let columns = 0;
  for (let at = start; at < end; at++) columns += text[at] === '\t' ? 4 : 1;
  return columns;
}

/** Where the list marker at `start` ends, or `start` if there is none. */
function skipBullet(text: string, start: number): number {
  const first = text.charAt(start);
  NUMBER.lastIndex = start;
  const isSign = first === '-' || first === '*' || first === '+';
  const end = isSign ? start + 1 : first >= '0' && first <= '9' && NUMBER.test(text) ? NUMBER.lastIndex : start;
  return skipSpaces(text, end) > end ? end : start;
}

/** Where a line's first `count` quote marks end, if it has that many. */
function skipQuotes(text: string, count: number): number | undefined {
  let at = 0;
  for (let seen = 0; seen < count; seen++) {
    at = skipSpaces(text, at);
    if (text.charAt(at++) !== '>') return undefined;
  }
  return count > 0 && text.charAt(at) === ' ' ? at + 1 : at;
}

/** Follows quotes and list items down a document, to tell a fence that is indented in one from indented code. */
export class Containers {
  /** Outermost first: `QUOTE`, or the column of an item's content, counted from the quote that it is in. */
  readonly #open: number[] = [];
  #depth = 0;

  marginOf({ text }: SourceLine): Margin {
    const open = this.#open;
    let at = 0;
    let depth = 0;
    let quotes = 0;
    let indent = 0;
    let listIndent = 0;
    for (;;) {
      const start = skipSpaces(text, at);
      indent += width(text, at, start);
      at = start;
      while (depth < this.#depth && open[depth] !== QUOTE && (open[depth] ?? 0) <= indent)
        listIndent = open[depth++] ?? 0;
      if (indent - listIndent >= 4 || depth >= MOST_NESTED) break;

      const isQuote = text.charAt(at) === '>';
      if (isQuote) {
        at += text.charAt(at + 1) === ' ' ? 2 : 1;
        quotes++;
        indent = 0;
      } else {
        const end = skipBullet(text, at);
        if (end === at) break;
        at = skipSpaces(text, end);
        indent += width(text, start, at);
      }
      listIndent = indent;
      // Anything but a quote that was open already closes what was inside.
      if (!isQuote || depth >= this.#depth || open[depth] !== QUOTE) this.#depth = depth + 1;
      open[depth++] = listIndent;
    }
    this.#depth = depth;
    return { text: text.slice(0, at), quotes, indent, listIndent, inList: depth > quotes };
  }
}

export function isIndentedCode({ indent, listIndent }: Margin): boolean {
  return indent - listIndent >= 4;
}

/** Reads the fence that a line opens, if it opens one. */
export function readFence(source: string, open: SourceLine, margin: Margin): Fence | undefined {
  const [, marks, language = '', meta = ''] = OPENING.exec(open.text.slice(margin.text.length)) ?? [];
  if (!marks) return undefined;
  const fence: Fence = {
    open,
    last: open,
    closed: false,
    language: language.toLowerCase(),
    meta: meta.trim(),
    lines: [],
    margins: [],
  };
  const isOurs = fence.language === 'encumbrance';
  let excess: { start: number; end: number } | undefined;

  for (let line = lineAfter(source, open); line; line = lineAfter(source, line)) {
    const { text } = line;
    const quoted = skipQuotes(text, margin.quotes);
    if (quoted === undefined) break;
    const start = skipSpaces(text, quoted);
    const lead = width(text, quoted, start) - margin.listIndent;
    if (lead < 0 && text.trimEnd().length > start) break;
    fence.last = line;
    if (start < text.length && lead < 4 && text.startsWith(marks, start) && CLOSING.test(text.slice(start))) {
      fence.closed = true;
      break;
    }
    // Only our own blocks' text is wanted.
    if (!isOurs) continue;
    if (fence.lines.length > limits.lines) {
      // The block will be refused, so the rest is kept in one piece and not as millions of lines.
      excess ??= { start: line.start, end: line.end };
      excess.end = line.end;
      continue;
    }
    let cut = quoted;
    for (let columns = 0; cut < start && columns < margin.indent; cut++) columns += width(text, cut, cut + 1);
    fence.lines.push(text.slice(cut));
    fence.margins.push(cut);
  }
  if (excess) fence.lines.push(source.slice(excess.start, excess.end));
  return fence;
}
