import type { ChangeSpec, Text } from '@codemirror/state';
import { type Annotation, type Block, builtInSystems, type Message } from '@encumbrance/core';
import { readFrontMatter } from '@encumbrance/document';
import { drawnResults } from '../drawn.ts';
import { spanOf } from '../editor/places.ts';
import type { EditorBlock } from './editor-block.ts';
import { settingLine } from './setting-line.ts';
import type { Workings } from './workings.ts';

/** One of a capacity's parts, such as `x2` or `+1,000` in `x2, +1,000`. */
const PART = /(?:\d,(?=\d{3})|[^,])+/g;
const BARE_NUMBER = /^\s*[+−–-]? ?[\d.,/ ]*[\d¼½¾](?=\.?\s*$)/;

function withUnit(capacity: string, unit: string): string {
  return capacity.replace(PART, (part) => part.replace(BARE_NUMBER, (number) => `${number} ${unit}`));
}

/** `Capacity: 210` with a capital was probably pasted from a character sheet, so we do not know its unit. */
function isPasted(text: Text, setting: Annotation): boolean {
  return text.sliceString(spanOf(text, setting).from).startsWith('C');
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
    if (!setting.value || isPasted(text, setting)) return [];
    const { from, to } = spanOf(text, setting.value);
    return { from, to, insert: withUnit(text.sliceString(from, to), unit) };
  });
}

/** For each capacity line that has no unit, every unit that it may be meant in. */
export type CapacityHistory = ReadonlyMap<string, readonly string[]>;

/**
 * Warns about each capacity with no unit that is not read in the same unit as before, as after an edit to `system` or
 * `measures`. A pasted one is taken to start in pounds. Pass the returned history to the call for the next edit.
 */
export function unclearCapacities(
  text: Text,
  { blocks, annotations }: Workings,
  before: CapacityHistory = new Map(),
): { history: CapacityHistory; warnings: Message[] } {
  const history = new Map<string, readonly string[]>();
  const warnings = blocks.flatMap((block, index): Message | [] => {
    const setting = annotations[index]?.findLast(({ key }) => key === 'capacity');
    if (!setting?.value) return [];
    const { from, to } = spanOf(text, setting.value);
    const typed = text.sliceString(from, to);
    if (withUnit(typed, 'lb') === typed) return [];
    const key = `${index} ${typed}`;
    const now = drawnResults(block)[0]?.unit.many;
    const units = [
      ...new Set([...(before.get(key) ?? (isPasted(text, setting) ? ['lb'] : [])), ...(now ? [now] : [])]),
    ];
    history.set(key, units);
    if (!now || units.length === 1) return [];
    const { value } = setting;
    const others = units.filter((unit) => unit !== now).join(' or ');
    return {
      severity: 'warning',
      ruleId: 'invalid-setting',
      ...value,
      reason: `This capacity has no unit, so it is now read as “${withUnit(typed, now)}”. It may be meant in ${others}. Write its unit.`,
      fixes: units.map((unit) => ({
        title: `Write “${withUnit(typed, unit)}”`,
        ...value,
        text: withUnit(typed, unit),
      })),
    };
  });
  return { history, warnings };
}
