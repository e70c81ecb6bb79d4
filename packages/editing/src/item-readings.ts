import {
  byPlace,
  capitalise,
  counted,
  exact,
  formatNumber,
  groupBy,
  type Position,
  type Result,
  type Row,
  type RowItem,
  sum,
  type Wording,
} from '@encumbrance/core';
import type { Reading } from './reading.js';

/** An item's part in a row, or in what is free or not counted. */
interface Share {
  item: RowItem;
  row?: Row;
  isUncounted?: boolean;
}

/** What each item of a list was taken as, and adds, in the order typed. A pack is one item. */
export function itemReadings(result: Result, wording: Wording, unknown: readonly Position[]): Reading[] {
  const { rows, free, uncounted, unit, party } = result;
  const shares: Share[] = [
    ...rows.flatMap((row) => row.items.map((item) => ({ item, row }))),
    ...free.map((item) => ({ item })),
    ...uncounted.map((item) => ({ item, isUncounted: true })),
  ].sort((a, b) => byPlace(a.item, b.item));
  const things = groupBy(shares, ({ item }) => readingKey(item)) as Map<string, [Share, ...Share[]]>;
  // `unknown` has the positions of the items that are not in the catalogue and have no stated weight or cost.
  const onLine = groupBy(shares, ({ item }) => item.line);
  const unlisted = new Set(
    unknown
      .map(({ line, column }) => onLine.get(line)?.findLast(({ item }) => item.column <= column)?.item)
      .flatMap((item) => (item ? readingKey(item) : [])),
  );
  const pools = new Map(rows.map((row) => [row, poolOf(row)]));
  const figure = (amount: number): string => wording.figure(amount, unit);
  const unitOf = (amount: number): string => wording.amount(amount, unit).slice(figure(amount).length).trim();

  return [...things.values()].map((own): Reading => {
    const { line, pack } = own[0].item;
    const name = pack ? capitalise(pack) : nameOf(own, unlisted.has(readingKey(own[0].item)));
    if (party) return { line, name, ...takers(own), unit: '' };
    if (own.every(({ row }) => !row)) return { line, name, ...idleReading(own), unit: '' };
    const pooledIn = [...new Set(own.flatMap(({ row, item }) => (row && item.amount === null ? row : [])))];
    const amountIn = (isShared: boolean): number =>
      sum(pooledIn, (row) => (pools.get(row)?.isShared === isShared ? (pools.get(row)?.amount ?? 0) : 0));
    const alone = sum(own, ({ item }) => item.amount ?? 0) + amountIn(false);
    const shared = amountIn(true);
    const whys = [...(pack ? ['with its contents'] : own.map(({ item }) => item.why)), ...pooledIn.map(sumOf)];
    return {
      line,
      name,
      adds: [(alone !== 0 || shared === 0) && figure(alone), shared !== 0 && `part of ${figure(shared)}`]
        .filter(Boolean)
        .join(' + '),
      unit: unitOf(shared || alone),
      why: [...new Set(whys)].filter(Boolean).join('; '),
      kind: 'item',
    };
  });
}

/** The reading of an item that is in no row, because it is free or is not counted. */
function idleReading(shares: readonly [Share, ...Share[]]): Pick<Reading, 'adds' | 'why' | 'kind'> {
  const adds = shares.every(({ isUncounted }) => isUncounted) ? 'not counted' : 'free';
  const { why } = shares[0].item;
  return { adds, why: why === adds ? '' : why, kind: 'idle' };
}

/** A line of a haul is not part of one total, so its reading says who takes it. */
function takers(shares: readonly Share[]): Pick<Reading, 'adds' | 'why' | 'kind'> {
  const names = [...new Set(shares.flatMap(({ row }) => row?.label ?? []))];
  const why = shares.map(({ item }) => `${item.name} ${item.why}`).join('; ');
  if (names.length === 0) return { adds: 'left', why: '', kind: 'idle' };
  const who = names.length > 1 ? 'shared' : names.join();
  return { adds: shares.every(({ row }) => row) ? who : 'in part', why, kind: 'item' };
}

function readingKey({ line, column, pack, item }: RowItem): string {
  return `${line}:${column} ${pack ?? item}`;
}

/** Returns what a row charges for the items that it counts together, and whether it has more than one such item. */
function poolOf({ amount, items }: Row): { amount: number; isShared: boolean } {
  const rest = exact(amount - sum(items, (item) => item.amount ?? 0));
  // A container's own amount may already include its contents, which leaves nothing for them.
  if (rest === 0) return { amount, isShared: true };
  return {
    amount: rest,
    isShared: new Set(items.filter((item) => item.amount === null).map(readingKey)).size > 1,
  };
}

function sumOf({ label, detail }: Row): string {
  return detail || label;
}

/** Uses the catalogue's name instead of the author's, so that the author can spot a misreading. */
function nameOf(shares: readonly [Share, ...Share[]], isUnknown: boolean): string {
  const { item, name, label = name, kind, bag, readAs, quantity: first } = shares[0].item;
  const quantity = sum(shares, ({ row, item: own }) => (row?.surcharge ? 0 : own.quantity)) || first;
  if (kind === 'coin') return `${formatNumber(quantity)} ${label}`;
  const known = item ?? (readAs && capitalise(readAs));
  const taken = known || (isUnknown && !shares[0].isUncounted ? `Unlisted: ${label}` : label);
  if (bag && quantity % bag === 0) return `${taken}, ${counted(quantity / bag, 'bag')}`;
  return quantity === 1 ? taken : `${taken} ×${formatNumber(quantity)}`;
}
