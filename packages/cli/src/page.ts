import { escapeHtml } from '@encumbrance/core';
import { frontMatterEnd } from '@encumbrance/document';
import { causeOf, Failure } from './failure.js';

const STYLE = `
:root { color-scheme: light dark; --rule: #9c2b1b; --stripe: #8881; }
@media screen and (prefers-color-scheme: dark) { :root { --rule: #e8a094; } }
body { font: 1.05rem/1.5 Georgia, serif; max-width: 44rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1, h2, h3, h4, h5, h6 { color: var(--rule); line-height: 1.2; break-after: avoid; }
img { max-width: 100%; }
pre { padding: 0.75rem; background: var(--stripe); white-space: pre-wrap; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: lining-nums tabular-nums; }
th, td { padding: 0.25rem 0.6rem; vertical-align: top; }
th { border-bottom: 2px solid var(--rule); }
td[align="right"] { white-space: nowrap; }
tr { break-inside: avoid; }
tbody tr:nth-child(odd) { background: var(--stripe); }
.encumbrance-title { font-size: 1.15rem; margin: 1.75rem 0 0.4rem; }
.encumbrance-summary, .encumbrance-shop, .encumbrance-treasure, .encumbrance-rules { break-inside: avoid; }
.encumbrance-shop, .encumbrance-sheet, .encumbrance-table + .encumbrance-table { margin-top: 0.6rem; }
.encumbrance-shop :is(th, td)[align="right"] { width: 15%; }
.encumbrance-rule:has(+ table) { margin-bottom: 0.2rem; break-after: avoid; }
.encumbrance-sheet, .encumbrance-shop + .encumbrance-shop, .encumbrance-shop:has(+ .encumbrance-shop) {
  display: inline-table; width: 47.5%; margin-right: 1.8%; vertical-align: top; break-inside: avoid;
}
.encumbrance-sheet th, .encumbrance-sheet-statuses td:not(:last-child), .encumbrance-rules td:nth-child(2):not(:last-child) {
  white-space: nowrap;
}
.encumbrance-sheet-head { table-layout: fixed; }
:is(.encumbrance-sheet, .encumbrance-sheet-head) td { border-bottom: 1px solid #999; }
:is(.encumbrance-sheet, .encumbrance-sheet-head) tbody tr { background: none; }
.encumbrance-place td:nth-child(even) { width: 1em; color: #777; }
.encumbrance-to-check { font-style: italic; }
.encumbrance-total td { border-top: 1px solid var(--rule); }
.encumbrance-subtotal { font-style: italic; }
.encumbrance-status, .encumbrance-sheet-line, .encumbrance-note, .encumbrance-problem { margin: 0.5rem 0; break-before: avoid; }
.encumbrance-note, .encumbrance-problem { font-size: 0.9rem; }
.encumbrance-problem { border-left: 4px solid #c98a00; padding-left: 0.6rem; }
.encumbrance-error { border-color: #c92a2a; }
.page-break, article + article { break-before: page; }
@media print {
  body { margin: 0; max-width: none; font-size: 10.5pt; line-height: 1.35; }
  th, td { padding-block: 0.1rem; }
  .encumbrance-place :is(th, td) { padding-inline: 0.25rem; }
  .encumbrance-shop, .encumbrance-sheet, .encumbrance-sheet-statuses, .encumbrance-rules { font-size: 9pt; }
  .encumbrance-sheet-statuses, .encumbrance-place:has(th:nth-child(4)) { font-size: 7.5pt; }
}
`;

/**
 * The page's content security policy. A document's own HTML is kept, as is usual in Markdown, but cannot run a script.
 */
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src * data: file:; base-uri 'none'; form-action 'none'";

/** Renders a document as one article of a page. Its blocks must be HTML already. */
export async function toArticle(text: string, file: string): Promise<string> {
  const { marked } = await import('marked');
  try {
    return `<article>\n${marked.parse(bodyOf(text), { async: false })}</article>`;
  } catch (fault) {
    // marked runs out of stack on quotes or lists that are thousands deep.
    throw new Failure(`Cannot turn ${file} into HTML: ${causeOf(fault)}.`);
  }
}

/** One complete page of articles. */
export function toPage(documents: ReadonlyArray<{ name: string; text: string }>): string {
  const articles = documents.map(({ text }) => text).join('\n');
  const heading = /<h1>([^<]*)<\/h1>/.exec(articles)?.[1];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${heading ?? escapeHtml(documents[0]?.name ?? 'Encumbrance')}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${articles}
</main>
</body>
</html>
`;
}

const BREW_HEADER = /^```metadata\n.*?\n```\s*(?:```css\n.*?\n```)?/s;
const BREW_SIGN = /^(?:```metadata|\\page|\\column|\{\{[^\s}]*$)/m;
const CODE = /^ {0,3}(?<marks>`{3,}(?![^`\n]*`)|~{3,})[\s\S]*?(?:^ {0,3}\k<marks>|(?![\s\S]))|`[^`\n]+`/;
const COMMAND = /^(?:(?<page>\\page(?:break)?(?: .*)?)|\\column(?:break)?|\{\{[^\s}]*|\}\}|\{[^\s{}]+\}|:+)[ \t]*$/;
const SPAN = /\{\{[^\s{}]+(?: (?<words>[^{}\n]*))?\}\}/;
const BREW_SYNTAX = new RegExp(`(?<code>${CODE.source})|${COMMAND.source}|${SPAN.source}`, 'gm');

/** Leaves out what is not for reading: front matter, and a brew's header and layout commands. */
function bodyOf(text: string): string {
  const body = text
    .slice(frontMatterEnd(text))
    .replace(/^\ufeff/, '')
    .replaceAll('\r\n', '\n');
  // In any other document, braces are the author's text.
  if (!BREW_SIGN.test(text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n'))) return body;
  return body.replace(BREW_HEADER, '').replace(BREW_SYNTAX, (...match: unknown[]) => {
    const { code, page, words } = match.at(-1) as Record<string, string | undefined>;
    // An empty fence is the legacy renderer's column break.
    if (code !== undefined) return /[^`\s]/.test(code) ? code : '';
    return page === undefined ? (words ?? '') : '\n<div class="page-break"></div>\n';
  });
}
