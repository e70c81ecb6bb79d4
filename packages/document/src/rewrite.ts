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
} from '@encumbrance/core';
import { hideFrontMatter, restoreFrontMatter } from './brew-front-matter.js';
import {
  restoreFigures,
  staleFigures,
  unwritableFigures,
  unwrittenFigures,
  type WorkedFigure,
  workOutFigures,
  writeFigures,
} from './figures.js';
import { findBlocks } from './find.js';
import { findFigures } from './find-figures.js';
import type { FoundBlock } from './found.js';
import { readFrontMatter, readNote } from './front-matter.js';
import { type FrameOptions, keepBeside, putBack, storedRenderer } from './in-place.js';
import { inOrder } from './messages.js';
import { inDocument } from './places.js';
import { staysPortable, TEMPLATE, toPortableTable } from './portable.js';
import { indented, type OffsetEdit, padded, splice } from './splice.js';
import { checkTable } from './stale.js';
import { uncheckedTables } from './unresolved.js';

export interface Report {
  blocks: Block[];
  /** Problems with the document itself: unclosed blocks, damaged markers, stale tables. */
  problems: Message[];
  /** Skipped blocks, and marker settings that have no effect. These do not prevent rewriting. */
  warnings?: Message[];
  /** The problems, the warnings and every block's messages, in document order. */
  messages: Message[];
}

export interface Rewritten extends Report {
  text: string;
}

export interface RewriteOptionsInput extends OptionsInput, FrameOptions {
  /**
   * `homebrewery` keeps each inventory, hidden, beside its table. `in-place` does so in portable Markdown, unless
   * the document is a brew. `markdown` and `html` put a table of that kind in the block's place, and leave
   * the rest as Markdown.
   * @default 'homebrewery'
   */
  to?: 'homebrewery' | 'in-place' | 'markdown' | 'html';
}

function report(blocks: Block[], problems: Message[], warnings: Message[]): Report {
  const messages = inOrder([...problems, ...warnings, ...blocks.flatMap((block) => block.messages)]);
  return { blocks, problems, ...(warnings.length > 0 && { warnings }), messages };
}

/** A document's path and campaign. With a campaign, riders and members may be in other files, and its options apply. */
export interface Among {
  campaign?: Campaign;
  /**
   * This document's path. It identifies the document in the campaign, and names its character if the properties do not.
   */
  file: string;
}

/** A document as `createCampaign` takes it. */
export function toDocumentSource(file: string, source: string): DocumentSource {
  const { blocks } = findBlocks(source);
  const frontMatter = readFrontMatter(source);
  return blocks.length > 0 ? { ...readNote(source), file, blocks, frontMatter } : { file, blocks, frontMatter };
}

interface WorkedOut {
  pairs: Array<[FoundBlock, Block]>;
  blocks: Block[];
  problems: Message[];
  warnings: Message[];
  figures: WorkedFigure[];
  /** Set if the stored tables must be left as they are. It is also in `problems`, unless a block is damaged. */
  unchecked?: Message;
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
  const document = { ...note, file: among?.file ?? '', blocks: found, frontMatter };
  const figureOf = figuresFrom(blocks, among?.campaign, document, options);
  const { figures, warnings: ofFigures } = workOutFigures(spans, figureOf);
  const unchecked = uncheckedTables(found, spans, [...blocks.flatMap(({ messages }) => messages), ...ofFigures]);
  // Report the unchecked tables only if there is no other problem. A damaged block is not read, so the name that seems
  // to be missing may be defined in it, and the damage is the error to fix first.
  if (unchecked && problems.length === 0) problems.push(unchecked);
  return { pairs, blocks, problems, warnings: [...warnings, ...ofFigures], figures, unchecked };
}

/** Works out a document's blocks, and changes nothing. */
export function inspect(source: string, options: OptionsInput = {}, among?: Among): Report {
  const { blocks, problems, warnings } = workOut(source, options, among);
  return report(blocks, problems, warnings);
}

