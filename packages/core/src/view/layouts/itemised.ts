import { flatMap } from '../../basics/lists.js';
import { formatNumber, sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import { countsPounds, type Wording } from '../../model/display.js';
import type { Result, Row, RowItem } from '../../model/result.js';
import { asFraction } from '../../words/loads.js';
import { addUp, sameAs, titled } from '../../words/names.js';
import { figureOf, NO_FIGURE, row, tableClasses, thingFigure, totalCell, unitHeading } from '../cells.js';
import { comparisonTable } from '../comparison.js';
import { byCount } from '../counts.js';
import { listed, statusParts } from '../notes.js';
import type { TablePart } from '../parts.js';
import { adviceParts } from '../party-advice.js';
import { type Drawing, loadTitle, type Scored, underEach } from './layout.js';
import { party } from './party.js';

/** One row of the table. It gathers every mention of one item, or all the coins. */
interface Line {
  own: RowItem[];
  surcharges: RowItem[];
}

type Cells = [item: string, how: string, amount: string, className?: string];

const COUNT = 'encumbrance-count';

const lineOf = (item: RowItem): string => (item.kind === 'coin' ? '' : sameAs(item));

/** Every item, with how it was counted. */
export function itemised(block: Scored): Drawing {
  const { results, wording, display } = block;
  if (results[0].party) return party(block);
  const isCompared = results.length > 1;
  const tables = underEach(results, (result) => [
    itemisedTable(result, wording),
    ...statusParts(result, display.footnotes !== 'none'),
    ...(result.advice ? adviceParts(result, wording, isCompared) : []),
  ]);
  return {
    title: loadTitle(block),
    parts: [...(isCompared ? [comparisonTable(results, wording)] : []), ...tables],
    working: [listed('Unpacked', [...new Set(flatMap(results, packsIn))], ', ')],
    tells: 'omissions',
  };
}

/** The names of the packs that are shown as their separate contents. */
function packsIn({ rows, free, uncounted }: Result): string[] {
  const items = [...flatMap(rows, (each) => each.items), ...free, ...uncounted];
  const names = new Set(items.map(({ name }) => name));
  return flatMap(items, ({ pack }) => (pack && !names.has(pack) ? [titled(pack)] : []));
}

function itemisedTable(result: Result, wording: Wording): TablePart {
  const { unit } = result;
  const body = linesOf(result, wording).map((line) => (Array.isArray(line) ? line : cellsOf(line, unit, wording)));
  const hasWorking = body.some(([, how]) => how !== '');
  const columns = <T>(item: T, how: T, amount: T): T[] => (hasWorking ? [item, how, amount] : [item, amount]);
  const total = totalCell(result, wording);
  return {
    type: 'table',
    classes: tableClasses(result, 'itemised'),
    align: columns('left', 'left', 'right'),
    rows: [
      row(columns('Item', 'Counted as', unitHeading(unit, wording))),
      ...body.map(([item, how, amount, className]) => row(columns(item, how, amount), className, className === COUNT)),
      row(columns('Total', '', total), 'encumbrance-total', true),
    ],
  };
}

/** A line for each item, a heading for each count, and a subtotal wherever several items are pooled and rounded. */
function linesOf(result: Result, wording: Wording): Array<Line | Cells> {
  const lines = new Map<string, Line>();
  const order: Array<Line | Cells> = [];
  const add = (item: RowItem, side: keyof Line, key = lineOf(item)): void => {
    const line = lines.get(key) ?? { own: [], surcharges: [] };
    if (!lines.has(key)) order.push(line);
    lines.set(key, line);
    line[side].push(item);
  };
  const addRow = (each: Row): void => {
    const { items, isPooled } = settle(each);
    for (const item of items) add(item, each.surcharge ? 'surcharges' : 'own');
    if (!isPooled || each.amount === 0) return;
    order.push([
      ...subtotal(each),
      figureOf(each.amount, result.unit, wording, each.surcharge),
      'encumbrance-subtotal',
    ]);
  };
  for (const { rows, subtotal: heading } of byCount(result, wording)) {
    if (heading) order.push([heading[0], '', heading[1], COUNT]);
    rows.forEach(addRow);
    // An item that is also in the next count gets a new line there.
    if (heading) lines.clear();
  }
  for (const item of result.free) add(item, 'own');
  for (const item of result.uncounted) add(item, 'own', `${item.why}\n${lineOf(item)}`);
  return order;
}

/** Gives a row's items amounts that add up to the row's own. If that cannot be done, the row is pooled. */
function settle({ items, amount, detail, division }: Row): { items: RowItem[]; isPooled: boolean } {
  const [first] = items;
  if (sum(items, (item) => item.amount ?? 0) === amount && (amount !== 0 || first?.kind !== 'coin'))
    return { items, isPooled: false };
  const isPooled = !first || items.some((item) => lineOf(item) !== lineOf(first));
  if (isPooled) return { items: items.map((item) => ({ ...item, amount: null })), isPooled };
  // If the item's name is already `456 gp`, show only the division and do not repeat the amount.
  const why = items.length === 1 && division?.of === first.name ? division.by : detail;
  return {
    items: items.map((item, index) => ({ ...item, amount: index === 0 ? amount : 0, each: undefined, why })),
    isPooled,
  };
}

/**
 * Returns a subtotal's label and working, such as `29 small items` and `÷ 5, rounded down`, with the count only once.
 */
function subtotal({ label, detail, division }: Row): [string, string] {
  return division && label.startsWith(division.of) ? [division.of, division.by] : [label, detail];
}

function totalOf(items: readonly RowItem[]): number {
  return sum(items, ({ amount }) => amount ?? 0);
}

function cellsOf(line: Line, unit: Result['unit'], wording: Wording): Cells {
  const { own, surcharges } = line;
  const named = own.length > 0 ? own : surcharges;
  const { item, readAs, quantity } = named[0] as RowItem;
  const extras = [...groupBy(surcharges, ({ why }) => why)].map(([why, same]) =>
    totalOf(same) === 0 ? why : `${why} ${figureOf(totalOf(same), unit, wording, true)}`.trimStart(),
  );
  const reading = readAs && (item === null ? 'unknown item' : `as ${readAs}`);
  const how = [reading, waysCounted(line, unit, wording).join('; '), ...extras].filter(Boolean).join(', ');
  const amount = totalOf([...own, ...surcharges]);
  const isSurcharge = own.every((part) => part.amount === null);
  const isOneThing = !isSurcharge && own.length === 1 && quantity === 1;
  const figure = isOneThing ? thingFigure(amount, unit, wording) : figureOf(amount, unit, wording, isSurcharge);
  // The second column already gives a rope's length.
  return [
    addUp(named.map((each) => ({ ...each, length: undefined }))).join(', '),
    how,
    amount === 0 ? NO_FIGURE : figure,
  ];
}

/** How a line's pieces were counted. There are several ways if, say, one dagger is at hand and two are stored. */
function waysCounted({ own, surcharges }: Line, unit: Result['unit'], wording: Wording): string[] {
  const ways = [...groupBy(own, ({ why, each }) => `${why} ${each}`).values()];
  const isBare = ways.length === 1 && surcharges.length === 0;
  return ways.map((same) => {
    const { why, bag = 1, kind, item } = same[0] as RowItem;
    const piece = costOfOne(same, ways.length > 1, unit, wording);
    // Leave out a reason that only names a known item's kind, such as “weapon” for a longsword.
    const reason = why === kind && isBare && item !== null ? '' : why;
    const text = [reason, piece].filter(Boolean).join(', ');
    if (ways.length > 1) return `${text} (×${formatNumber(sum(same, (part) => part.quantity) / bag)})`.trimStart();
    const showsBase = surcharges.length > 0 && totalOf(same) !== 0 && !piece;
    return showsBase ? `${text} ${figureOf(totalOf(same), unit, wording)}`.trimStart() : text;
  });
}

/** Describes one piece's cost, as in `2 lb each`. Empty for a single piece whose cost is already in the last column. */
function costOfOne(same: readonly RowItem[], isOneOfSeveral: boolean, unit: Result['unit'], wording: Wording): string {
  const { each, bag = 1, amount } = same[0] as RowItem;
  const isOne = sum(same, ({ quantity }) => quantity) === bag;
  if (!each || (isOne && amount !== null && !isOneOfSeveral)) return '';
  const fraction = countsPounds(unit) ? undefined : asFraction(each * bag);
  // Round to four places, since one arrow of a 4 lb dozen weighs a third of a pound.
  const cost = fraction ? `${fraction} ${unit.one}` : wording.amount(Number((each * bag).toFixed(4)), unit);
  return isOne ? cost : `${cost} ${bag > 1 ? 'a bag' : 'each'}`;
}
