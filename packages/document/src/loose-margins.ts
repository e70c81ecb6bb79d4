// Reads margins and fences as release 0.1 did: a tab is four columns, and any gap may follow a bullet. Those rules
// decided where that release wrote its markers, so they must not be corrected.
import { closes, type SourceFence } from './fences.js';
import { CODE_INDENT } from './marks.js';
import { lineAfter, type SourceLine } from './source-lines.js';

export interface LooseMargin {
  text: string;
  quotes: number;
  /** The column of the content, after any quote marks. */
  indent: number;
  /** The column at which the content of the enclosing list item starts. */
  listIndent: number;
  inList: boolean;
}

const BULLET = /(?:[-*+]|\d{1,9}[.)])[ \t]+/y;
const QUOTE = 0;
const MOST_NESTED = 40;

function skipSpaces(text: string, start: number): number {
  let at = start;
  while (text[at] === ' ' || text[at] === '\t') at++;
  return at;
}

function width(text: string, start: number, end: number): number {
  let columns = 0;
  for (let at = start; at < end; at++) columns += text[at] === '\t' ? 4 : 1;
  return columns;
}

/** Returns the offset that is `columns` columns after `start`, or `end` if that comes first. */
function skipColumns(text: string, start: number, end: number, columns: number): number {
  let at = start;
  for (let seen = 0; at < end && seen < columns; at++) seen += width(text, at, at + 1);
  return at;
}

/** Where a line's first `count` quote marks end, if it has that many. */
function skipQuotes(text: string, count: number): number | undefined {
  let at = 0;
  for (let seen = 0; seen < count; seen++) {
    at = skipSpaces(text, at);
    if (text[at++] !== '>') return undefined;
  }
  return count > 0 && text[at] === ' ' ? at + 1 : at;
}

export class LooseContainers {
  /** Outermost first: `QUOTE`, or the column of an item's content, counted from the quote that it is in. */
  readonly #open: number[] = [];

  /** Moves on to a line that is not blank. */
  enter(text: string): LooseMargin {
    const open = this.#open;
    let [at, depth, quotes, indent, listIndent] = [0, 0, 0, 0, 0];
    for (;;) {
      const start = skipSpaces(text, at);
      indent += width(text, at, start);
      at = start;
      for (let item = open[depth]; item && item <= indent; item = open[++depth]) listIndent = item;
      if (indent - listIndent >= CODE_INDENT || depth >= MOST_NESTED) break;

      BULLET.lastIndex = at;
      const isQuote = text[at] === '>';
      if (isQuote) {
        at += text[at + 1] === ' ' ? 2 : 1;
        quotes++;
        indent = 0;
      } else if (BULLET.test(text)) {
        at = BULLET.lastIndex;
        indent += width(text, start, at);
      } else break;
      listIndent = indent;
      // Any marker except that of an already open quote closes the containers nested at this depth.
      if (!isQuote || open[depth] !== QUOTE) open.length = depth;
      open[depth++] = listIndent;
    }
    open.length = depth;
    return { text: text.slice(0, at), quotes, indent, listIndent, inList: depth > quotes };
  }
}

/** Reads the fence that a line opens. Its lines are kept up to `mostLines`, and the rest as one. */
export function readLooseFence(
  source: string,
  open: SourceLine,
  marks: string,
  margin: LooseMargin,
  mostLines: number,
): SourceFence {
  const fence: SourceFence = { open, last: open, closed: false, lines: [], margins: [] };
  let excess: { start: number; end: number } | undefined;
  for (let line = lineAfter(source, open); line && !fence.closed; line = lineAfter(source, line)) {
    const { text } = line;
    const quoted = skipQuotes(text, margin.quotes);
    if (quoted === undefined) break;
    const start = skipSpaces(text, quoted);
    const lead = width(text, quoted, start) - margin.listIndent;
    if (lead < 0 && text.trimEnd().length > start) break;
    fence.last = line;
    if (lead < CODE_INDENT && closes(text.slice(start), marks)) fence.closed = true;
    else if (fence.lines.length >= mostLines) excess = { start: excess?.start ?? line.start, end: line.end };
    else {
      const cut = skipColumns(text, quoted, start, margin.indent);
      fence.lines.push(text.slice(cut));
      fence.margins.push(cut);
    }
  }
  if (excess) fence.lines.push(source.slice(excess.start, excess.end));
  return fence;
}
