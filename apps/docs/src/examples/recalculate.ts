import { type Block, calculateBlocks } from '@encumbrance/core';
import { answerHtml, spokenAnswer } from '../answer.ts';
import { find } from '../dom.ts';
import { comparisonBars } from '../pictures/load-bars.ts';
import { siteOptions } from '../site.ts';
import type { LiveExample } from './enable.ts';

/** Works out the whole page again, since one block may ride on another or define its items. */
export function recalculate(examples: readonly LiveExample[], edited: LiveExample): void {
  const { frontMatter } = edited.frame.dataset;
  const blocks = calculateBlocks(
    examples.map(({ frame, input }) => ({ text: input.value, meta: frame.dataset.meta })),
    siteOptions,
    frontMatter === undefined ? undefined : JSON.parse(frontMatter),
  );
  for (const [index, example] of examples.entries()) {
    const block = blocks[index] as Block;
    example.answer.innerHTML = answerHtml(block) + comparisonBars(block.results ?? []);
    if (example === edited) find(example.frame, '[role="status"]').textContent = spokenAnswer(block);
  }
}
