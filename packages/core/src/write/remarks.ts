// Finds what an author wrote around an item that the reader ignores, so that it can be written again in another list.
import { groupBy } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import { byPlace, type Position } from '../model/messages.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import { type Offsets, textOf } from '../read/tokens/token.js';
import { tokensIn } from './spans.js';
import { rowsIn, type TypedLine, typedLines, type Version } from './typed.js';

export interface Remarks {
  /** Each link as typed, and the text that it shows. A picture shows none. */
  links: Array<{ typed: string; shown: string }>;
  /** The comments and tags on its line, with their marks. */
  comments: string[];
  /** The rows that are indented under it and list no item. */
  description: string[];
}

const LINK = /!?\[\[[^[\]]*\]\](?:e?s\b)?|!?\[[^[\]]*\]\((?:[^()]|\([^()]*\))*\)/g;

/** The remarks on each of a block's `entries` that has any. A pack must be given whole, without its contents. */
export function remarksIn(version: Version, entries: readonly Entry[]): Map<Entry, Remarks> {
  const remarks = new Map<Entry, Remarks>();
  const of = (entry: Entry): Remarks => {
    if (!remarks.has(entry)) remarks.set(entry, { links: [], comments: [], description: [] });
    return remarks.get(entry) as Remarks;
  };
  const lines = typedLines(version);
  const lineAt = new Map(lines.flatMap((typed) => rowsOf(typed.line).map(({ number }) => [number, typed])));
  const byLine = groupBy(entries.toSorted(byPlace), ({ line }) => lineAt.get(line));
  const rows = rowsIn(version.source);
  const top = (version.source.line ?? 0) + 1;
  for (const [typed, listed] of byLine) {
    if (!typed) continue;
    const { line } = typed;
    // A link belongs to the last item that starts before its end. A comment on `Quiver of arrows` belongs to the
    // quiver, and not to its contents.
    const outer = listed.filter((entry) => !listed.some((other) => other !== entry && surrounds(other, entry)));
    const ownerOf = (among: readonly Entry[], { end }: Offsets): Entry =>
      among.findLast((entry) => byPlace(entry, rangeIn(line, { start: end - 1, end })) < 0) ?? (among[0] as Entry);
    for (const link of linksIn(line))
      of(ownerOf(listed, link)).links.push({ typed: textAt(line, link), shown: textOf(tokensIn(line, link)) });
    for (const comment of commentsIn(line)) of(ownerOf(outer, comment)).comments.push(closed(textAt(line, comment)));
    const description = descriptionOf(typed, rows, (row) => lineAt.get(row + top));
    if (description.length > 0) of(outer.at(-1) as Entry).description = description;
  }
  return remarks;
}

const rowsOf = (line: Line): readonly Line[] => line.parts ?? [line];
const textAt = ({ raw }: Line, { start, end }: Offsets): string => raw.slice(start, end).trim();
const indentOf = (row: string): number => row.replaceAll('\t', '    ').search(/\S/);
const endOf = ({ line, column, endLine = line, endColumn = column }: Entry): Position => ({
  line: endLine,
  column: endColumn,
});

function surrounds(outer: Entry, inner: Entry): boolean {
  return byPlace(outer, inner) < 0 && byPlace(endOf(inner), endOf(outer)) <= 0;
}

function tokensOwnedBy(line: Line, kind: 'markup' | 'comment'): Offsets[] {
  return line
    .marked()
    .claims()
    .flatMap(({ owner, tokens }) => (owner === kind ? tokens : []));
}

/** The links that the reader took for markup. */
function linksIn(line: Line): Offsets[] {
  if (!line.raw.includes('[')) return [];
  const starts = new Set(tokensOwnedBy(line, 'markup').map(({ start }) => start));
  return [...line.raw.matchAll(LINK)].flatMap(({ 0: text, index }) =>
    starts.has(index) ? { start: index, end: index + text.length } : [],
  );
}

function commentsIn(line: Line): Offsets[] {
  const comments: Offsets[] = [];
  for (const { start, end } of tokensOwnedBy(line, 'comment')) {
    const last = comments.at(-1);
    if (last?.end === start) comments[comments.length - 1] = { start: last.start, end };
    else comments.push({ start, end });
  }
  return comments;
}

/**
 * Turns one row's part of a multi-line HTML comment into a `//` comment, since an unclosed one would hide other rows.
 */
function closed(comment: string): string {
  if (comment.includes('<!--') === comment.includes('-->')) return comment;
  return `// ${comment.replace(/<!--|-->/g, '').trim()}`;
}

/** The rows under an item that describe it, without its own indent. Other items, and the rows under them, are skipped. */
function descriptionOf(
  item: TypedLine,
  rows: readonly string[],
  lineAt: (row: number) => TypedLine | undefined,
): string[] {
  const indent = indentOf(rows[item.first] ?? '');
  const description: string[] = [];
  let skipsUnder = Number.POSITIVE_INFINITY;
  for (let at = item.last + 1; at < rows.length; at++) {
    const [row = '', typed] = [rows[at], lineAt(at)];
    const own = indentOf(row);
    if (own < 0 || own > skipsUnder) continue;
    if (own <= indent) break;
    const headsItems = typed?.groups[0]?.label && lineAt(typed.last + 1)?.items.length;
    const isList = Boolean(typed?.items.length || typed?.table || headsItems);
    skipsUnder = isList ? own : Number.POSITIVE_INFINITY;
    if (!isList) description.push(' '.repeat(Math.max(2, own - indent)) + row.trim());
  }
  return description;
}

/** Adds remarks to an item's line, as they were typed. A link whose words are not on the line goes in a comment. */
export function withRemarks(text: string, { links, comments, description }: Remarks): string {
  const after = [...comments];
  let [done, rest] = ['', text];
  for (const { typed, shown } of links) {
    // An item's name is written without its article, but the link in `[[The Black Book]]` has one.
    const words = rest.includes(shown) ? shown : shown.replace(/^(?:the|an?|my|some) /i, '');
    const at = words ? rest.indexOf(words) : -1;
    if (at >= 0) [done, rest] = [done + rest.slice(0, at) + typed, rest.slice(at + words.length)];
    else if (shown) after.push(`// ${typed}`);
    else after.unshift(typed);
  }
  return [[done + rest, ...after].join(' '), ...description].join('\n');
}

/** Adds remarks to an item's line as `//` comments, which cannot change how it is read. */
export function withRemarksAsComments(text: string, { links, comments, description }: Remarks): string {
  const asComment = (words: string): string => `// ${words.replace(/<!--|-->/g, '').replace(/^[\s/]+/, '')}`.trimEnd();
  const ending = [...links.map(({ typed }) => typed), ...comments].map(asComment);
  return [[text, ...ending].join(' '), ...description.map((row) => `  ${asComment(row)}`)].join('\n');
}
