import type { ListItem, Span } from '../model/result.js';
import type { Part, TablePart, TableRow } from './parts.js';

export function escapeHtml(text: string): string {
  // Escape braces too, since VitePress and Eleventy treat `{{ }}` in finished HTML as a template.
  return text.replace(/[&<>"{}]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Draws a block's parts as HTML, with their CSS classes. */
export function toHtml(parts: readonly Part[]): string {
  return parts.map((part) => `${draw(part)}\n`).join('');
}

function element(tag: string, classes: readonly string[], content: string): string {
  return `<${tag}${classes.length > 0 ? ` class="${escapeHtml(classes.join(' '))}"` : ''}>${content}</${tag}>`;
}

function inline(spans: readonly Span[]): string {
  return spans
    .map(({ text, strong, href }) => {
      if (href) return `<a href="${escapeHtml(href)}">${escapeHtml(text)}</a>`;
      return strong ? `<strong>${escapeHtml(text)}</strong>` : escapeHtml(text);
    })
    .join('');
}

function list(items: readonly ListItem[], classes: readonly string[]): string {
  const content = items.map(
    (item) => `<li>${inline(item.spans)}${item.items.length > 0 ? list(item.items, []) : ''}</li>`,
  );
  return element('ul', classes, content.join('\n'));
}

function table({ classes, align, rows: [header, ...body] }: TablePart): string {
  const line = ({ cells, classes: own }: TableRow, tag: string): string =>
    element(
      'tr',
      own,
      cells.map((cell, column) => `<${tag} align="${align[column]}">${inline([cell])}</${tag}>`).join(''),
    );
  const head = header ? line(header, 'th') : '';
  return element(
    'table',
    classes,
    `\n<thead>${head}</thead>\n<tbody>\n${body.map((row) => `${line(row, 'td')}\n`).join('')}</tbody>\n`,
  );
}

function draw(part: Part): string {
  switch (part.type) {
    case 'heading':
      return element(`h${part.depth}`, part.classes, inline(part.spans));
    case 'paragraph':
      return element('p', part.classes, inline(part.spans));
    case 'list':
      return list(part.items, part.classes);
    case 'table':
      return table(part);
    case 'source':
      return `<pre>${element('code', part.classes, escapeHtml(part.text))}</pre>`;
  }
}
