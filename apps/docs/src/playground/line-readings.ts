import type { Text } from '@codemirror/state';
import { type Annotation, groupBy } from '@encumbrance/core';
import { drawnResults } from '../drawn.ts';
import { spanOf } from '../editor/places.ts';
import type { Styled } from './margin.ts';
import { itemReadings, type MarginEntry } from './readings.ts';
import type { Workings } from './workings.ts';

const STRAY = 'In no block: not counted';
const ROLES: Readonly<Record<Annotation['role'], string>> = {
  setting: 'Setting',
  definition: 'Definition',
  label: 'Label',
  // Said only of a line on which no item starts.
  item: 'With the line above',
  sheet: 'Sheet field, not gear',
  remark: 'Remark, not gear',
  comment: 'Comment',
  'front-matter': 'Front matter',
};

/** What each line of the editor was read as, by line number. Where systems are compared, the first is used. */
export function lineReadings(text: Text, workings: Workings): Map<number, MarginEntry[]> {
  const items = workings.blocks.flatMap((block) => drawnResults(block).slice(0, 1).flatMap(itemReadings));
  const lines = groupBy(items, ({ line }) => line);
  const names = frameNames(workings, text.lines);
  for (const [index, annotations] of workings.annotations.entries()) {
    const isCounted = workings.blocks[index]?.results !== undefined;
    for (const { line, role, key } of annotations) {
      if (role === 'item' && !isCounted) continue;
      if (key)
        names[line] = names[line]?.startsWith(ROLES.setting) ? `${names[line]}, ${key}` : `${ROLES.setting}: ${key}`;
      else names[line] ??= ROLES[role];
    }
  }
  for (let line = 1; line <= text.lines; line++) {
    const name = names[line];
    if (name && !lines.has(line) && text.line(line).text.trim() !== '') {
      lines.set(line, [{ line, name, adds: '', unit: '', why: '', kind: name === STRAY ? 'stray' : 'other' }]);
    }
  }
  return lines;
}

/** For each line that is no part of a block's own text, what it is. */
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

/** What is not gear is set in another style. */
export function textStyles(text: Text, workings: Workings): Styled[] {
  const frame = frameNames(workings, text.lines).flatMap((name, line) => {
    if (!name || line === 0) return [];
    const { from, to } = text.line(line);
    return { from, to, className: 'as-comment' };
  });
  const inside = workings.annotations.flat().filter(({ role }) => role !== 'item');
  return [...frame, ...inside.map((each) => ({ ...spanOf(text, each), className: `as-${each.role}` }))];
}
