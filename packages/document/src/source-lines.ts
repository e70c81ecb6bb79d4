/** A line of a document, by its offsets. */
export interface SourceLine {
  text: string;
  /** Counted from 1. */
  number: number;
  start: number;
  /** Before its line end. */
  end: number;
  /** After its line end. */
  next: number;
}

const LINE_END = /\r\n?|\n/g;

export function firstLine(source: string): SourceLine {
  return lineAt(source, source.startsWith('\ufeff') ? 1 : 0, 1);
}

export function lineAfter(source: string, line: SourceLine): SourceLine | undefined {
  return line.next < source.length ? lineAt(source, line.next, line.number + 1) : undefined;
}

function lineAt(source: string, start: number, number: number): SourceLine {
  LINE_END.lastIndex = start;
  const next = LINE_END.test(source) ? LINE_END.lastIndex : undefined;
  const end =
    next === undefined ? source.length : next - (next - start > 1 && source.startsWith('\r\n', next - 2) ? 2 : 1);
  return { text: source.slice(start, end), number, start, end, next: next ?? end };
}

/** Blank, or nothing but the marks of the quote that it is in. */
export function isBlank(line: SourceLine | undefined): boolean {
  return line === undefined || !/[^\s>]/.test(line.text);
}
