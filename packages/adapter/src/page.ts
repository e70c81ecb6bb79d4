import {
  type BlockSource,
  calculateBlocks,
  type Message,
  type Part,
  present,
  presentProblems,
} from '@encumbrance/core';
import { type FoundBlock, findBlocks } from '@encumbrance/document';
import type { Options } from './options.js';

/** What was left in a document by rewriting it in place. No Markdown engine sees these blocks: they are in comments. */
export interface Rewrites {
  kept: FoundBlock[];
  damaged: Message[];
}

export function findRewrites(text: string): Rewrites {
  if (!/<!-- ?\/?encumbrance v/.test(text)) return { kept: [], damaged: [] };
  const { blocks, problems } = findBlocks(text);
  return {
    kept: blocks.filter((block) => block.kept),
    damaged: problems.filter(({ ruleId }) => ruleId === 'damaged-marker'),
  };
}

export function isOurLanguage(language: string | null | undefined): boolean {
  return language?.toLowerCase() === 'encumbrance';
}

/** Something to draw on a page: a block, or a damaged marker. */
export type Subject = BlockSource | Message;

export interface Page {
  /** What each subject shows. */
  parts: Map<Subject, Part[]>;
  /** Damaged markers, and then each block's problems. */
  messages: Message[];
}

/** Works out a document's blocks together. Front matter is read only if there are any. */
export function presentPage(
  sources: readonly BlockSource[],
  damaged: readonly Message[],
  frontMatter: () => unknown,
  { strict: _strict, helpUrl, ...options }: Options,
): Page {
  const blocks = sources.length > 0 ? calculateBlocks(sources, options, frontMatter()) : [];
  const parts = new Map<Subject, Part[]>();
  for (const problem of damaged) parts.set(problem, presentProblems([problem], { helpUrl }));
  for (const [index, block] of blocks.entries()) parts.set(sources[index] as BlockSource, present(block, { helpUrl }));
  return { parts, messages: [...damaged, ...blocks.flatMap((block) => block.messages)] };
}
