import type { Text } from '@codemirror/state';
import type { Position, Range } from '@encumbrance/core';

export function offsetOf(text: Text, { line, column }: Position): number {
  if (line > text.lines) return text.length;
  const { from, to } = text.line(Math.max(1, line));
  return Math.min(from + column - 1, to);
}

/** Converts a line-and-column range to offsets. A range with no end runs to the end of its line. */
export function spanOf(text: Text, place: Position & Partial<Range>): { from: number; to: number } {
  const { endLine = place.line, endColumn = Infinity } = place;
  return { from: offsetOf(text, place), to: offsetOf(text, { line: endLine, column: endColumn }) };
}
