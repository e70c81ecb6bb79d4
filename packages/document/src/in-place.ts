import { type Block, present, toMarkdown } from '@encumbrance/core';
import type { FoundBlock } from './find.js';
import { type Frame, framed, frames, type Renderer, rendererOf, renderers } from './frames.js';
import { closing, fingerprint, hide, opening } from './markers.js';
import { type Edit, indented, padded } from './splice.js';

export interface FrameOptions {
  /**
   * The Homebrewery frames around each table. An empty list takes them off.
   * @default those that the block has
   */
  frame?: Frame | readonly Frame[];
  /**
   * Which renderer's syntax frames use.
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
  const declared = wanted.length > 0 ? rendererOf(source) : undefined;
  const chosen =
    options.renderer ?? (declared ? undefined : renderers.find((name) => name === stored?.get('renderer')));
  // A block with an error keeps its source in the comment: a visible fence would be hidden, or break the page.
  const markdown = toMarkdown(present(block).filter(({ type }) => type !== 'source'));
  return {
    table: framed(markdown, wanted, chosen ?? declared),
    frame: wanted.join(','),
    renderer: wanted.length > 0 ? chosen : undefined,
  };
}

/** Puts a block's table in its place, with the block kept beside it. */
export function keepBeside(source: string, found: FoundBlock, block: Block, options: FrameOptions): Edit {
  const { table, frame, renderer } = tableFor(source, found, block, options);
  const { margin, lineEnd, crowded, kept } = found;
  const pad = (['before', 'after'] as const).filter(
    (side) => crowded[side] || kept?.closing.attributes.get('pad')?.includes(side),
  );
  const isInjectedInto = /^[\s>]*\{(?!\{)/.test(source.slice(found.end, found.end + 200));
  const end = closing({ sum: fingerprint(table), pad: pad.join(',') }, isInjectedInto);
  const fence = hide(found.fence, /[^ ]| {4}/.test(margin));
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
  const hasAbove = pad.includes('before') && source.endsWith(lineEnd + above, start);
  const hasBelow = pad.includes('after') && source.startsWith(lineEnd + blank + lineEnd, end);
  return {
    start: hasAbove ? start - above.length : start,
    end: hasBelow ? end + lineEnd.length + blank.length : end,
    text: hasAbove ? margin + fence : fence,
  };
}
