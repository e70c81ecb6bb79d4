// Markdown that GitHub, Obsidian, Jekyll, Hugo, MkDocs and mdBook all draw.
import { type Block, present, toMarkdown } from '@encumbrance/core';
import type { FoundBlock } from './found.js';
import { named, wordsOf } from './marker-settings.js';
import { isDownloadedBrew } from './pages.js';

/** The value of `to` on a portable block's opening marker. A marker with no `to` belongs to a brew. */
export const PORTABLE = 'markdown';

/** Liquid, Jinja, Hugo and mdBook act on these before any Markdown is read, even in a fence or a comment. */
export const TEMPLATE = /\{(?=[{%#])/;

export function toPortableTable(block: Block): string {
  return toMarkdown(
    present(block).filter(({ type }) => type !== 'source'),
    { portable: true },
  );
}

/**
 * Matches the entities for `@`, `$`, `#`, `^`, the first half of `[[` or `==`, and the head of an arrow such as `<=` or
 * `->`.
 */
const ACTED_ON = /&#(?:64|36|35|94);|&#91;(?=&#91;)|&#60;(?=[=-]|&#61;)|&#61;|(?<=[=-])&#62;/g;

/**
 * GitHub and Quartz look for mentions, addresses, maths, tags, links and arrows after they have decoded the entities.
 * They look in one run of text at a time, so a `<span>` around the character keeps it as text.
 */
export function isolateMarks(table: string): string {
  return table.replace(ACTED_ON, '<span>$&</span>');
}

/** Whether a block was last rewritten in place as portable Markdown. */
export function isPortable({ kept }: Pick<FoundBlock, 'kept'>): boolean {
  return wordsOf(kept?.opening, 'to').some((word) => named(word, [PORTABLE]));
}

/**
 * Returns a function that says whether a block defaults to portable Markdown. A written block keeps its format, and a
 * new block follows the rest of its document.
 */
export function staysPortable(source: string, blocks: readonly FoundBlock[]): (block: FoundBlock) => boolean {
  if (isDownloadedBrew(source)) return () => false;
  const isBrew = blocks.some((block) => block.kept && !isPortable(block));
  return (block) => (block.kept ? isPortable(block) : !isBrew);
}
