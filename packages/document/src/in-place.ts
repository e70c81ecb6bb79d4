import { type Block, present, toMarkdown } from '@encumbrance/core';
import type { FoundBlock } from './find.js';
import { type Frame, framed, frames, type Renderer, rendererOf, renderers } from './frames.js';
import { withHtmlTables } from './html-tables.js';
import { closing, fingerprint, hide, opening } from './markers.js';
import { type Edit, indented, padded } from './splice.js';

/** A `{wide}` or the like, as the next thing in a brew. */
const INJECTION = /[\s>]*\{(?!\{)/y;

export interface FrameOptions {
  /**
   * The Homebrewery frames around each table. An empty list takes them off.
   * @default those that the block has
   */
  frame?: Frame | readonly Frame[];
  /**
   * Which renderer's syntax frames, and tables in lists, use.
   * @default the one in the brew's metadata, or else a syntax that works in both
   */
  renderer?: Renderer;
}

/** What a block's table should be now, and the attributes that its opening marker needs to remember that. */
export function tableFor(
  source: string,
  found: FoundBlock,
  block: Block,
  options: FrameOptions,
): { table: string; frame: string; renderer: Renderer | undefined } {
  const stored = found.kept?.opening.attributes;
  const names = options.frame === undefined ? (stored?.get('frame')?.split(',') ?? []) : [options.frame].flat();
  const wanted = frames.filter((frame) => names.includes(frame));
  const rendererMatters = wanted.length > 0 || found.inList;
  const declared = rendererMatters ? rendererOf(source) : undefined;
  const chosen = options.renderer ?? (declared ? undefined : storedRenderer(found));
  const renderer = chosen ?? declared;
  // A block with an error keeps its source in the comment: a visible fence would be hidden, or break the page.
  const parts = present(block).filter(({ type }) => type !== 'source');
  const markdown = found.inList && renderer !== 'V3' ? withHtmlTables(parts) : toMarkdown(parts);
  return {
    table: framed(markdown, wanted, renderer),
    frame: wanted.join(','),
    renderer: rendererMatters ? chosen : undefined,
  };
}

/** The renderer that was given as an option when a block was last rewritten. */
export function storedRenderer({ kept }: FoundBlock): Renderer | undefined {
  return renderers.find((name) => name === kept?.opening.attributes.get('renderer'));
}

/** Puts a block's table in its place, with the block kept beside it. */
export function keepBeside(source: string, found: FoundBlock, block: Block, options: FrameOptions): Edit {
  const { table, frame, renderer } = tableFor(source, found, block, options);
  const { margin, lineEnd, crowded, kept } = found;
  const pad = (['before', 'after'] as const).filter(
    (side) => crowded[side] || kept?.closing.attributes.get('pad')?.includes(side),
  );
  INJECTION.lastIndex = found.end;
  const isInjectedInto = INJECTION.test(source);
  const end = closing({ sum: fingerprint(table), pad: pad.join(',') }, isInjectedInto);
  const fence = hide(found.fence);
  const text =
    opening({ frame, renderer }) +
    lineEnd +
    margin +
    fence +
    indented(`\n-->\n\n${table && `${table}\n\n`}${end}`, found);
  return padded(found, text);
}

/** Puts a kept block back as it was typed, less the blank lines that were added around it. */
export function putBack(source: string, { start, end, fence, margin, lineEnd, kept }: FoundBlock): Edit {
  const pad = kept?.closing.attributes.get('pad') ?? '';
  const blank = margin.trimEnd();
  const above = blank + lineEnd + margin;
  const below = lineEnd + blank;
  // The author's own lines, on the far side of each, may end otherwise than the block's do.
  const isLineEnd = (at: number): boolean => /[\r\n]/.test(source.charAt(at));
  const hasAbove = pad.includes('before') && source.endsWith(above, start) && isLineEnd(start - above.length - 1);
  const hasBelow = pad.includes('after') && source.startsWith(below, end) && isLineEnd(end + below.length);
  return {
    start: hasAbove ? start - above.length : start,
    end: hasBelow ? end + below.length : end,
    text: hasAbove ? margin + fence : fence,
  };
}
