import type { Block } from '@encumbrance/core';
import { toBrewTable } from './brew-table.js';
import { contentOfTable } from './formatted.js';
import type { FoundBlock } from './found.js';
import { type Frame, frames, type Renderer, rendererOf, renderers } from './frames.js';
import { named, otherAttributes, unknownWords, wordsOf } from './marker-settings.js';
import { closing, fingerprint, hide, opening, padClosing } from './markers.js';
import { isolateMarks, isPortable, PORTABLE, toPortableTable } from './portable.js';
import { indented, type OffsetEdit, padded } from './splice.js';

/** Matches the start of a Homebrewery style injection, such as `{wide}`. */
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

/** How one block is to be written. Frames and renderers do not apply to portable Markdown. */
export interface Style extends FrameOptions {
  portable: boolean;
}

/** Returns a block's up-to-date table, and the attributes for its opening marker that record how it was written. */
export function tableFor(
  source: string,
  found: FoundBlock,
  block: Block,
  options: Style,
): { table: string; attributes: Record<string, string> } {
  const marker = found.kept?.opening;
  if (options.portable)
    return {
      table: isolateMarks(toPortableTable(block)),
      attributes: { to: PORTABLE, ...otherAttributes(marker, 'to') },
    };
  const names = options.frame === undefined ? wordsOf(marker, 'frame') : [options.frame].flat();
  const wanted = frames.filter((frame) => names.some((name) => named(name, frames) === frame));
  const declared = rendererOf(source);
  const chosen = options.renderer ?? (declared ? undefined : storedRenderer(found));
  return {
    table: toBrewTable(block, found, wanted, chosen ?? declared),
    attributes: {
      frame: [...wanted, ...(options.frame === undefined ? unknownWords(marker, 'frame') : [])].join(','),
      renderer: [...(chosen ? [chosen] : []), ...unknownWords(marker, 'renderer')].join(','),
      to: unknownWords(marker, 'to').join(','),
      ...otherAttributes(marker, 'frame', 'renderer', 'to'),
    },
  };
}

/** The renderer that was given as an option when a block was last rewritten. */
export function storedRenderer({ kept }: FoundBlock): Renderer | undefined {
  return named(wordsOf(kept?.opening, 'renderer')[0] ?? '', renderers);
}

/** Replaces a block with its table, and stores the block in a comment beside it. */
export function keepBeside(source: string, found: FoundBlock, block: Block, options: Style): OffsetEdit {
  const { table, attributes } = tableFor(source, found, block, options);
  const { margin, lineEnd, crowded, kept } = found;
  const pad: string[] = (['before', 'after'] as const).filter(
    (side) => crowded[side] || kept?.closing.attributes.get('pad')?.includes(side),
  );
  const fence = options.portable && found.meta ? padClosing(found.fence) : found.fence;
  if (fence !== found.fence) pad.push('fence');
  INJECTION.lastIndex = found.end;
  const isInjectedInto = !options.portable && INJECTION.test(source);
  const { sum, text: between } = betweenMarkers(found, table, options);
  const end = closing({ sum, pad: pad.join(','), ...otherAttributes(kept?.closing, 'sum', 'pad') }, isInjectedInto);
  const hidden = hide(fence, options.portable);
  const text = opening(attributes) + lineEnd + margin + hidden + indented('\n-->', found) + between + end;
  return padded(found, text);
}

/** The text between `-->` and the closing marker. A stored table that is still true keeps its formatting. */
function betweenMarkers(found: FoundBlock, table: string, { portable }: Style): { sum?: string; text: string } {
  const { kept, lineEnd, margin } = found;
  const text = indented(`\n\n${table && `${table}\n\n`}`, found);
  const stored = kept && lineEnd + kept.table + margin;
  const isReformatted = stored && stored !== text && table !== '' && isPortable(found) === portable;
  return isReformatted && contentOfTable(stored) === contentOfTable(table)
    ? { sum: kept.closing.attributes.get('sum'), text: stored }
    : { sum: fingerprint(table), text };
}

/** Restores a stored block to how it was typed, and removes the blank lines that were added around it. */
export function putBack(source: string, { start, end, fence, margin, lineEnd, kept }: FoundBlock): OffsetEdit {
  const pad = kept?.closing.attributes.get('pad') ?? '';
  const blank = margin.trimEnd();
  const above = blank + lineEnd + margin;
  const below = lineEnd + blank;
  // The surrounding lines may use different line endings from the block.
  const isLineEnd = (at: number): boolean => /[\r\n]/.test(source.charAt(at));
  const hasAbove = pad.includes('before') && source.endsWith(above, start) && isLineEnd(start - above.length - 1);
  const hasBelow = pad.includes('after') && source.startsWith(below, end) && isLineEnd(end + below.length);
  return {
    start: hasAbove ? start - above.length : start,
    end: hasBelow ? end + below.length : end,
    text: hasAbove ? margin + fence : fence,
  };
}
