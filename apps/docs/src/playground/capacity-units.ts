import type { ChangeSpec, Text } from '@codemirror/state';
import type { Annotation, Block } from '@encumbrance/core';
import { readFrontMatter } from '@encumbrance/document';
import { drawnResults } from '../drawn.ts';
import { spanOf } from '../editor/places.ts';
import { settingLine } from './setting-line.ts';
import type { Source } from './workings.ts';

/** A value's figure, if it has no unit. */
const bareFigure = (value: string): string | undefined => /^(\P{L}*\d)\P{L}*$/u.exec(value)?.[1];

/** The capacity that a block takes from its fence, or else from the front matter. */
function outerCapacity(text: Text, { meta }: Source): string {
  const [, quoted, plain] = /\bcapacity=(?:["']([^"']*)|(\S+))/i.exec(meta ?? '') ?? [];
  const shared = readFrontMatter(text.toString()) as { capacity?: unknown } | undefined;
  return quoted ?? plain ?? String(shared?.capacity ?? '');
}

/** The edits that give a bare `capacity: 30` its unit before a switch of system, or 30 slots would become 30 lb. */
export function capacityUnits(
  text: Text,
  source: Source,
  annotations: readonly Annotation[],
  block: Block | undefined,
): ChangeSpec[] {
  const unit = block && drawnResults(block)[0]?.unit.many;
  if (!unit) return [];
  const spans = annotations.flatMap(({ key, value }) => (key === 'capacity' && value ? spanOf(text, value) : []));
  if (spans.length === 0) {
    const figure = bareFigure(outerCapacity(text, source));
    return figure ? [settingLine(text, source, `capacity: ${figure} ${unit}`)] : [];
  }
  return spans.flatMap(({ from, to }) => {
    const figure = bareFigure(text.sliceString(from, to));
    return figure ? { from: from + figure.length, insert: ` ${unit}` } : [];
  });
}
