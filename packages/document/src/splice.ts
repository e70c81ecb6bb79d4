import type { FoundBlock } from './found.js';

/** Text to put between two offsets. */
export interface OffsetEdit {
  start: number;
  end: number;
  text: string;
}

/** Applies edits that do not overlap. Every other byte stays. */
export function splice(source: string, edits: readonly OffsetEdit[]): string {
  const pieces: string[] = [];
  let at = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    pieces.push(source.slice(at, start), text);
    at = end;
  }
  // Join once at the end, so that a large file is copied only once.
  return [...pieces, source.slice(at)].join('');
}

/** Gives each line after the first a block's own line end, quote marks and indentation. */
export function indented(text: string, { margin, lineEnd }: Pick<FoundBlock, 'margin' | 'lineEnd'>): string {
  if (margin === '' && lineEnd === '\n') return text;
  return text.replace(/\n(?=(\n)?)/g, (_, isBlank) => lineEnd + (isBlank ? margin.trimEnd() : margin));
}

/**
 * Replaces a block, and adds a blank line on each side that has none, since V3 reads text directly below a table as a
 * row.
 */
export function padded({ start, end, margin, lineEnd, crowded }: FoundBlock, text: string): OffsetEdit {
  const blank = margin.trimEnd();
  const after = crowded.after ? lineEnd + blank : '';
  if (!crowded.before) return { start, end, text: text + after };
  return { start: start - margin.length, end, text: blank + lineEnd + margin + text + after };
}
