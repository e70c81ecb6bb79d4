import {
  type Block,
  type Campaign,
  calculateBlocks,
  type DocumentSource,
  figuresFrom,
  type Message,
  type OptionsInput,
  present,
  toHtml,
  toMarkdown,
} from '@encumbrance/core';
import { GAP } from './brew-table.js';
import { restoreFigures, staleFigures, type WorkedFigure, workOutFigures, writeFigures } from './figures.js';
import { findBlocks } from './find.js';
import { findFigures } from './find-figures.js';
import type { FoundBlock } from './found.js';
import { readFrontMatter, readNote } from './front-matter.js';
import { type FrameOptions, keepBeside, putBack, storedRenderer, tableFor } from './in-place.js';
import { error, inOrder } from './messages.js';
import { inDocument } from './places.js';
import { columnAt } from './source-lines.js';
import { type Edit, indented, padded, splice } from './splice.js';

export interface Report {
  blocks: Block[];
  /** Problems with the document itself: unclosed blocks, damaged markers, stale tables. */
  problems: Message[];
  /** Blocks that are passed over, and settings on a marker that do nothing. They stop no rewriting. */
  warnings?: Message[];
  /** Both of those, and every block's messages, in document order. */
  messages: Message[];
}

export interface Rewritten extends Report {
  text: string;
}

export interface RewriteOptionsInput extends OptionsInput, FrameOptions {
  /**
   * `homebrewery` keeps each inventory, hidden, beside its table. `markdown` and `html` put a table of that
   * kind in its place, and leave the rest as Markdown.
   * @default 'homebrewery'
   */
  to?: 'homebrewery' | 'markdown' | 'html';
}

function report(blocks: Block[], problems: Message[], warnings: Message[]): Report {
  const messages = inOrder([...problems, ...warnings, ...blocks.flatMap((block) => block.messages)]);
  return { blocks, problems, ...(warnings.length > 0 && { warnings }), messages };
}

/** Where a document is. With a campaign, its riders and members may be in others, and the campaign's options count. */
export interface Among {
  campaign?: Campaign;
  /** This document's path: its name in the campaign, and its character's if the properties give none. */
  file: string;
}

/** A document as `createCampaign` takes it. */
export function toDocumentSource(file: string, source: string): DocumentSource {
  const { blocks } = findBlocks(source);
  return blocks.length > 0
    ? { ...readNote(source), file, blocks, frontMatter: readFrontMatter(source) }
    : { file, blocks };
}

interface WorkedOut {
  pairs: Array<[FoundBlock, Block]>;
  blocks: Block[];
  problems: Message[];
  warnings: Message[];
  figures: WorkedFigure[];
}

function workOut(source: string, options: OptionsInput, among: Among | undefined): WorkedOut {
  const { blocks: found, problems, warnings } = findBlocks(source);
  const spans = findFigures(source, found);
  if (found.length + spans.length === 0) return { pairs: [], blocks: [], problems, warnings, figures: [] };
  const frontMatter = readFrontMatter(source);
  const note = readNote(source, among?.file);
  const blocks = among?.campaign
    ? among.campaign.calculate({ ...note, file: among.file, blocks: found, frontMatter })
    : calculateBlocks(found, options, frontMatter, note);
  const pairs = blocks.map((block, index): [FoundBlock, Block] => [found[index] as FoundBlock, block]);
  for (const [place, block] of pairs) block.messages = inDocument(block.messages, place);
  const { figures, warnings: ofFigures } = workOutFigures(spans, figuresFrom(blocks, among?.campaign));
  return { pairs, blocks, problems, warnings: [...warnings, ...ofFigures], figures };
}

/** Works out a document's blocks, and changes nothing. */
export function inspect(source: string, options: OptionsInput = {}, among?: Among): Report {
  const { blocks, problems, warnings } = workOut(source, options, among);
  return report(blocks, problems, warnings);
}

/** Puts a table at each block. Every byte outside the blocks stays, but for a blank line where one is needed. */
export function rewrite(
  source: string,
  { to = 'homebrewery', frame, renderer, ...options }: RewriteOptionsInput = {},
  among?: Among,
): Rewritten {
  const { pairs, blocks, problems, warnings, figures } = workOut(source, options, among);
  // With a marker or a fence astray, it is a guess which text is ours.
  const safe = to === 'homebrewery' && problems.length > 0 ? [] : pairs;
  const edits = safe.map(([found, block]) =>
    to === 'homebrewery' ? keepBeside(source, found, block, { frame, renderer }) : replace(found, block, to),
  );
  const inProse = safe === pairs ? writeFigures(source, figures, to === 'homebrewery') : [];
  return { text: splice(source, [...edits, ...inProse]), ...report(blocks, problems, warnings) };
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
  const { blocks, problems, warnings } = findBlocks(source);
  const kept = problems.length > 0 ? [] : blocks.filter((block) => block.kept);
  const figures = problems.length > 0 ? [] : restoreFigures(findFigures(source, blocks));
  return {
    text: splice(source, [...kept.map((found) => putBack(source, found)), ...figures]),
    restored: kept.length,
    ...report([], problems, warnings),
  };
}

/** As `inspect`, with an error for each table that no longer matches the inventory kept beside it. */
export function check(source: string, options: OptionsInput = {}, among?: Among): Report {
  const { pairs, blocks, problems, warnings, figures } = workOut(source, options, among);
  // A formatter may have lined the columns up, and an earlier release may have spaced them otherwise.
  const unformatted = (table: string): string => table.replaceAll(GAP, '').replace(/&nbsp;|[\s>-]+/g, '');
  for (const [found, block] of pairs) {
    if (!found.kept) continue;
    const { table } = tableFor(source, found, block, { renderer: storedRenderer(found) });
    if (unformatted(found.kept.table) === unformatted(table)) continue;
    problems.push(staleTable(source, found, block));
  }
  return report(blocks, [...problems, ...staleFigures(figures)], warnings);
}

function staleTable(source: string, found: FoundBlock, block: Block): Message {
  const { start, end, text } = keepBeside(source, found, block, { renderer: storedRenderer(found) });
  const [column, endColumn] = [columnAt(source, start), columnAt(source, end)];
  const fix = {
    title: 'Write the table afresh',
    line: found.firstLine,
    column,
    endLine: found.lastLine,
    endColumn,
    text,
  };
  const at = { line: found.line, column: found.margin.length + 1, endLine: found.lastLine, endColumn };
  const reason = 'This table is out of date. Run “encumbrance render --to homebrewery --write” on the file.';
  return error('stale-table', at, reason, [fix]);
}
