import type { ListItem, Span } from '../model/result.js';
import type { Part, TablePart } from './parts.js';

/**
 * Whatever CommonMark, GFM, MDX, Obsidian or either Homebrewery renderer could read as markup. A colon
 * or an ampersand before a space is safe everywhere, and is left readable.
 */
const MARKUP = /[<>\\|`*_~[\]{}^$@#\r\n\xa0]|&(?! )|:(?! |$)|(?<=:):|(?<=www)\.|=(?==)|%(?=%)/gi;
const MAY_HOLD_MARKUP = /[<>\\|`*_~[\]{}^$@#\r\n\xa0&:=%]|w\./i;
const LINE_START = /^(?:[-+= \t:]|\d+[.)](?= |$))/;

function entity(character: string): string {
  // The legacy renderer turns a bare no-break space into a plain one.
  return character === '\xa0' ? '&nbsp;' : `&#${character.charCodeAt(0)};`;
}

/**
 * Escapes text so that it is not read as markup. It uses numeric entities, the only escape that the Homebrewery's
 * legacy renderer supports.
 */
export function escapeMarkdown(text: string, startsLine = false, next = ''): string {
  // A number at the start of a line would begin a list if the `next` character is a dot or a bracket.
  if (startsLine && next && /^\d+[.)]$/.test(text + next)) return entity(text) + text.slice(1);
  const escaped = MAY_HOLD_MARKUP.test(text) ? text.replace(MARKUP, entity) : text;
  return startsLine ? escaped.replace(LINE_START, (start) => start.slice(0, -1) + entity(start.slice(-1))) : escaped;
}

/**
 * Draws a block's parts as Markdown that reads the same in GFM and on the Homebrewery. `portable` spaces it for other
 * engines too: Jekyll's needs a blank line above a table, and MkDocs's four spaces before a nested list.
 */
export function toMarkdown(parts: readonly Part[], { portable = false } = {}): string {
  let markdown = '';
  for (const [index, part] of parts.entries()) {
    const isTight = !portable && part.type === 'table' && parts[index - 1]?.type === 'heading';
    markdown += (index === 0 ? '' : isTight ? '\n' : '\n\n') + draw(part, portable ? '    ' : '  ');
  }
  return markdown;
}

function span({ text, strong, href }: Span, startsLine = false): string {
  if (href) return `[${escapeMarkdown(text)}](<${href}>)`;
  return strong ? `**${escapeMarkdown(text)}**` : escapeMarkdown(text, startsLine);
}

function line(spans: readonly Span[]): string {
  return spans.map((each, index) => span(each, index === 0)).join('');
}

function list(items: readonly ListItem[], indent: string, step: string): string {
  return items
    .map(
      (item) =>
        `${indent}- ${line(item.spans)}${item.items.length > 0 ? `\n${list(item.items, indent + step, step)}` : ''}`,
    )
    .join('\n');
}

function table({ align, rows }: TablePart): string {
  // The legacy renderer drops an empty cell at the end of a row.
  const [header, ...body] = rows.map(({ cells }) => `| ${cells.map((cell) => span(cell) || '&nbsp;').join(' | ')} |`);
  return [header, `|${align.map((side) => (side === 'left' ? ':--' : '--:')).join('|')}|`, ...body].join('\n');
}

function draw(part: Part, listStep: string): string {
  switch (part.type) {
    case 'heading':
      return `${'#'.repeat(part.depth)} ${part.spans.map((each) => span(each)).join('')}`;
    case 'paragraph':
      return line(part.spans);
    case 'list':
      return list(part.items, '', listStep);
    case 'table':
      return table(part);
    case 'source': {
      const longest = (part.text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
      const fence = '`'.repeat(longest + 1);
      return `${fence}encumbrance\n${part.text}\n${fence}`;
    }
  }
}