/** Puts a table at each block. Text outside the blocks is unchanged, except for blank lines added where needed. */
export function rewrite(
  source: string,
  { to = 'homebrewery', frame, renderer, ...options }: RewriteOptionsInput = {},
  among?: Among,
): Rewritten {
  const { pairs, blocks, problems, warnings, figures, unchecked } = workOut(source, options, among);
  const keeps = to === 'homebrewery' || to === 'in-place';
  const isPortable = staysPortable(
    source,
    pairs.map(([found]) => found),
  );
  // With a damaged marker or an unclosed fence, we cannot be sure which text is safe to replace.
  if (keeps && problems.length > 0) return { text: source, ...report(blocks, problems, warnings) };
  const portable = (found: FoundBlock): boolean => to === 'in-place' && isPortable(found);
  const drawn = unchecked ? pairs.filter(([found]) => !found.kept) : pairs;
  const quoted = unchecked ? figures.filter(({ shown }) => shown === undefined) : figures;
  const edits = drawn.map(([found, block]) =>
    keeps
      ? keepBeside(source, found, block, { frame, renderer, portable: portable(found) })
      : replace(source, found, block, to),
  );
  const isBrew = keeps && pairs.some(([found]) => !portable(found));
  const head = isBrew ? hideFrontMatter(source) : { edits: [], warnings: [] };
  return {
    text: splice(source, [...head.edits, ...edits, ...writeFigures(source, quoted, keeps)]),
    ...report(blocks, problems, [...warnings, ...head.warnings, ...(keeps ? unwritableFigures(figures) : [])]),
  };
}

function replace(source: string, found: FoundBlock, block: Block, to: 'markdown' | 'html'): OffsetEdit {
  // Put the HTML on one line, since a blank line would end the HTML block.
  if (to === 'html')
    return padded(
      found,
      toHtml(present(block)).replace(/(>)?\n/g, (_, tagEnd) => tagEnd ?? '&#10;'),
    );
  const markdown = toPortableTable(block);
  if (block.results) return padded(found, indented(markdown, found));
  // A block with an error stays as it was typed. If it has template braces, put it in a comment, where they can be
  // escaped.
  if (TEMPLATE.test(found.fence)) return keepBeside(source, found, block, { portable: true });
  return padded(
    { ...found, crowded: { ...found.crowded, before: false } },
    found.fence + indented(`\n\n${markdown}`, found),
  );
}

/**
 * Turns the blocks, figures and front matter that were rewritten in place back into plain ones. The options supply
 * the author's own status names, so that a status that we wrote in a `<span>` is not mistaken for typed text.
 */
export function restore(source: string, options: OptionsInput = {}, among?: Among): Rewritten & { restored: number } {
  const { blocks, problems, warnings } = findBlocks(source);
  if (problems.length > 0) return { text: source, restored: 0, ...report([], problems, warnings) };
  const kept = blocks.filter((block) => block.kept);
  const spans = findFigures(source, blocks).filter(({ shown }) => shown !== undefined);
  // Most spans clearly contain only a figure, so try first without calculating any block.
  let figures = workOutFigures(spans, () => undefined);
  if (figures.warnings.length > 0) {
    const figureOf = figuresFrom(inspect(source, options, among).blocks, among?.campaign);
    figures = workOutFigures(spans, (code) => (figureOf(code)?.problem ? undefined : figureOf(code)));
  }
  const edits = [...restoreFrontMatter(source), ...kept.map((found) => putBack(source, found))];
  return {
    text: splice(source, [...edits, ...restoreFigures(figures.figures)]),
    restored: kept.length,
    ...report([], problems, [...warnings, ...figures.warnings]),
  };
}

export interface CheckOptionsInput extends OptionsInput {
  /**
   * Whether a block or a figure that has not been rewritten in place is an error too.
   * @default false
   */
  rendered?: boolean;
}

/** As `inspect`, with an error for each table that no longer matches the inventory kept beside it. */
export function check(source: string, { rendered, ...options }: CheckOptionsInput = {}, among?: Among): Report {
  const { pairs, blocks, problems, warnings, figures, unchecked } = workOut(source, options, among);
  if (unchecked) return report(blocks, problems, warnings);
  const isPortable = staysPortable(
    source,
    pairs.map(([found]) => found),
  );
  const ofTables = pairs
    .filter(([found]) => found.kept || rendered)
    .flatMap(
      ([found, block]) =>
        checkTable(source, found, block, { portable: isPortable(found), renderer: storedRenderer(found) }) ?? [],
    );
  const ofFigures = [...staleFigures(figures), ...(rendered ? unwrittenFigures(figures) : [])];
  return report(blocks, [...problems, ...ofTables, ...ofFigures], [...warnings, ...unwritableFigures(figures)]);
}
