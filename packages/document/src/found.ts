import type { BlockSource, Message } from '@encumbrance/core';
import type { Margin } from './containers.js';
import type { SourceFence } from './fences.js';
import { headingAbove } from './heading-above.js';
import type { Marker } from './markers.js';
import { isBlank, lineAfter, type SourceLine } from './source-lines.js';

/** A block in a document. Its range runs from its first mark to the end of its last line. */
export interface FoundBlock extends BlockSource {
  line: number;
  start: number;
  end: number;
  firstLine: number;
  lastLine: number;
  /** The fence as the author typed it, from its first mark to its last. */
  fence: string;
  /** The quote marks and indentation that each further line needs. */
  margin: string;
  lineEnd: string;
  inList: boolean;
  /** How many `<div>` elements it is in. */
  divs?: number;
  /** Whether there is text directly above the block, and directly below it. */
  crowded: { before: boolean; after: boolean };
  /** Set if the block has been rewritten in place. `hidden` is its fence as stored in the comment, with escapes. */
  kept?: { opening: Marker; closing: Marker; table: string; hidden?: string };
}

export interface Findings {
  blocks: FoundBlock[];
  /** Unclosed blocks and damaged markers. While there are any, nothing may be rewritten in place. */
  problems: Message[];
  /** Blocks that are passed over, and settings on a marker that do nothing. */
  warnings?: Message[];
}

export type Unplaced = Pick<FoundBlock, 'text' | 'meta' | 'metaColumn' | 'line' | 'margins' | 'fence' | 'kept'>;

export function blockOf(
  source: string,
  { open, last, lines, margins }: SourceFence,
  start: number,
  meta: string,
): Unplaced {
  return {
    text: lines.join('\n'),
    meta,
    metaColumn: open.text.trimEnd().length - meta.length + 1,
    line: open.number,
    margins,
    fence: source.slice(open.start + start, last.end),
  };
}

/** Returns the margin that later lines need to stay in the same quotes and list items. */
function continuationOf(margin: string): string {
  // The first space after a `>` belongs to the quote mark, so one is added where there is none.
  return margin.replace(/>(?=[^\s>])/g, '> ').replace(/[^\s>]/g, ' ');
}

/** Where a block starts, and what is around it. */
export interface BlockSurroundings {
  first: SourceLine;
  margin: Pick<Margin, 'text' | 'inList' | 'opensItem'>;
  above: SourceLine | undefined;
  divs: number;
}

export function placed(
  source: string,
  block: Unplaced,
  last: SourceLine,
  { first, margin, above, divs }: BlockSurroundings,
): FoundBlock {
  // Release 0.1 put no space after a quote mark. Keep that margin for the blocks that it wrote.
  const unspaced = margin.text.replace(/[^\s>]/g, ' ');
  const isUnspaced = block.kept?.hidden?.startsWith(unspaced + block.fence.charAt(0));
  const continuation = isUnspaced ? unspaced : continuationOf(margin.text);
  return {
    text: block.text,
    meta: block.meta,
    metaColumn: block.metaColumn,
    line: block.line,
    margins: block.margins,
    headingAbove: headingAbove(source, first.start),
    fence: block.fence,
    kept: block.kept,
    start: first.start + margin.text.length,
    end: last.end,
    firstLine: first.number,
    lastLine: last.number,
    margin: continuation,
    inList: margin.inList,
    divs,
    lineEnd: source.slice(first.end, first.next),
    crowded: {
      // A block that opens a list item needs no blank line above it.
      before: !isBlank(above) && !margin.opensItem && continuation === margin.text,
      after: !isBlank(lineAfter(source, last)),
    },
  };
}
