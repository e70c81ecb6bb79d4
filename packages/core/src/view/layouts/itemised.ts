import { flatMap } from '../../basics/lists.js';
import { formatNumber, sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import type { Wording } from '../../model/display.js';
import type { Result, Row, RowItem } from '../../model/result.js';
import { addUp, sameAs, titled } from '../../words/names.js';
import { figureOf, loadOf, NO_FIGURE, row, tableClasses, unitHeading } from '../cells.js';
import { comparisonTable } from '../comparison.js';
import { byCount } from '../counts.js';
import { listed, statusParts } from '../notes.js';
import type { TablePart } from '../parts.js';
import { adviceParts } from '../party-advice.js';
import { type Drawing, loadTitle, type Scored, underEach } from './layout.js';
import { party } from './party.js';

/** One row of the table: all that is said of one item, or of all the coins. */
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
  };
}

/** The packs whose parts have rows in place of their own. */
function packsIn({ rows, free, uncounted }: Result): string[] {
  const items = [...flatMap(rows, (each) => each.items), ...free, ...uncounted];
  const names = new Set(items.map(({ name }) => name));
  return flatMap(items, ({ pack }) => (pack && !names.has(pack) ? [titled(pack)] : []));
}

/** A row for each item, and one more where several are pooled and rounded. */
function itemisedTable(result: Result, wording: Wording): TablePart {
  const { unit, total, capacity } = result;
  const lines = new Map<string, Line>();
  const order: Array<Line | Cells> = [];
  const add = (item: RowItem, side: keyof Line, key = lineOf(item)): void => {
    const line = lines.get(key) ?? { own: [], surcharges: [] };
    if (!lines.has(key)) order.push(line);
    lines.set(key, line);
    line[side].push(item);
  };
  for (const group of byCount(result, wording)) {
    for (const each of group.rows) {
      const { items, isPooled } = settle(each);
      for (const item of items) add(item, each.surcharge ? 'surcharges' : 'own');
      if (isPooled && each.amount !== 0)
        order.push([...subtotal(each), figureOf(each.amount, unit, wording, each.surcharge), 'encumbrance-subtotal']);
    }
    if (!group.subtotal) continue;
    order.push([group.subtotal[0], '', group.subtotal[1], COUNT]);
    // An item in the next count has a line of its own there.
    lines.clear();
  }
  for (const item of result.free) add(item, 'own');
  for (const item of result.uncounted) add(item, 'own', `${item.why}\n${lineOf(item)}`);

  const body = order.map((line) => (Array.isArray(line) ? line : cellsOf(line, unit, wording)));
  const hasWorking = body.some(([, how]) => how !== '');
  const columns = <T>(item: T, how: T, amount: T): T[] => (hasWorking ? [item, how, amount] : [item, amount]);
  return {
    type: 'table',
    classes: tableClasses(result, 'itemised'),
    align: columns('left', 'left', 'right'),
    rows: [
      row(columns('Item', 'Counted as', unitHeading(unit, wording))),
      ...body.map(([item, how, amount, className]) => row(columns(item, how, amount), className, className === COUNT)),
      row(columns('Total', '', loadOf(total, capacity, unit, wording)), 'encumbrance-total', true),
    ],
  };
}

/** A row's items, with amounts that add up to its own. If they cannot have them, the row is pooled. */
function settle({ items, amount, detail }: Row): { items: RowItem[]; isPooled: boolean } {
  const [first] = items;
  if (sum(items, (item) => item.amount ?? 0) === amount && (amount !== 0 || first?.kind !== 'coin'))
    return { items, isPooled: false };
  const isPooled = !first || items.some((item) => lineOf(item) !== lineOf(first));
  if (isPooled) return { items: items.map((item) => ({ ...item, amount: null })), isPooled };
  const why = detail.replace(first.kind === 'coin' && items.length === 1 ? `${first.name} ÷` : '÷', '÷');
  return {
    items: items.map((item, index) => ({ ...item, amount: index === 0 ? amount : 0, each: undefined, why })),
    isPooled,
  };
}

/** `29 small items` and `÷ 5, rounded down`, so that the count is not said twice. */
function subtotal({ label, detail }: Row): [string, string] {
  const [count = '', division] = detail.split(/ (?=÷)/, 2);
  return division && label.startsWith(count) ? [count, detail.slice(count.length + 1)] : [label, detail];
}

function cellsOf({ own, surcharges }: Line, unit: Result['unit'], wording: Wording): Cells {
  const named = own.length > 0 ? own : surcharges;
  const { item, readAs, kind } = named[0] as RowItem;
  const amountOf = (items: readonly RowItem[]): number => sum(items, ({ amount }) => amount ?? 0);
  const ways = [...groupBy(own, ({ why, each }) => `${why} ${each}`).values()];
  const isBare = ways.length === 1 && surcharges.length === 0;

  const way = (same: RowItem[]): string => {
    const { why, each, bag = 1, amount } = same[0] as RowItem;
    const quantity = sum(same, (part) => part.quantity);
    const isOne = quantity === bag;
    const piece = each && (!isOne || amount === null || ways.length > 1) ? wording.amount(each * bag, unit) : '';
    // `Longsword` needs no “weapon” beside it.
    const reason = why === kind && isBare && item !== null ? '' : why;
    const text = [reason, piece && (isOne ? piece : `${piece} ${bag > 1 ? 'a bag' : 'each'}`)]
      .filter(Boolean)
      .join(', ');
    if (ways.length > 1) return `${text} (×${formatNumber(quantity / bag)})`.trimStart();
    const base = amountOf(same);
    return surcharges.length > 0 && base !== 0 && !piece
      ? `${text} ${figureOf(base, unit, wording)}`.trimStart()
      : text;
  };
  const extras = [...groupBy(surcharges, ({ why }) => why)].map(([why, same]) =>
    amountOf(same) === 0 ? why : `${why} ${figureOf(amountOf(same), unit, wording, true)}`.trimStart(),
  );
  const reading = readAs && (item === null ? 'unknown item' : `as ${readAs}`);
  const how = [reading, ways.map(way).join('; '), ...extras].filter(Boolean).join(', ');
  const amount = amountOf([...own, ...surcharges]);
  const isSurcharge = own.every((part) => part.amount === null);
  return [addUp(named).join(', '), how, amount === 0 ? NO_FIGURE : figureOf(amount, unit, wording, isSurcharge)];
}
