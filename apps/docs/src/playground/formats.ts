import { type Part, present, toHtml, toMarkdown } from '@encumbrance/core';
import { inspect, rewrite } from '@encumbrance/document';
import { asDocument } from './workings.ts';

function tablesOf(text: string): Part[] {
  return inspect(asDocument(text)).blocks.flatMap((block) => present(block));
}

/** A list's tables as text for each kind of document. */
export const formats: Readonly<Record<string, (text: string) => string>> = {
  markdown: (text) => `${toMarkdown(tablesOf(text), { portable: true })}\n`,
  html: (text) => toHtml(tablesOf(text)),
  homebrewery: (text) => rewrite(asDocument(text)).text,
};
