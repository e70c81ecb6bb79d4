import { capitalise } from '../basics/text.js';
import type { Wording } from '../model/display.js';
import type { Result } from '../model/result.js';
import { figureOf, NO_FIGURE, row } from './cells.js';
import type { TablePart } from './parts.js';

/** Three columns fit a brew's, and with the figures last none touches the next. */
export function comparisonTable(results: readonly Result[], wording: Wording): TablePart {
  const hasStatus = results.some(({ status }) => status !== null);
  const columns = <T>(system: T, status: T, load: T): T[] => (hasStatus ? [system, status, load] : [system, load]);
  const rows = results.map((result) => {
    const { system, systemName, total, capacity, unit } = result;
    const before = capacity === null ? '' : `${figureOf(total, unit, wording)} / `;
    return row(
      columns(systemName, statusOf(result), before + wording.amount(capacity ?? total, unit)),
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

/** The status, with its main effect unless the label says as much: the lightest, and one that stops a character. */
function statusOf({ status, statusLabel, thresholds, effects: [effect] }: Result): string {
  const index = thresholds.findIndex(({ id }) => id === status);
  const { slows, speed } = thresholds[index] ?? {};
  const isPlain = index === 0 || slows === false || (index === thresholds.length - 1 && speed === 0);
  return statusLabel === null ? NO_FIGURE : effect && !isPlain ? `${statusLabel}. ${capitalise(effect)}` : statusLabel;
}
