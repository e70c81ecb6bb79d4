import { flatMap } from '../../basics/lists.js';
import { sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import type { Wording } from '../../model/display.js';
import type { Result, Row, RowItem } from '../../model/result.js';
import { addUp, nameOf, sameAs, titled } from '../../words/names.js';
import { figureOf, NO_FIGURE, row, tableClasses, thingFigure, totalCell, unitHeading } from '../cells.js';
import { comparisonTable } from '../comparison.js';
import { byCount } from '../counts.js';
import { listed, statusParts } from '../notes.js';
import type { TablePart, TableRow } from '../parts.js';
import { adviceOf, type Drawing, loadTitle, type Scored } from './layout.js';
import { party } from './party.js';

/** The default: a short table, or a row for each system where several are compared. */
export function summary(block: Scored): Drawing {
  const { results, wording, display } = block;
  const [first] = results;
  if (first.party) return party(block);
  const title = loadTitle(block);
  const advice = adviceOf(block);
  if (results.length > 1) return { title, parts: [comparisonTable(results, wording), ...advice] };
  const undrawn = first.omitsFree ? first.rows.filter(costsNothing).map(({ label }) => label) : [];
  return {
    title,
    parts: [summaryTable(first, wording), ...statusParts(first, display.footnotes !== 'none'), ...advice],
    working: [listed(`Taking no ${first.unit.many}`, undrawn)],
  };
}

/** Whether a row costs nothing. Surcharges that cancel out do not count as that, or they would seem to be forgotten. */
function costsNothing({ amount, surcharge, items }: Row): boolean {
  return amount === 0 && !(surcharge && items.some((item) => item.amount));
}

/** A row for each kind of load, and a last one for whatever costs nothing. */
function summaryTable(result: Result, wording: Wording): TablePart {
  const { unit } = result;
  const groups = byCount(result, wording).map(({ rows, subtotal }) => ({
    subtotal,
    rows: addUpRows(rows).filter((each) => !costsNothing(each)),
  }));
  const wholePacks = packsInOneRow(flatMap(groups, ({ rows }) => rows));
  const drawn = (each: Row): TableRow => {
    const isOneThing = !each.surcharge && each.items.length === 1 && each.items[0]?.quantity === 1;
    const figure = isOneThing
      ? thingFigure(each.amount, unit, wording)
      : figureOf(each.amount, unit, wording, each.surcharge);
    return row([rowLabel(each, wholePacks), figure]);
  };
  return {
    type: 'table',
    classes: tableClasses(result, 'summary'),
    align: ['left', 'right'],
    rows: [
      row(['Items', unitHeading(unit, wording)]),
      ...flatMap(groups, ({ rows, subtotal }) => [
        ...(subtotal ? [row(subtotal, 'encumbrance-count', true)] : []),
        ...rows.map(drawn),
      ]),
      ...freeRow(result),
      row(['Total', totalCell(result, wording)], 'encumbrance-total', true),
    ],
  };
}

function freeRow({ rows, free, omitsFree }: Result): TableRow[] {
  const items = [...flatMap(rows, (each) => (each.amount === 0 && !each.surcharge ? each.items : [])), ...free];
  if (omitsFree || items.length === 0) return [];
  return [row([`Free (${addUp(items).join(', ')})`, NO_FIGURE], 'encumbrance-free')];
}

/** The item that a row is named after, such as a container or something with a stated cost. */
function namesake({ label, items: [first] }: Row): RowItem | undefined {
  return first?.name === label ? first : undefined;
}

/** A row's label with the items in it, as in `Weapons (Longsword, Daggers ×2)`. */
function rowLabel(each: Row, wholePacks: ReadonlySet<string | undefined>): string {
  const first = namesake(each);
  const kinds = groupBy(each.items, (item) => first !== undefined && sameAs(item) === sameAs(first));
  const own = kinds.get(true);
  const label = own ? nameOf(own) : each.items[0]?.pack === each.label ? titled(each.label) : each.label;
  if (!each.named) return label;
  const byPack = groupBy(kinds.get(false) ?? [], ({ pack }) => (wholePacks.has(pack) ? pack : undefined));
  const names = flatMap(byPack, ([pack, parts]) => (pack ? [titled(pack)] : addUp(parts))).join(', ');
  return names === '' || names.toLowerCase() === label.toLowerCase() ? label : `${label} (${names})`;
}

/** Merges rows that are named after the same item, such as two for `Large sack`. */
function addUpRows(rows: readonly Row[]): Row[] {
  const same = groupBy(rows, (each) => {
    const first = namesake(each);
    return first ? `${each.id} ${sameAs(first)}` : each;
  });
  return [...same.values()].map((group) => {
    const first = group[0] as Row;
    if (group.length === 1) return first;
    return { ...first, amount: sum(group, ({ amount }) => amount), items: flatMap(group, ({ items }) => items) };
  });
}

/** Returns the packs whose contents are all in one row, so that the pack's name can be shown in place of them. */
function packsInOneRow(rows: readonly Row[]): Set<string | undefined> {
  const packs = flatMap(rows, ({ named, items }) => (named ? [...new Set(items.map(({ pack }) => pack))] : []));
  return new Set(packs.filter((pack) => pack && packs.indexOf(pack) === packs.lastIndexOf(pack)));
}
