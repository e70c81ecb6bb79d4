import type { Range } from '@encumbrance/core';
import { Containers } from './containers.js';
import { openingOf } from './fences.js';
import { codeOf, KEPT_OPENING, typedFigure, unescaped } from './figure-marks.js';
import type { FoundBlock } from './found.js';
import { frontMatterEnd } from './front-matter.js';
import { CODE_INDENT } from './marks.js';
import { isNearOurName } from './missed.js';
import { Wrappers } from './pages.js';
import { firstLine, lineAfter, MOST_READ_AGAIN, type SourceLine } from './source-lines.js';
import { readVerbatim } from './verbatim.js';

/** A code span that starts with `encumbrance:` or a typo for it, plain or rewritten in place. Core says whether it is a figure. */
export interface FoundFigure {
  start: number;
  end: number;
  at: Range;
  /** The span as it was typed, with its backticks. */
  typed: string;
  /** Its text, for `figuresFrom`. */
  code: string;
  /** Set if the figure was rewritten in place: the text that it shows, or null if that is no longer plain text. */
  shown?: string | null;
  /** The status that we wrote there, if it is one of the author's own. */
  status?: string;
  /** What `code` should be, if its first word is misspelt or has no colon. */
  corrected?: string;
  /** It is in an image's description or a link's title, where Markdown allows no tags. */
  isInAttribute?: boolean;
}

type Lines = Pick<FoundBlock, 'firstLine' | 'lastLine'>;

