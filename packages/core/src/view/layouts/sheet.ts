import { flatMap } from '../../basics/lists.js';
import type { Wording } from '../../model/display.js';
import type { Result, RowItem } from '../../model/result.js';
import { statusTable } from '../../systems/kit/index.js';
import { titled } from '../../words/names.js';
import { BLANK, figureOf, roundedUp, row, tableClasses, unitHeading } from '../cells.js';
import { byCount } from '../counts.js';
import type { Part, TablePart, TableRow } from '../parts.js';
import { adviceOf, type Drawing, type Scored, underEach } from './layout.js';
import { party } from './party.js';
import { ruleParts } from './rules.js';
import { hasPlaces, placeParts } from './sheet-places.js';

/** Lines for what is found during play: a few, or as many as make a short list fill the page. */
const SPARE_LINES = 6;
const LEAST_TABLES = 3;
/** A brew does not break a table, so none is longer than half a column. */
const LINES_A_TABLE = 21;

/** An equipment sheet to write on. */
export function sheet(block: Scored): Drawing {
  const { name, results, wording } = block;
  if (results[0].party) return party(block);
  const parts = underEach(results, (result) => [
    standing(name, result, wording),
    ...(hasPlaces(result) ? placeParts(result, wording) : itemTables(result, wording)),
    ...(result.capacity === null ? ruleParts(result) : [statuses(result, wording)]),
  ]);
  return {
    title: results.length > 1 ? 'Equipment sheet' : `Equipment sheet: ${results[0].systemName}`,
    parts: [...parts, ...adviceOf(block)],
    working: results.at(-1)?.omissions ?? [],
  };
}

function standing(name: string | null, result: Result, wording: Wording): TablePart {
  const { total, capacity, unit, statusLabel, rows, free } = result;
  const isBlank = rows.length + free.length === 0;
  const cells = [
    name,
    !isBlank && wording.amount(roundedUp(total, 2), unit),
    capacity !== null && wording.amount(capacity, unit),
    !isBlank && statusLabel,
  ];
  return {
    type: 'table',
    classes: tableClasses(result, 'sheet-head'),
    align: ['left', 'left', 'left', 'left'],
    rows: [row(['Name', 'Load', 'Capacity', 'Status']), row(cells.map((cell) => cell || BLANK))],
  };
}

/** For a system with no places to draw: each row's items, and then empty lines. */
function itemTables(result: Result, wording: Wording): Part[] {
  const { rows, free, unit } = result;
  const figure = (amount: number | null): string =>
    amount === null ? '' : figureOf(Math.round(amount * 100) / 100, unit, wording);
  const group = (label: string, amount: number | null, items: readonly RowItem[]): TableRow[] => [
    row([titled(label), figure(amount)], 'encumbrance-subheading', true),
    // A container is its own row's label, and a lone item has its row's figure.
    ...items
      .filter((item) => item.name.toLowerCase() !== label.toLowerCase())
      .map((item) => row([titled(item.name), items.length > 1 ? figure(item.amount) : ''])),
  ];
  const lines = [
    ...flatMap(rows.length > 0 ? byCount(result, wording) : [], ({ rows: own, subtotal }) => [
      ...flatMap(own, ({ label, amount, items }) => group(label, amount, items)),
      ...(subtotal ? [row(subtotal, 'encumbrance-count', true)] : []),
    ]),
    ...(free.length > 0 ? group('Free', null, free) : []),
  ];
  if (lines.length > 0) lines.push(...group('Found since', null, []));
  const length = Math.max(LEAST_TABLES, Math.ceil((lines.length + SPARE_LINES) / LINES_A_TABLE));
  return Array.from({ length }, (_, index) => ({
    type: 'table',
    classes: tableClasses(result, 'sheet'),
    align: ['left', 'right'],
    rows: [
      row(['Item', unitHeading(unit, wording)]),
      ...Array.from({ length: LINES_A_TABLE }, (_, at) => lines[index * LINES_A_TABLE + at] ?? row([BLANK, ''])),
    ],
  }));
}

/** Every status, so that the sheet serves as the load changes. The present one has the result's own effects. */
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
