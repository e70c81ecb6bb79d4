import type { Message } from '@encumbrance/core';
import type { PluginOptions } from './options.js';

const MOST_LISTED = 20;

declare const console: { warn(text: string): void };

/**
 * With `strict`, throws an error that lists a document's problems. Otherwise logs only `unchecked-table`, which no page
 * shows.
 */
export function failOnProblems(all: readonly Message[], { strict, helpUrl }: PluginOptions, file?: string): void {
  const messages = all.filter(({ severity }) => severity !== 'info');
  const unchecked = messages.find(({ ruleId }) => ruleId === 'unchecked-table');
  if (unchecked && !strict) console.warn(`encumbrance: ${file ? `${file}: ` : ''}${unchecked.reason}`);
  if (!strict || messages.length === 0) return;
  const lines = messages
    .slice(0, MOST_LISTED)
    .map(({ line, reason, ruleId }) => `\n  line ${line}: ${reason} (${helpUrl ? `${helpUrl}#` : ''}${ruleId})`);
  const count = messages.length === 1 ? 'a problem' : `${messages.length} problems`;
  throw new Error(`encumbrance found ${count}${file ? ` in ${file}` : ''}, and “strict” is on:${lines.join('')}`);
}
