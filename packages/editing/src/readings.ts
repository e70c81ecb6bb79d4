import { type AnnotatedBlock, type Annotation, type Block, capitalise, groupBy, wordingOf } from '@encumbrance/core';
import { itemReadings } from './item-readings.js';
import type { Reading } from './reading.js';

const ROLES: Readonly<Record<Annotation['role'], string>> = {
  setting: 'Setting',
  definition: 'Definition',
  label: 'Label',
  // Shown only for a line on which no item starts.
  item: 'With the line above',
  sheet: 'Sheet field, not gear',
  remark: 'Remark, not gear',
  comment: 'Comment',
  'front-matter': 'Front matter',
};

/** A reading for each item of a block, and one for each other line that says something. */
export function blockReadings(
  { results, display, messages }: Block,
  { annotations, values }: AnnotatedBlock,
): Reading[] {
  const unknown = messages.filter(({ ruleId }) => ruleId === 'unknown-item');
  const items = results?.[0] ? itemReadings(results[0], wordingOf(display), unknown) : [];
  const hasItem = new Set(items.map(({ line }) => line));
  const told = annotations.filter(({ line, role }) => !hasItem.has(line) && (results || role !== 'item'));
  const others = [...groupBy(told, ({ line }) => line)].map(([line, own]): Reading => {
    const keys = [...new Set(own.flatMap(({ key }) => key ?? []))];
    // A block with an error uses none of its values, so show only the keys.
    const settings = keys.map((key) => (results ? `${key}: ${values.get(key)}` : key)).join(', ');
    const name = settings ? capitalise(results ? settings : `setting: ${settings}`) : ROLES[own[0]?.role ?? 'remark'];
    return { line, name, adds: '', unit: '', why: '', kind: settings ? 'setting' : 'other' };
  });
  return [...items, ...others].sort((a, b) => a.line - b.line);
}

/** Returns a reading as one line, such as `Torch ×6: part of 2 units (10 small items ÷ 5)`. */
export function inFull({ name, adds, unit, why }: Omit<Reading, 'kind'>): string {
  return name + (adds && `: ${adds}`) + (unit && ` ${unit}`) + (why && ` (${why})`);
}
