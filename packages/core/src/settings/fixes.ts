import type { Fix, Range, Where } from '../model/messages.js';

/** Returns a fix that replaces the word `typed` with `meant` in the text at `at`, or no fix if it cannot be located. */
export function changeWord(text: string, at: Range, typed: string, meant: string): Fix[] {
  const title = `Change to “${meant}”`;
  const [whole, word] = [text.toLowerCase(), typed.toLowerCase()];
  if (whole === word) return [{ title, ...at, text: meant }];
  const isLetter = (index: number): boolean => /\w/.test(whole[index] ?? '');
  let start = whole.indexOf(word);
  while (start >= 0 && (isLetter(start - 1) || isLetter(start + word.length))) start = whole.indexOf(word, start + 1);
  if (start < 0 || word === '' || at.endLine !== at.line) return [];
  // If the text was quoted, or joined from several lines, its offsets do not match the document's.
  if (at.endColumn - at.column !== text.length || whole.length !== text.length) return [];
  return [{ title, ...at, column: at.column + start, endColumn: at.column + start + word.length, text: meant }];
}

/** As `changeWord`, for the word that starts at a position. */
export function changeStart({ line, column }: Where, typed: string, meant: string): Fix[] {
  return changeWord(typed, { line, column, endLine: line, endColumn: column + typed.length }, typed, meant);
}
