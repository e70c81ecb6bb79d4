import { flatMap } from '../../basics/lists.js';
import { countsPounds, type Wording } from '../../model/display.js';
import type { Result, RowItem } from '../../model/result.js';
import { statusTable } from '../../systems/kit/index.js';
import { titled } from '../../words/names.js';
import {
  amountText,
  BLANK,
  figureOf,
  limitShown,
  roundedTotal,
  row,
  tableClasses,
  thingFigure,
  unitHeading,
} from '../cells.js';
import { byCount, type CountGroup } from '../counts.js';
import type { Part, TablePart, TableRow } from '../parts.js';
import { adviceOf, type Drawing, type Scored, underEach } from './layout.js';
import { party } from './party.js';
import { ruleParts } from './rules.js';
import { placeTables } from './sheet-places.js';

/** A rule that allows more than this many units, or that counts weight, does not give each unit a line. */
const MOST_LINES = 60;
/** A sheet with no line for each unit has at least this many lines, with `SPARE_LINES` empty ones after the gear. */
const USUAL_LINES = 42;
const SPARE_LINES = 6;
/** The Homebrewery cannot break a table across columns, so keep each to half a column. */
const LINES_A_TABLE = 21;

/** An equipment sheet to write on. */
export function sheet(block: Scored): Drawing {
  const { name, results, wording } = block;
  if (results[0].party) return party(block);
  const parts = underEach(results, (result) => [
    standing(name, result, wording),
    ...(result.places?.some(({ slots }) => slots) ? placeTables(result, wording) : itemTables(result, wording)),
    ...(result.capacity === null ? ruleParts(result) : [statuses(result, wording)]),
  ]);
  return {
    title: results.length > 1 ? 'Equipment sheet' : `Equipment sheet: ${results[0].systemName}`,
    parts: [...parts, ...adviceOf(block)],
  };
}

function standing(name: string | null, result: Result, wording: Wording): TablePart {
  const { unit, statusLabel, rows, free } = result;
  const capacity = limitShown(result);
  const isBlank = rows.length + free.length === 0;
  const cells = [
    name,
    !isBlank && amountText(roundedTotal(result, wording), unit, wording),
    capacity !== null && amountText(capacity, unit, wording),
    !isBlank && statusLabel,
  ];
  return {
    type: 'table',
    classes: tableClasses(result, 'sheet-head'),
    align: ['left', 'left', 'left', 'left'],
    rows: [row(['Name', 'Load', 'Capacity', 'Status']), row(cells.map((cell) => cell || BLANK))],
  };
}

/** For a system with no places to draw: a section for each count, with its gear and then empty lines. */
function itemTables(result: Result, wording: Wording): Part[] {
  const { free, unit } = result;
  const groups = byCount(result, wording);
  return flatMap(groups.entries(), ([index, group]) => {
    const lines = flatMap(group.rows, ({ label, amount, items }) => gearLines(label, amount, items, unit, wording));
    const isLast = index === groups.length - 1;
    if (isLast && free.length > 0) lines.push(...gearLines('Free', null, free, unit, wording));
    const empty = emptyLines(group, lines.length, groups.length, result);
    if (lines.length > 0 && empty > 0) lines.push(...gearLines('Found since', null, [], unit, wording));
    lines.push(...Array.from({ length: empty }, () => row([BLANK, ''])));
    const title = group.subtotal && (result.rows.length > 0 ? group.subtotal.join(': ') : group.subtotal[0]);
    const size = Math.ceil(lines.length / Math.ceil(lines.length / LINES_A_TABLE));
    // If a cut falls just after a subheading, move the subheading to the next table with its gear.
    const cut = (piece: number): number =>
      piece * size - Number(piece * size < lines.length && lines[piece * size - 1]?.cells[0]?.strong === true);
    return Array.from(
      { length: Math.ceil(lines.length / size) },
      (_, piece): TablePart => ({
        type: 'table',
        classes: tableClasses(result, 'sheet'),
        align: ['left', 'right'],
        rows: [row([title ?? 'Item', unitHeading(unit, wording)]), ...lines.slice(cut(piece), cut(piece + 1))],
      }),
    );
  });
}

function gearLines(
  label: string,
  amount: number | null,
  items: readonly RowItem[],
  unit: Result['unit'],
  wording: Wording,
): TableRow[] {
  // Do not list a container under the heading that already names it, or repeat the row's load for its only item.
  const own = items.filter((item) => item.name.toLowerCase() !== label.toLowerCase());
  const figure = (item: RowItem): string =>
    items.length > 1 && item.amount !== null ? thingFigure(item.amount, unit, wording) : '';
  return [
    row([titled(label), amount === null ? '' : figureOf(amount, unit, wording)], 'encumbrance-subheading', true),
    ...own.map((item) => row([titled(item.name), figure(item)])),
  ];
}

/** One line for each slot that a count still has room for, up to the highest limit of any status. */
function emptyLines({ id, load }: CountGroup, used: number, sections: number, result: Result): number {
  const { thresholds, sampleThresholds = thresholds, unit } = result;
  const ofCount = sampleThresholds.flatMap(({ countLimits = [] }) => countLimits.filter(({ count }) => count === id));
  const most = Math.max(0, ...(ofCount.length > 0 ? ofCount : sampleThresholds).map(({ limit = 0 }) => limit));
  if (countsPounds(unit) || most === 0 || most > MOST_LINES)
    return Math.max(SPARE_LINES, Math.ceil(USUAL_LINES / sections) - used);
  return Math.max(0, Math.ceil(most - load));
}

/** Lists every status, so that the sheet stays useful as the load changes. The present one is in bold. */
function statuses(result: Result, wording: Wording): TablePart {
  const { thresholds, status, effects, unit, rows, free } = result;
  const now = rows.length + free.length > 0 ? thresholds.findIndex(({ id }) => id === status) : -1;
  const [header = [], ...body] = statusTable(
    thresholds.map((each, index) => (index === now ? { ...each, effects } : each)),
    (limit) => wording.figure(Math.floor(limit * 100) / 100, unit),
    result.countLabels,
  );
  return {
    type: 'table',
    classes: tableClasses(result, 'sheet-statuses'),
    align: header.map(() => 'left'),
    rows: [
      row(header),
      ...body.map((cells, index) => row(cells, index === now ? 'encumbrance-present' : undefined, index === now)),
    ],
  };
}
