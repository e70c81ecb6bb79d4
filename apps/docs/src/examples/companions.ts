import { type BlockSource, calculateBlocks, present } from '@encumbrance/core';
import { siteOptions } from '../site.ts';

/** The indices of a block and of those that its answer depends on: a rider, a party's members, a definition. */
export function companionsOf(index: number, sources: readonly BlockSource[], frontMatter: unknown): number[] {
  const answerAmong = (indices: readonly number[]): string => {
    const blocks = calculateBlocks(
      sources.filter((_, other) => indices.includes(other)),
      siteOptions,
      frontMatter,
    );
    const block = blocks[indices.indexOf(index)];
    return JSON.stringify(block && [block.results, block.messages, present(block)]);
  };
  let needed = [...sources.keys()];
  const answer = answerAmong(needed);
  if (answerAmong([index]) === answer) return [index];
  for (const other of sources.keys()) {
    const without = needed.filter((each) => each !== other);
    if (other !== index && answerAmong(without) === answer) needed = without;
  }
  return needed;
}
