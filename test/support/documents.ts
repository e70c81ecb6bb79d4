import { readFileSync } from 'node:fs';
import { rewrite } from '../../packages/document/dist/index.js';

export function fence(text: string, meta = ''): string {
  return `\`\`\`encumbrance${meta && ` ${meta}`}\n${text}\n\`\`\`\n`;
}

export const party = readFileSync(new URL('../../examples/party.md', import.meta.url), 'utf8');

/** Comes to 33 of 36 units. */
export const bruce = /^```encumbrance\nname: Bruce\n.*?^```\n/ms.exec(party)?.[0] ?? '';

/** Ten pounds of iron pot, written into the document, and then changed to three pots without a new table. */
export function staleRewrite(wrap = (block: string): string => block, options = {}): string {
  const { text } = rewrite(wrap(fence('system: 5e\nstrength: 10\n\n1 iron pot')), options);
  return text.replace('1 iron pot', '3 iron pots');
}

/** Text that HTML, Markdown, MDX, Vue, Liquid or Nunjucks would act on. */
export const markup = '<img src=x> {{ 6 + 7 }} {% if %} {a} & $& a|b';
