/** A line of a document, by its offsets. */
export interface SourceLine {
  text: string;
  /** Counted from 1. */
  number: number;
  start: number;
  /** The offset before its line ending. */
  end: number;
  /** The offset after its line ending. */
  next: number;
}

/** A fence or comment that never closes is read again as text. This limit, in characters, keeps the search linear. */
export const MOST_READ_AGAIN = 8_000_000;

const LF = 10;
const CR = 13;

export function firstLine(source: string): SourceLine {
  return lineAt(source, source.startsWith('\ufeff') ? 1 : 0, 1);
}

export function lineAfter(source: string, line: SourceLine): SourceLine | undefined {
  return line.next < source.length ? lineAt(source, line.next, line.number + 1) : undefined;
}

function lineAt(source: string, start: number, number: number): SourceLine {
  // A loop is faster than a regex here, because most lines are short.
  let end = start;
  while (end < source.length && source.charCodeAt(end) !== LF && source.charCodeAt(end) !== CR) end++;
  const isPair = source.charCodeAt(end) === CR && source.charCodeAt(end + 1) === LF;
  return { text: source.slice(start, end), number, start, end, next: Math.min(source.length, end + (isPair ? 2 : 1)) };
}

/** Blank, or nothing but the marks of the quote that it is in. */
export function isBlank(line: SourceLine | undefined): boolean {
  return line === undefined || !/[^\s>]/.test(line.text);
}

/** Returns the column of an offset, not counting a byte order mark. */
export function columnAt(source: string, offset: number): number {
  const first = source.startsWith('\ufeff') ? 1 : 0;
  let start = offset;
  while (start > first && source.charCodeAt(start - 1) !== LF && source.charCodeAt(start - 1) !== CR) start--;
  return offset - start + 1;
}