const FIGURE = /`\s*encumbrance\s*:|data-encumbrance=/i;
/**
 * Matches a code span's first word, followed by a colon or by words that look like a figure and not like one of our
 * commands.
 */
const OPENING = String.raw`\x60\s*([A-Za-z]{9,13})(?:\s*:|[ ;=–—-]+(?=[A-Z]|load of |price of ))`;
const [ANY_OPENING, OWN_OPENING] = [new RegExp(OPENING, 'g'), new RegExp(`^\x60*${OPENING}`)];
/** Matches an escape, the `<span>` of a figure that we wrote earlier, a comment, a tag, or a run of backticks. */
const INLINE = new RegExp(
  String.raw`\\[^]|${KEPT_OPENING.source}(?:((?:(?!(?<!\\)<[a-z/!])[^]){0,400})</span>)?|<!--[^]{0,2000}?-->|<[a-z][\w-]*\s[^<>]*>|(\x60+)`,
  'gi',
);
const DESCRIPTION = /!\[(?:[^[\]]|\[[^[\]]{0,300}\]){0,1000}(?=\])/;
const LINK_TARGET = /\]\((?:[^()]|\([^()]{0,300}\)){0,1000}\)/;
const WIKILINK = /\[\[[^[\]]{0,1000}\]\]/;
const DEFINITION = /^ {0,3}\[[^^[\]][^[\]]{0,300}\]:[ \t]*\S+[ \t]+["'(].*/;
/** The parts of images and links that become an attribute's value. */
const ATTRIBUTE = new RegExp(
  [DESCRIPTION, LINK_TARGET, WIKILINK, DEFINITION].map(({ source }) => source).join('|'),
  'gm',
);
/** A heading or a table's row is a run of text by itself. */
const STANDS_ALONE = /^(?:#{1,6}\s|\|)/;

/** Finds the figures in a document's prose. `blocks` are what `findBlocks` gave. */
export function findFigures(source: string, blocks: readonly Lines[]): FoundFigure[] {
  if (!mayHoldFigure(source)) return [];
  return paragraphsOf(source, blocks).flatMap((lines) => [...figuresIn(source, lines)]);
}

function mayHoldFigure(text: string): boolean {
  return FIGURE.test(text) || [...text.matchAll(ANY_OPENING)].some(([, word = '']) => isNearOurName(word));
}

/** The text that a code span should have, if it only nearly starts with `encumbrance:`. */
function correctionOf(typed: string): string | undefined {
  const [opening = '', word] = OWN_OPENING.exec(typed) ?? [];
  return word && isNearOurName(word) ? `encumbrance: ${codeOf(typed.slice(opening.length)).trim()}` : undefined;
}

/** A line that may hold a figure. */
interface ProseLine {
  line: SourceLine;
  standsAlone: boolean;
  opensItem: boolean;
}

/** Yields every line except blank lines, front matter, blocks, code and comments. */
function* proseOf(source: string, blocks: readonly Lines[]): Generator<ProseLine> {
  const [containers, wrappers] = [new Containers(), new Wrappers()];
  const lastLines = new Map(blocks.map((block) => [block.firstLine, block.lastLine]));
  const bodyStart = frontMatterEnd(source);
  let readAgain = 0;
  /** The last line of the code or comment that a line opens, or 0. One that is never closed hides nothing. */
  const endOfVerbatim = (line: SourceLine, content: string): number => {
    const verbatim = readVerbatim(source, line, content, openingOf(content), containers, undefined);
    if (verbatim?.end !== 'nothing' || readAgain > MOST_READ_AGAIN) return verbatim?.last.number ?? 0;
    readAgain += verbatim.last.end - line.start;
    return 0;
  };
  let skipTo = 0;
  for (let line: SourceLine | undefined = firstLine(source); line; line = lineAfter(source, line)) {
    if (line.start < bodyStart || line.number <= skipTo) continue;
    const margin = containers.enter(line.text);
    const content = line.text.slice(margin.text.length);
    skipTo = lastLines.get(line.number) ?? (margin.indent < CODE_INDENT ? endOfVerbatim(line, content) : 0);
    if (skipTo > 0 || content === '' || (margin.isCode && !wrappers.isInside)) continue;
    wrappers.see(content);
    yield { line, standsAlone: STANDS_ALONE.test(content), opensItem: margin.opensItem };
  }
}

/** Groups the prose into paragraphs, since a code span may wrap within one but cannot leave it. */
function paragraphsOf(source: string, blocks: readonly Lines[]): SourceLine[][] {
  const paragraphs: SourceLine[][] = [];
  let above: ProseLine | undefined;
  for (const prose of proseOf(source, blocks)) {
    const { line, standsAlone, opensItem } = prose;
    const continues = above?.line.number === line.number - 1 && !above.standsAlone && !standsAlone && !opensItem;
    if (continues) paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
    above = prose;
  }
  return paragraphs;
}

/** Has a 1 for each character that is in an attribute's value. Undefined if the text has no link or image. */
function attributeMask(text: string): Uint8Array | undefined {
  if (!text.includes(']')) return undefined;
  const mask = new Uint8Array(text.length);
  for (const match of text.matchAll(ATTRIBUTE)) mask.fill(1, match.index, match.index + match[0].length);
  return mask;
}

function* figuresIn(source: string, lines: readonly SourceLine[]): Generator<FoundFigure> {
  const offset = lines[0]?.start ?? 0;
  const text = source.slice(offset, lines.at(-1)?.end);
  if (!mayHoldFigure(text)) return;
  let index = 0;
  const positionOf = (at: number): [line: number, column: number] => {
    while (at > (lines[index]?.end ?? at)) index++;
    const { number, start } = lines[index] as SourceLine;
    return [number, at - start + 1];
  };
  const inAttribute = attributeMask(text);
  const found = (from: number, to: number, typed: string): FoundFigure => {
    const [start, end] = [offset + from, offset + to];
    const [[line, column], [endLine, endColumn]] = [positionOf(start), positionOf(end)];
    const at = { line, column, endLine, endColumn };
    return { start, end, at, typed, code: codeOf(typed), ...(inAttribute?.[from] === 1 && { isInAttribute: true }) };
  };

  const inline = new RegExp(INLINE);
  for (let match = inline.exec(text); match; match = inline.exec(text)) {
    const [, kept, status, shown = null, marks] = match;
    const written = status === undefined ? { shown } : { shown, status: unescaped(status) };
    if (kept !== undefined) yield { ...found(match.index, inline.lastIndex, typedFigure(kept)), ...written };
    if (marks === undefined) continue;
    const closing = new RegExp(`(?<!\`)${marks}(?!\`)`, 'g');
    closing.lastIndex = inline.lastIndex;
    if (!closing.test(text)) continue;
    inline.lastIndex = closing.lastIndex;
    const typed = text.slice(match.index, closing.lastIndex);
    const isFigure = /^`+\s*encumbrance\s*:/i.test(typed);
    const corrected = isFigure ? undefined : correctionOf(typed);
    if (isFigure) yield found(match.index, closing.lastIndex, typed);
    else if (corrected) yield { ...found(match.index, closing.lastIndex, typed), corrected };
  }
}
