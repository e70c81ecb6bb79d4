import { capitalise } from '../basics/text.js';
import type { Wording } from '../model/display.js';
import type { Result } from '../model/result.js';
import { amountText, figureOf, limitShown, NO_FIGURE, roundedTotal, row } from './cells.js';
import type { TablePart } from './parts.js';

/**
 * Returns a table with a row for each system. The figures go last, since on the Homebrewery they would touch any column
 * after them.
 */
export function comparisonTable(results: readonly Result[], wording: Wording): TablePart {
  const hasStatus = results.some(({ status }) => status !== null);
  const columns = <T>(system: T, status: T, load: T): T[] => (hasStatus ? [system, status, load] : [system, load]);
  const rows = results.map((result) => {
    const { system, systemName, unit } = result;
    const capacity = limitShown(result);
    const total = roundedTotal(result, wording);
    const before = capacity === null ? '' : `${figureOf(total, unit, wording)} / `;
    return row(
      columns(systemName, statusOf(result), before + amountText(capacity ?? total, unit, wording)),
      `encumbrance-system-${system}`,
    );
  });
  return {
    type: 'table',
    classes: ['encumbrance-table', 'encumbrance-comparison'],
    align: columns('left', 'left', 'right'),
    rows: [row(columns('System', 'Status', 'Load')), ...rows],
  };
}

/** The status and its main effect. The effect is left out for a status that does not slow, or that stops all movement. */
function statusOf({ status, statusLabel, thresholds, effects: [effect] }: Result): string {
  const index = thresholds.findIndex(({ id }) => id === status);
  const { slows, speed } = thresholds[index] ?? {};
  const isPlain = index === 0 || slows === false || (index === thresholds.length - 1 && speed === 0);
  return statusLabel === null ? NO_FIGURE : effect && !isPlain ? `${statusLabel}. ${capitalise(effect)}` : statusLabel;
}
