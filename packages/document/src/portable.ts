// Markdown that GitHub, Obsidian, Jekyll, Hugo, MkDocs and mdBook all draw.
import { type Block, present, toMarkdown } from '@encumbrance/core';
import type { FoundBlock } from './found.js';
import { named, wordsOf } from './marker-settings.js';
import { isDownloadedBrew } from './pages.js';

/** The `to` on an opening marker. A marker with none is a brew's. */
export const PORTABLE = 'markdown';

/** Liquid, Jinja, Hugo and mdBook act on these before any Markdown is read, even in a fence or a comment. */
export const TEMPLATE = /\{(?=[{%#])/;

export function toPortableTable(block: Block): string {
  return toMarkdown(
    present(block).filter(({ type }) => type !== 'source'),
    { portable: true },
  );
}

/** Whether a block was last rewritten in place as portable Markdown. */
export function isPortable({ kept }: Pick<FoundBlock, 'kept'>): boolean {
  return wordsOf(kept?.opening, 'to').some((word) => named(word, [PORTABLE]));
}

/** Tells how each block is rewritten when no target is named: as it was before, or else as its document is. */
export function staysPortable(source: string, blocks: readonly FoundBlock[]): (block: FoundBlock) => boolean {
  if (isDownloadedBrew(source)) return () => false;
  const isBrew = blocks.some((block) => block.kept && !isPortable(block));
  return (block) => (block.kept ? isPortable(block) : !isBrew);
}
