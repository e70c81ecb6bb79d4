import { escapeMarkdown, type Part, type TablePart, type TableRow, toMarkdown } from '@encumbrance/core';

/** As `toMarkdown`, but with its tables as HTML: the legacy renderer reads no Markdown table inside a list. */
export function withHtmlTables(parts: readonly Part[]): string {
  return parts.map((part) => (part.type === 'table' ? htmlTable(part) : toMarkdown([part]))).join('\n\n');
}

function htmlTable({ align, rows: [header, ...body] }: TablePart): string {
  // Escaped as Markdown, since pages and variables are read before HTML is.
  const row = ({ cells }: TableRow, tag: string): string =>
    `<tr>${cells
      .map(({ text, strong }, column) => {
        const content = strong ? `<strong>${escapeMarkdown(text)}</strong>` : escapeMarkdown(text);
        return `<${tag} align="${align[column]}">${content}</${tag}>`;
      })
      .join('')}</tr>`;
  const head = `<table><thead>${header ? row(header, 'th') : ''}</thead><tbody>`;
  return [head, ...body.map((each) => row(each, 'td')), '</tbody></table>'].join('\n');
}
