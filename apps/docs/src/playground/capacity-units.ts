import type { ChangeSpec, Text } from '@codemirror/state';
import { type Annotation, type Block, builtInSystems } from '@encumbrance/core';
import { readFrontMatter } from '@encumbrance/document';
import { drawnResults } from '../drawn.ts';
import { spanOf } from '../editor/places.ts';
import type { EditorBlock } from './editor-block.ts';
import { settingLine } from './setting-line.ts';

/** One of a capacity's parts, such as `x2` or `+1,000` in `x2, +1,000`. */
const PART = /(?:\d,(?=\d{3})|[^,])+/g;
const BARE_NUMBER = /^\s*[+−–-]? ?[\d.,/ ]*[\d¼½¾](?=\.?\s*$)/;

function withUnit(capacity: string, unit: string): string {
  return capacity.replace(PART, (part) => part.replace(BARE_NUMBER, (number) => `${number} ${unit}`));
}

/** The capacity that a block takes from its fence, or else from the front matter. */
function outerCapacity(text: Text, { meta }: EditorBlock): string {
  const [, quoted, plain] = /\bcapacity=(?:["']([^"']*)|(\S+))/i.exec(meta ?? '') ?? [];
  const shared = readFrontMatter(text.toString()) as { capacity?: unknown } | undefined;
  return quoted ?? plain ?? String(shared?.capacity ?? '');
}

/** Returns the unit that a capacity with no unit is now read in, if switching to `system` would change that unit. */
export function unitToKeep(block: Block | undefined, system: string): string | undefined {
  const next = builtInSystems.find(({ id }) => id === system);
  if (!block || block.results?.[0]?.unit.many === next?.unit.many) return undefined;
  return drawnResults(block)[0]?.unit.many;
}

/**
 * Returns the edits that add the current unit to `capacity: 30` before the system is switched, so that 30 slots do not
 * become 30 lb.
 */
export function capacityUnits(
  text: Text,
  source: EditorBlock,
  annotations: readonly Annotation[],
  unit: string,
): ChangeSpec[] {
  const settings = annotations.filter(({ key }) => key === 'capacity');
  if (settings.length === 0) {
    const outer = outerCapacity(text, source);
    const stated = withUnit(outer, unit);
    return stated === outer ? [] : [settingLine(text, source, `capacity: ${stated}`)];
  }
  return settings.flatMap((setting) => {
    // `Capacity: 210` was pasted from a character sheet, so it is in that sheet's unit and not in the playground's.
    if (!setting.value || text.sliceString(spanOf(text, setting).from).startsWith('C')) return [];
    const { from, to } = spanOf(text, setting.value);
    return { from, to, insert: withUnit(text.sliceString(from, to), unit) };
  });
}
