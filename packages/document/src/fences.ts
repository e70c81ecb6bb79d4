import { limits } from '@encumbrance/core';
import type { Containers, Margin } from './containers.js';
import { CODE_INDENT } from './marks.js';
import { lineAfter, type SourceLine } from './source-lines.js';

export interface Opening {
  marks: string;
  /** As typed. */
  language: string;
  meta: string;
}

/** An `encumbrance` fence. */
export interface SourceFence {
  open: SourceLine;
  /** Its closing line, or its last if it has none. */
  last: SourceLine;
  closed: boolean;
  /** The first line inside it that looks like the opening of another fence with the same marks. */
  rival?: SourceLine;
  lines: string[];
  margins: number[];
}

const OPENING = /^(`{3,}(?!`)(?=[^`]*$)|~{3,})[ \t]*(\S*)(.*)/s;
const CLOSING = /^(?:`+|~+)\s*$/;

/** Reads a line's content as the opening of a fence. */
export function openingOf(content: string): Opening | undefined {
  if (content.charAt(0) !== '`' && content.charAt(0) !== '~') return undefined;
  const [, marks, language = '', meta = ''] = OPENING.exec(content) ?? [];
  return marks ? { marks, language, meta: meta.trim() } : undefined;
}

export function isOurLanguage(language: string | null | undefined): boolean {
  return language?.toLowerCase() === 'encumbrance';
}

export function closes(content: string, marks: string): boolean {
  return content.startsWith(marks) && CLOSING.test(content);
}

/** Reads the block that a line opens. With `stopsAtRival`, another fence's opening ends it, unclosed. */
export function readFence(
  source: string,
  open: SourceLine,
  marks: string,
  { indent }: Pick<Margin, 'indent'>,
  containers: Containers,
  stopsAtRival: boolean,
): SourceFence {
  const fence: SourceFence = { open, last: open, closed: false, lines: [], margins: [] };
  let excess: { start: number; end: number } | undefined;

  for (let line = lineAfter(source, open); line; line = lineAfter(source, line)) {
    const cursor = containers.inside(line.text);
    if (!cursor) break;
    if (cursor.indent < CODE_INDENT && line.text.startsWith(marks, cursor.next)) {
      const content = line.text.slice(cursor.next);
      if (closes(content, marks)) {
        fence.last = line;
        fence.closed = true;
        break;
      }
      if (stopsAtRival && /^\w/.test(openingOf(content)?.language ?? '')) {
        fence.rival = line;
        break;
      }
    }
    fence.last = line;
    if (fence.lines.length > limits.lines) {
      // The block is over the limit and will be refused, so keep the rest as one piece and not as millions of lines.
      excess ??= { start: line.start, end: line.end };
      excess.end = line.end;
      continue;
    }
    cursor.skipSpace(indent);
    const { rest } = cursor;
    fence.lines.push(rest);
    fence.margins.push(line.text.length - rest.length);
  }
  if (excess) fence.lines.push(source.slice(excess.start, excess.end));
  return fence;
}

/**
 * Whether a block's closing line probably opens another fence, such as a legacy column break. That is likely if the
 * block crosses a page break or ends in a blank line, and an odd number of fence lines follow it.
 */
export function hasBorrowedClosing(source: string, { last, lines }: SourceFence, marks: string): boolean {
  const endsInGap = lines.at(-1)?.trim() === '' && lineAfter(source, last)?.text.trim();
  if (!endsInGap && !lines.some((line) => line.startsWith('\\page'))) return false;
  let isOdd = false;
  for (let line = lineAfter(source, last); line; line = lineAfter(source, line)) {
    if (closes(line.text, marks)) isOdd = !isOdd;
    else if (line.text.includes(marks.slice(0, 3))) break;
  }
  return isOdd;
}
