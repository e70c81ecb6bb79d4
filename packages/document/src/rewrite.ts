import {
  type Block,
  calculateBlocks,
  type Message,
  type Options,
  present,
  toHtml,
  toMarkdown,
} from '@encumbrance/core';
import { type FoundBlock, findBlocks } from './find.js';
import { readFrontMatter } from './front-matter.js';
import { type FrameOptions, keepBeside, putBack, storedRenderer, tableFor } from './in-place.js';
import { type Edit, indented, padded, splice } from './splice.js';

export interface Report {
  blocks: Block[];
  /** Problems with the document itself: unclosed blocks, damaged markers, stale tables. */
  problems: Message[];
  /** Those, and every block's messages, in document order. */
  messages: Message[];
}

export interface Rewritten extends Report {
  text: string;
}

export interface RewriteOptions extends Options, FrameOptions {
  /**
   * `homebrewery` keeps each inventory, hidden, beside its table. `markdown` and `html` put a table of that
   * kind in its place, and leave the rest as Markdown.
   * @default 'homebrewery'
   */
  to?: 'homebrewery' | 'markdown' | 'html';
}

function report(blocks: Block[], problems: Message[]): Report {
  const messages = [...problems, ...blocks.flatMap((block) => block.messages)];
  return { blocks, problems, messages: messages.sort((a, b) => a.line - b.line || a.column - b.column) };
}

function workOut(
  source: string,
  options: Options,
): { pairs: Array<[FoundBlock, Block]>; blocks: Block[]; problems: Message[] } {
  const { blocks: found, problems } = findBlocks(source);
  const blocks = found.length > 0 ? calculateBlocks(found, options, readFrontMatter(source)) : [];
  return { pairs: blocks.map((block, index) => [found[index] as FoundBlock, block]), blocks, problems };
}

/** Works out a document's blocks, and changes nothing. */
export function inspect(source: string, options: Options = {}): Report {
  const { blocks, problems } = workOut(source, options);
  return report(blocks, problems);
}

/** Puts a table at each block. Every byte outside the blocks stays, but for a blank line where one is needed. */
export function rewrite(
  source: string,
  { to = 'homebrewery', frame, renderer, ...options }: RewriteOptions = {},
): Rewritten {
  const { pairs, blocks, problems } = workOut(source, options);
  // With a marker or a fence astray, it is a guess which text is ours.
  const safe = to === 'homebrewery' && problems.length > 0 ? [] : pairs;
  const edits = safe.map(([found, block]) =>
    to === 'homebrewery' ? keepBeside(source, found, block, { frame, renderer }) : replace(found, block, to),
  );
  return { text: splice(source, edits), ...report(blocks, problems) };
}

function replace(found: FoundBlock, block: Block, to: 'markdown' | 'html'): Edit {
  const parts = present(block);
  // On one line, since a blank one would end the HTML.
  if (to === 'html')
    return padded(
      found,
      toHtml(parts).replace(/(>)?\n/g, (_, tagEnd) => tagEnd ?? '&#10;'),
    );
  const markdown = toMarkdown(parts.filter(({ type }) => type !== 'source'));
  if (block.results) return padded(found, indented(markdown, found));
  return padded(
    { ...found, crowded: { ...found.crowded, before: false } },
    found.fence + indented(`\n\n${markdown}`, found),
  );
}

/** Turns the blocks that were rewritten in place back into plain ones. */
export function restore(source: string): Rewritten & { restored: number } {
  const { blocks, problems } = findBlocks(source);
  const kept = problems.length > 0 ? [] : blocks.filter((block) => block.kept);
  return {
    text: splice(
      source,
      kept.map((found) => putBack(source, found)),
    ),
    restored: kept.length,
    ...report([], problems),
  };
}

/** As `inspect`, with an error for each table that no longer matches the inventory kept beside it. */
export function check(source: string, options: Options = {}): Report {
  const { pairs, blocks, problems } = workOut(source, options);
  // A formatter may have lined the columns up.
  const unformatted = (table: string): string => table.replace(/[\s>-]+/g, '');
  for (const [found, block] of pairs) {
    if (!found.kept) continue;
    const { table } = tableFor(source, found, block, { renderer: storedRenderer(found) });
    if (unformatted(found.kept.table) === unformatted(table)) continue;
    const reason = 'This table is out of date. Run “encumbrance render --to homebrewery --write” on the file.';
    problems.push({
      severity: 'error',
      ruleId: 'stale-table',
      line: found.line,
      column: found.margin.length + 1,
      reason,
    });
  }
  return report(blocks, problems);
}
