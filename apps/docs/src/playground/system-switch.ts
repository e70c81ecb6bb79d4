import type { ChangeSpec, Text } from '@codemirror/state';
import { builtInSystems, calculateBlocks, type Result } from '@encumbrance/core';
import { readFrontMatter } from '@encumbrance/document';
import { element, find } from '../dom.ts';
import { spanOf } from '../editor/places.ts';
import { capacityUnits, unitToKeep } from './capacity-units.ts';
import { settingLine } from './setting-line.ts';
import type { Workings } from './workings.ts';

/** The systems that the list defines for itself. */
function ownSystems(text: Text, { sources, annotations }: Workings): Result[] {
  const definers = sources.filter((_, index) => annotations[index]?.some(({ role }) => role === 'definition'));
  const comparison = calculateBlocks([...definers, { text: 'system: all' }], {}, readFrontMatter(text.toString())).at(
    -1,
  );
  return comparison?.results?.filter(({ system }) => !builtInSystems.some(({ id }) => id === system)) ?? [];
}

/** The switch's value for each block. A block with an error has no results, so its `system` line is used as typed. */
export function chosenSystems(text: Text, { blocks, annotations }: Workings, ownCount: number): string[] {
  return blocks.flatMap(({ results }, index) => {
    if (results?.length === builtInSystems.length + ownCount) return 'all';
    if (results) return results.map(({ system }) => system).join() || [];
    const value = annotations[index]?.findLast(({ key }) => key === 'system')?.value;
    const span = value && spanOf(text, value);
    return span ? text.sliceString(span.from, span.to).toLowerCase() : [];
  });
}

/**
 * Draws the system switch. It lists the built-in systems, then the list's own, and marks the one that all the blocks
 * use.
 */
export function drawSwitch(group: HTMLElement, text: Text, workings: Workings): void {
  const own = ownSystems(text, workings);
  const names = JSON.stringify(own.map(({ system, systemName }) => [system, systemName]));
  // Rebuild the controls only if they have changed, since one of them may have the focus.
  if (group.dataset.own !== names) {
    group.dataset.own = names;
    for (const label of group.querySelectorAll('.own')) label.remove();
    const labels = own.map(({ system: value, systemName }) =>
      element(
        'label',
        'own',
        Object.assign(element('input', ''), { type: 'radio', name: 'system', value }),
        systemName,
      ),
    );
    find(group, 'label:last-child').before(...labels);
  }
  const choices = chosenSystems(text, workings, own.length);
  for (const input of group.querySelectorAll('input')) {
    input.checked = choices.length > 0 && choices.every((choice) => choice === input.value);
  }
}

/**
 * Returns the edits that set every block's system. The text itself is changed, so that a copy or a share link has the
 * same system.
 */
export function systemChanges(text: Text, { sources, blocks, annotations }: Workings, system: string): ChangeSpec[] {
  return sources.flatMap((source, index): ChangeSpec[] => {
    const values = annotations[index]?.flatMap(({ key, value }) => (key === 'system' && value ? value : [])) ?? [];
    const unit = unitToKeep(blocks[index], system);
    const units = unit ? capacityUnits(text, source, annotations[index] ?? [], unit) : [];
    if (values.length > 0) return [...values.map((value) => ({ ...spanOf(text, value), insert: system })), ...units];
    const onlyDefines = blocks[index]?.results?.length === 0;
    return onlyDefines ? [] : [settingLine(text, source, `system: ${system}`), ...units];
  });
}
