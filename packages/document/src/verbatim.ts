// Stretches in which Markdown is not read: fences in other languages, comments, `<pre>` and the like.

import type { Containers } from './containers.js';
import type { ColumnCursor } from './cursor.js';
import { closes, type Opening } from './fences.js';
import { openingVersion } from './markers.js';
import { CODE_INDENT } from './marks.js';
import { hasPageBreak } from './pages.js';
import { lineAfter, type SourceLine } from './source-lines.js';

export interface Verbatim {
  open: SourceLine;
  last: SourceLine;
  /** What ended it: its own closing, the end of its quote or list item, one of our markers, or nothing on its page. */
  end: 'closing' | 'container' | 'marker' | 'nothing';
  fence: Opening | undefined;
}

const HTML: ReadonlyArray<[opening: RegExp, closing: RegExp]> = [
  [/^<!--/, /-->/],
  [/^<(?:pre|script|style|textarea)(?:[\s>]|$)/i, /<\/(?:pre|script|style|textarea)>/i],
  [/^<\?/, /\?>/],
  [/^<!\[CDATA\[/, /\]\]>/],
  [/^<![a-z]/i, />/],
];

/** Reads the stretch that a line opens, if it opens one. `endsPage` is given for a brew. */
export function readVerbatim(
  source: string,
  open: SourceLine,
  content: string,
  fence: Opening | undefined,
  containers: Containers,
  endsPage: ((line: string) => boolean) | undefined,
): Verbatim | undefined {
  const closing = fence ? undefined : HTML.find(([opening]) => opening.test(content))?.[1];
  if (!fence && (!closing || closing.test(content))) return undefined;
  const isClosing = ({ text, next, indent }: ColumnCursor): boolean | undefined =>
    fence ? indent < CODE_INDENT && closes(text.slice(next), fence.marks) : closing?.test(text.slice(next));

  let last = open;
  for (let line = lineAfter(source, open); line; line = lineAfter(source, line)) {
    if (endsPage?.(line.text)) break;
    const cursor = containers.inside(line.text);
    if (!cursor) return { open, last, end: 'container', fence };
    // If the author left a comment open, the `-->` of a rewritten block below must not close it.
    if (!fence && line.text.includes('<!-- e') && openingVersion(line.text.replace(/^[^<a-z]*/i, '')) !== undefined)
      return { open, last, end: 'marker', fence };
    last = line;
    if (isClosing(cursor)) return { open, last, end: 'closing', fence };
  }
  return { open, last, end: 'nothing', fence };
}

const OUR_OPENING = /^([\s>*+\d.)-]*)(`{3,}|~{3,})[ \t]*encumbrance(?!\S)/i;

/** Yields the blocks inside a fence or comment that seems to be unclosed by mistake, and not to be quoting them. */
export function* swallowedBy(
  source: string,
  { open, last, end, fence }: Verbatim,
): Generator<{ line: SourceLine; start: number }> {
  const inner = source.slice(open.next, last.end);
  if (!/encumbrance/i.test(inner)) return;
  const isLeftOpen = end !== 'closing' || (!fence && inner.includes('<!--'));
  const isSample = fence && (fence.marks.length > 3 || /^(?:md|mdx|markdown)$/i.test(fence.language));
  let isPastPage = false;
  for (let line = lineAfter(source, open); line && line.start <= last.start; line = lineAfter(source, line)) {
    isPastPage ||= !isSample && hasPageBreak(line.text);
    const [, margin = '', marks] = OUR_OPENING.exec(line.text) ?? [];
    // If the block uses the same marks as the outer fence, then its closing line is what closed the outer fence.
    const closesOuter =
      fence && marks?.startsWith(fence.marks) && margin.length < open.text.indexOf(fence.marks) + CODE_INDENT;
    if (marks && (isLeftOpen || isPastPage || closesOuter)) yield { line, start: margin.length };
  }
}
