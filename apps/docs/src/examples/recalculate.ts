import { type Block, calculateBlocks, type FigureReader, figuresFrom } from '@encumbrance/core';
import { answerHtml, spokenAnswer } from '../answer.ts';
import { find } from '../dom.ts';
import { drawnResults } from '../drawn.ts';
import { comparisonBars } from '../pictures/load-bars.ts';
import { siteOptions } from '../site.ts';
import { companionsOf } from './companions.ts';
import { frontMatterOf, type LiveExample, sourceOf } from './example.ts';

const wordsIn = ({ textContent }: HTMLElement): string => (textContent ?? '').replace(/\s/g, '');

/** Recalculates every example on the page, since one block may name another as its rider or use its definitions. */
export function recalculate(examples: readonly LiveExample[], edited: LiveExample): void {
  const [sources, frontMatter] = [examples.map(sourceOf), frontMatterOf(edited)];
  const blocks = calculateBlocks(sources, siteOptions, frontMatter);
  for (const [index, example] of examples.entries()) {
    const block = blocks[index] as Block;
    const before = wordsIn(example.answer);
    example.answer.innerHTML = answerHtml(block) + comparisonBars(drawnResults(block));
    // An edit can change which other examples this one depends on. Finding them is slow, so skip examples that have not
    // changed.
    if (example === edited || wordsIn(example.answer) !== before) {
      example.frame.dataset.companions = companionsOf(index, sources, frontMatter).join(' ');
    }
    if (example === edited) find(example.frame, '[role="status"]').textContent = spokenAnswer(block);
  }
  redrawFigures(figuresFrom(blocks, undefined, { file: '', blocks: sources, frontMatter }, siteOptions));
}

/** Updates the figures in the page's sentences. If an edit leaves a figure with no value, it shows a question mark. */
function redrawFigures(figureOf: FigureReader): void {
  for (const span of document.querySelectorAll<HTMLElement>('[data-figure]')) {
    // A span that still contains code is a sample of the syntax, and is left alone.
    if (!span.querySelector('code')) span.textContent = figureOf(span.dataset.figure ?? '')?.text ?? '?';
  }
}
