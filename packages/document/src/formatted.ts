// Formatters such as Prettier and remark-cli change how our tables are spelled, but not what they say.
import { fingerprint } from './markers.js';

const ESCAPE = /\\([!-/:-@[-`{-~])|&#(\d{1,6});|&#x([\da-f]{1,5});|&nbsp;/;
const ESCAPE_OR_MARKUP = new RegExp(String.raw`${ESCAPE.source}|\*\*|__|[ \t]*\|[ \t]*`, 'gi');
/** remark-gfm turns a web or email address in an item's name into a link. */
const ADDED_LINK =
  /\[(www\.[^[\]]{1,300})\]\(http:[^()]{1,300}\)|(?<!\\)<((?:https?:\/\/|[\w.+-]{1,99}@)[^ <>]{1,300})>/gi;
const QUOTE_MARKS = /^[ \t>]*/;
const BULLET = /^[-*+][ \t]+/;
const DELIMITER_ROW = /^\|[-:| \t]+$/;
const STARTS_BLOCK = /^(?:\||#+ |[-*+][ \t]|<\/?(?:div|table|thead|tbody|tr|t[dh]|ul|li|p|h\d)\b|\{\{|\}\})/;
/** Separates cells. A `|` would not do, because a name can contain one. */
const CELL_EDGE = '\t';

/** The text that a run of Markdown shows, whichever escapes it uses. */
export function shownText(markdown: string): string {
  return markdown
    .replace(/[\r\n][\r\n \t>]*/g, ' ')
    .replace(ESCAPE_OR_MARKUP, (match, escaped?: string, decimal?: string, hex?: string) => {
      if (decimal) return String.fromCodePoint(Number(decimal));
      if (hex) return String.fromCodePoint(Number.parseInt(hex, 16));
      if (match.startsWith('&')) return '\xa0';
      return escaped ?? (match.includes('|') ? CELL_EDGE : '');
    });
}

/** A table's lines that are not blank, with each wrapped sentence on one line again. */
function unwrapped(table: string): string[] {
  const lines: string[] = [];
  let mayContinue = false;
  for (const line of table.split(/\r\n?|\n/)) {
    const content = line.replace(QUOTE_MARKS, '').replace(/[ \t]$/, '');
    // A line with no words after a finished sentence is probably a sum that the author typed, and not a wrapped line.
    const continues = /\p{L}/u.test(content) || !lines.at(-1)?.endsWith('.');
    if (content && mayContinue && continues && !STARTS_BLOCK.test(content)) lines[lines.length - 1] += ` ${content}`;
    else if (content) lines.push(line);
    mayContinue = content !== '' && !/^[|#]/.test(content);
  }
  return lines;
}

function withoutAddedLinks(table: string): string {
  return table.replace(ADDED_LINK, '$1$2');
}

/** Returns a table's content without its formatting: one line for each heading, row, sentence and list item. */
export function contentOfTable(table: string): string {
  const indents: number[] = [];
  return unwrapped(withoutAddedLinks(table))
    .map((line) => {
      const content = line.replace(QUOTE_MARKS, '');
      if (DELIMITER_ROW.test(content)) return content.replace(/[-\s]/g, '');
      const indent = line.length - content.length;
      while ((indents.at(-1) ?? -1) >= indent) indents.pop();
      const depth = BULLET.test(content) ? indents.push(indent) : 0;
      const shown = shownText(content.replace(BULLET, '').replace(/ #+$/, ''));
      return (
        '-'.repeat(depth) +
        shown
          .replace(/ +/g, ' ')
          .replace(/ ?\t ?/g, CELL_EDGE)
          .trim()
      );
    })
    .join('\n');
}

/** Whether a stored table still has the words that its marker's `sum` records, before or after formatting. */
export function matchesSum(table: string, sum: string | undefined): boolean {
  if (fingerprint(table) === sum) return true;
  const asWritten = unwrapped(withoutAddedLinks(table))
    .join('\n')
    .replace(/\xa0|&#xa0;/gi, '&nbsp;')
    .replace(/&#x[\da-f]{1,5};/gi, shownText);
  return fingerprint(asWritten) === sum;
}
