import type { Range } from '../../model/messages.js';
import { type Offsets, shifted, type Token, type Tokens, tokenOf } from '../tokens/token.js';
import type { Marked } from './markup.js';

/** What a line's text tells us without any context. It is cached, and shared between identical lines. */
export interface Shape {
  readonly indent: number;
  readonly bulleted: boolean;
  readonly heading: number | undefined;
  /** Set if the line is a horizontal rule. It is the heading level that the rule gives to a line of text above it. */
  readonly rule: number | undefined;
  /** Its first tokens, which for most lines are all of them. */
  readonly lead: Tokens;
  readonly isLong: boolean;
  /** It has no content, not even struck-through text. */
  readonly isEmpty: boolean;
  readonly opensWithNumber: boolean;
  /** All of its tokens. Those of a long line are not cached. */
  marked(): Marked;
  /** Its cached readings, which only `recall.ts` uses. */
  readonly readings: unknown[];
}

/** A line in its block, or several that were joined. */
export interface Line extends Shape {
  readonly raw: string;
  readonly number: number;
  readonly margin: number;
  readonly afterBlank: boolean;
  /** If the next line is a horizontal rule, the heading level that this gives the line. */
  readonly underline: number | undefined;
  /** The original lines, if this one was joined from several. `raw` then has a newline between them. */
  readonly parts: readonly Line[] | undefined;
}

const LINK_END = /\]\]|\]\([^()\s]*\)/y;

/** Where a span of a line is in the document. An insertion point at the end of a link is moved outside the link. */
export function rangeIn(line: Line, span: Offsets): Range {
  LINK_END.lastIndex = span.end;
  const isInLink = span.start === span.end && LINK_END.test(line.raw);
  const { start, end } = isInLink ? { start: LINK_END.lastIndex, end: LINK_END.lastIndex } : span;
  const { number, margin, parts } = line;
  if (!parts)
    return {
      line: number,
      column: Math.max(1, margin + start + 1),
      endLine: number,
      endColumn: Math.max(1, margin + end + 1),
    };
  const placeOf = (offset: number): [line: number, column: number] => {
    let rest = offset;
    for (const part of parts) {
      if (rest <= part.raw.length) return [part.number, Math.max(1, part.margin + rest + 1)];
      rest -= part.raw.length + 1;
    }
    return [number, 1];
  };
  const [[first, column], [endLine, endColumn]] = [placeOf(start), placeOf(end)];
  return { line: first, column, endLine, endColumn };
}

/** Joins two lines into one. With `asDetail`, the second is read as if it were in brackets. */
export function joined(first: Line, second: Line, asDetail: boolean): Line {
  const marked = joinedMarks(first.marked(), second.marked(), first.raw.length + 1, asDetail);
  return {
    ...first,
    readings: [],
    raw: `${first.raw}\n${second.raw}`,
    lead: marked.content,
    marked: () => marked,
    parts: [...(first.parts ?? [first]), second],
  };
}

function joinedMarks(own: Marked, other: Marked, by: number, asDetail: boolean): Marked {
  const more = shifted(other.content, by).map((token, index) => (index === 0 ? { ...token, gap: 1 } : token));
  const bracket = (text: string, at: number): Token => tokenOf('mark', text, text, at, at, 0);
  // Drop the colon of `- Torch:`, which only introduces the fields below it.
  const colon = asDetail && own.content.at(-1)?.key === ':' ? own.content.slice(-1) : [];
  const content = [
    ...own.content.slice(0, own.content.length - colon.length),
    ...(asDetail ? [bracket('(', more[0]?.start ?? by), ...more, bracket(')', more.at(-1)?.end ?? by)] : more),
  ];
  return {
    content,
    struck: [...own.struck, ...other.struck.map((tokens) => shifted(tokens, by))],
    claims: () => [
      ...own.claims(),
      { owner: 'markup', tokens: colon },
      ...other.claims().map(({ owner, tokens }) => ({ owner, tokens: shifted(tokens, by) })),
    ],
  };
}
