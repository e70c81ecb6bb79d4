import { type Block, present, toHtml } from '@encumbrance/core';
import { counted } from './figures.ts';
import { helpOptions } from './site.ts';

/** A block's table and problems. Its source is left out, since the reader has it in front of them. */
export function answerHtml(block: Block): string {
  return toHtml(present(block, helpOptions(import.meta.env.BASE_URL)).filter(({ type }) => type !== 'source'));
}

/** The answer in a line, for a screen reader to say after each edit. */
export function spokenAnswer({ results = [], messages }: Block): string {
  const loads = results.map(({ total, unit, statusLabel }) =>
    [counted(total, unit), statusLabel ?? []].flat().join(', '),
  );
  const problems = messages.length > 0 ? [counted(messages.length, { one: 'problem', many: 'problems' })] : [];
  return [...loads, ...problems].join('. ');
}
