// The `use` setting, which names other notes. Its text is always a list of `[[links]]` once it has been read.
import { limits } from '../model/limits.js';
import type { Line } from '../read/lines/line.js';

const MOST_NOTES = 100;
const WIKI_LINK = String.raw`!?\[\[([^[\]]+)\]\]`;
const MARKDOWN_LINK = String.raw`\[[^[\]]*\]\(<?([^()<>]+\.(?:mdx?|markdown))>?\)`;
const PATH = String.raw`([^[\],;"\x60\s][^[\],;"\x60]*?\.(?:mdx?|markdown))(?![\w-]|\.\w)`;
const SEPARATORS = String.raw`(?:[\s,;&+"'\x60*\]]|\[(?=["'\x60]|\[\[|[^[\]]*\](?![(\]]))|and )*`;
const NOTE = new RegExp(`${SEPARATORS}(?:${WIKI_LINK}|${MARKDOWN_LINK}|${PATH})`, 'giy');
/** What may follow the last note: punctuation, or a comment. */
const ENDING = /^[\s,;."'`*\]]*(?:$|\/\/|%%|<!--|# )/;

/** The notes in `[[House rules]], items.md`. There are none if the text says anything else, as in `Use: once a day`. */
export function notesIn(text: string): string[] {
  const found = text.length > limits.lineLength ? [] : [...text.matchAll(NOTE)];
  const last = found.at(-1);
  if (!last || !ENDING.test(text.slice(last.index + last[0].length))) return [];
  return found
    .slice(0, MOST_NOTES)
    .map(([, link, address, path]) => (link ?? path ?? address?.replaceAll('%20', ' ') ?? '').trim());
}

export function asLinks(notes: readonly string[]): string {
  return notes.map((note) => `[[${note}]]`).join(', ');
}

/**
 * Converts a value of `use` from front matter, options or a fence to links. It cannot be a character sheet's field
 * there, so any name is taken as a note.
 */
export function usesText(value: unknown, depth = 0): string {
  // YAML reads `[[House rules]]` with no quotes as a list in a list.
  if (Array.isArray(value) && depth < 3) {
    const texts = value.slice(0, depth === 0 ? MOST_NOTES : 5).map((each) => usesText(each, depth + 1));
    return [...new Set(texts)].filter(Boolean).join(', ');
  }
  // Anything but text becomes a name that no note has, so that it is reported.
  const text = typeof value === 'object' || typeof value === 'function' ? '…' : String(value).trim();
  const notes = notesIn(text);
  return asLinks(notes.length > 0 || text === '' ? notes : [text.replace(/[[\]]/g, '').slice(0, 200)]);
}

/**
 * The key that stores a `use` line with no colon, or with no link or path. Such a line is not a setting, but may have
 * been meant as one.
 */
export const UNLINKED_USE = 'unlinked use';

/** The lines of a `use:` at `index`, with the notes that each names. There are none if it names no note. */
export function usesAt(lines: readonly Line[], index: number): Array<{ line: Line; notes: string[] }> {
  const top = lines[index] as Line;
  const found = [{ line: top, notes: notesIn(top.raw.slice(top.lead[1]?.end)) }];
  const isUnder = (line: Line): boolean => line.indent > top.indent || (line.bulleted && !top.bulleted);
  for (
    let line = lines[index + 1];
    line && top.lead.length === 2 && isUnder(line);
    line = lines[index + found.length]
  ) {
    const notes = notesIn(line.raw.replace(/^\s*(?:[-*+•]|\d+\.) /, ''));
    if (notes.length === 0) break;
    found.push({ line, notes });
  }
  return found.some(({ notes }) => notes.length > 0) ? found : [];
}
