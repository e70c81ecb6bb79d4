import type { Text } from '@codemirror/state';
import { groupBy } from '@encumbrance/core';
import { spanOf } from '../editor/places.ts';
import type { MarginEntry, Styled } from './margin.ts';
import type { Workings } from './workings.ts';

const STRAY = 'In no block: not counted';

/** What each line of the editor was read as, by line number. */
export function lineReadings(text: Text, workings: Workings): Map<number, MarginEntry[]> {
  const lines = groupBy<MarginEntry, number>(workings.analysis.readings(), ({ line }) => line);
  const names = frameNames(workings, text.lines);
  for (let line = 1; line <= text.lines; line++) {
    const name = names[line];
    if (name && !lines.has(line) && text.line(line).text.trim() !== '') {
      lines.set(line, [{ line, name, adds: '', unit: '', why: '', kind: name === STRAY ? 'stray' : 'other' }]);
    }
  }
  return lines;
}

/** Returns a description of each line that is outside the blocks' text, such as a fence or front matter. */
function frameNames({ isFenced, frontMatterLines, sources }: Workings, lines: number): Array<string | undefined> {
  const names = Array<string | undefined>(lines + 1)
    .fill(isFenced ? STRAY : undefined)
    .fill('Front matter', 1, frontMatterLines + 1);
  for (const { line, text, firstLine, lastLine } of isFenced ? sources : []) {
    const end = line + 1 + (text === '' ? 0 : text.split('\n').length);
    names.fill('Its old table', firstLine, lastLine + 1).fill(undefined, line, end);
    names[line] = 'Start of a block';
    names[end] = 'End of the block';
  }
  return names;
}

/** Returns the ranges that are not gear, which the editor styles differently. */
export function textStyles(text: Text, workings: Workings): Styled[] {
  const frame = frameNames(workings, text.lines).flatMap((name, line) => {
    if (!name || line === 0) return [];
    const { from, to } = text.line(line);
    return { from, to, className: 'as-comment' };
  });
  const inside = workings.annotations.flat().filter(({ role }) => role !== 'item');
  return [...frame, ...inside.map((each) => ({ ...spanOf(text, each), className: `as-${each.role}` }))];
}
