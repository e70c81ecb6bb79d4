import { type Block, type Part, present, presentWorking, toHtml } from '@encumbrance/core';
import { drawnResults } from './drawn.ts';
import { counted } from './figures.ts';
import { problemCount } from './problems.ts';
import { helpOptions } from './site.ts';

/** Returns a block's parts followed by its working. The source is left out, since the page already shows it. */
function partsOf(block: Block): Part[] {
  const options = helpOptions(import.meta.env.BASE_URL);
  return [...present(block, options).filter(({ type }) => type !== 'source'), ...presentWorking(block, options)];
}

/** A block's table and problems. */
export function answerHtml(block: Block): string {
  return toHtml(partsOf(block));
}

/** A block's table, for a page that shows the problems in its own way. */
export function tableHtml(block: Block): string {
  return toHtml(partsOf(block).filter(({ classes }) => !classes.includes('encumbrance-problem')));
}

/** Returns a one-line summary of the block's result, for a screen reader to say after each edit. */
export function spokenAnswer(block: Block): string {
  const loads = drawnResults(block).map(({ total, unit, statusLabel }) =>
    [counted(total, unit), statusLabel ?? []].flat().join(', '),
  );
  return [...loads, problemCount(block.messages)].filter(Boolean).join('. ');
}
