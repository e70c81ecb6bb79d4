import { calculate, present, toHtml, toMarkdown } from '@encumbrance/core';
import { rewrite } from '@encumbrance/document';

/** An inventory's table as text for each kind of document. */
export const formats: Readonly<Record<string, (text: string) => string>> = {
  markdown: (text) => `${toMarkdown(present(calculate(text)))}\n`,
  html: (text) => toHtml(present(calculate(text))),
  homebrewery: (text) => rewrite(`${toMarkdown([{ type: 'source', classes: [], text }])}\n`).text,
};
