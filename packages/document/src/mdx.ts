import { findBlocks } from './find.js';

/**
 * Whether writing a file's tables in place would put comments in an MDX file, which cannot hold them. If all of its
 * blocks are in comments already, it is for a host that allows them.
 */
export function wouldBreakMdx(path: string, source: string): boolean {
  return /\.mdx$/i.test(path) && findBlocks(source).blocks.some(({ kept }) => !kept);
}
