import { flatMap } from '../../basics/lists.js';
import { sum } from '../../basics/numbers.js';
import { firstFew, groupBy } from '../../basics/text.js';
import { countsPounds, type Wording } from '../../model/display.js';
import type { Result, Row } from '../../model/result.js';
import { addUp, nameOf, sameAs, titled } from '../../words/names.js';
import { figureOf, loadOf, row, tableClasses, unitHeading } from '../cells.js';
import { comparisonTable } from '../comparison.js';
import { byCount } from '../counts.js';
import { listed, statusParts } from '../notes.js';
import type { TablePart } from '../parts.js';
import { adviceOf, type Drawing, loadTitle, type Scored } from './layout.js';
import { party } from './party.js';

const MOST_NAMES = 10;

/** The row that names a pack, and how much of the pack that row has. */
interface Home {
  row: Row;
  share: number;
  isSplit: boolean;
}

/** The default: a short table, or a row for each system where several are compared. */
export function summary(block: Scored): Drawing {
  const { results, wording, display } = block;
  const [first] = results;
  if (first.party) return party(block);
  const title = loadTitle(block);
  const omissions = results.at(-1)?.omissions ?? [];
  const advice = adviceOf(block);
  if (results.length > 1) return { title, parts: [comparisonTable(results, wording), ...advice], working: omissions };
  const { table, free } = summaryTable(first, wording);
  const lead = countsPounds(first.unit) ? 'Weighing nothing' : `Taking no ${first.unit.many}`;
  return {
    title,
    parts: [table, ...statusParts(first, display.footnotes !== 'none'), ...advice],
    working: [listed(lead, free), ...omissions],
  };
}

/** A row for each kind of load. What costs nothing gets no row, and is named in `free` for the note below. */
function summaryTable(result: Result, wording: Wording): { table: TablePart; free: string[] } {
  const { unit, total, capacity } = result;
  const groups = byCount(result, wording).map((group) => ({ ...group, rows: addUpRows(group.rows) }));
  const rows = flatMap(groups, (group) => group.rows);
  const homes = packHomes(rows);
  const labelOf = (each: Row): string => {
    const { named, items } = each;
    const first = items[0];
    // A container, or an item with a stated cost, is its own row's label.
    const key = first?.name === each.label ? sameAs(first) : undefined;
    const own = key === undefined ? [] : items.filter((item) => sameAs(item) === key);
    const label = own.length > 0 ? nameOf(own) : first?.pack === each.label ? titled(each.label) : each.label;
    if (!named) return label;
    const others = key === undefined ? items : items.filter((item) => sameAs(item) !== key);
    const listed = groupBy(others, ({ pack }) => (pack && homes.get(pack)?.row === each ? pack : ''));
    const names = flatMap(listed, ([pack, parts]) =>
      pack ? [homes.get(pack)?.isSplit ? `Part of ${pack}` : titled(pack)] : addUp(parts),
    );
    const text = firstFew(names, MOST_NAMES);
    return text === '' || text.toLowerCase() === label.toLowerCase() ? label : `${label} (${text})`;
  };
  return {
    table: {
      type: 'table',
      classes: tableClasses(result, 'summary'),
      align: ['left', 'right'],
      rows: [
        row(['Items', unitHeading(unit, wording)]),
        ...flatMap(groups, ({ rows: own, subtotal }) => [
          ...own
            // Surcharges that cancel out keep their row, or they would seem to be forgotten.
            .filter(({ amount, surcharge, items }) => amount !== 0 || (surcharge && items.some((item) => item.amount)))
            .map((each) => row([labelOf(each), figureOf(each.amount, unit, wording, each.surcharge)])),
          ...(subtotal ? [row(subtotal, 'encumbrance-count', true)] : []),
        ]),
        row(['Total', loadOf(total, capacity, unit, wording)], 'encumbrance-total', true),
      ],
    },
    free: rows.filter(({ amount, surcharge }) => amount === 0 && !surcharge).map(labelOf),
  };
}

/** Two lines that each say `Large sack` are one row. */
function addUpRows(rows: readonly Row[]): Row[] {
  const same = groupBy(rows, (each) => {
    const first = each.items[0];
    return first?.name === each.label ? `${each.id} ${sameAs(first)}` : each;
  });
  return [...same.values()].map((group) => {
    const first = group[0] as Row;
    if (group.length === 1) return first;
    return { ...first, amount: sum(group, ({ amount }) => amount), items: flatMap(group, ({ items }) => items) };
  });
}

/** A pack is named once, in the row that has most of it. Its parts in other rows go by their own names. */
function packHomes(rows: readonly Row[]): Map<string, Home> {
  const homes = new Map<string, Home>();
  for (const each of rows.filter(({ named, items }) => named && items.some(({ pack }) => pack))) {
    for (const [pack, parts] of groupBy(each.items, (item) => item.pack)) {
      if (pack === undefined) continue;
      const share = sum(parts, ({ amount }) => amount ?? 0);
      const other = homes.get(pack);
      homes.set(pack, { ...(other && other.share >= share ? other : { row: each, share }), isSplit: !!other });
    }
  }
  return homes;
}
