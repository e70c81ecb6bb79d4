import type { BlockSource } from '@encumbrance/core';
import { toFragment } from '../playground/share-link.ts';

/**
 * Returns the URL fragment that opens these blocks in the playground. It must not import core, which rule pages load
 * lazily.
 */
export function playgroundFragment(sources: readonly BlockSource[], frontMatter: unknown): string {
  // Write the front matter as JSON, which is also valid YAML.
  const head = frontMatter === undefined ? '' : `---\nencumbrance: ${JSON.stringify(frontMatter, null, 2)}\n---\n`;
  const [only, second] = sources;
  return toFragment(head + (only && !second && !only.meta ? only.text : sources.map(fenced).join('\n')));
}

function fenced({ text, meta }: BlockSource): string {
  let fence = '```';
  while (text.includes(fence)) fence += '`';
  return `${fence}encumbrance${meta ? ` ${meta}` : ''}\n${text}\n${fence}\n`;
}
