import { amountOf } from '../../score/measure.js';
import { type Entry, exact, groupBy, type RowInput, sum } from '../../systems/kit/index.js';

/** How much can still be discounted from an entry's own cost, or from a row that pools several entries. */
interface Purse {
  left: number;
}

/** Limits each discount to what its entries cost in the other rows, so that no item costs less than 0. */
export function withinCost(rows: readonly RowInput[], discounts: ReadonlySet<RowInput>): RowInput[] {
  const paid = rows
    .filter((row) => !row.free && !discounts.has(row))
    .flatMap((row) => {
      const pool = { left: amountOf(row) };
      const isPooled = sum(row.shares, ({ amount }) => amount ?? 0) !== pool.left;
      return row.shares.map(({ entry, amount = 0 }) => ({
        entry,
        isPooled,
        purse: isPooled ? pool : { left: amount },
      }));
    });
  const purses = new Map<Entry, Purse[]>();
  for (const [entry, parts] of groupBy(paid, ({ entry }) => entry)) {
    // The base may have a discount of its own, so an entry's own amounts are added up first.
    const own = { left: sum(parts, ({ isPooled, purse }) => (isPooled ? 0 : purse.left)) };
    purses.set(entry, [own, ...parts.filter(({ isPooled }) => isPooled).map(({ purse }) => purse)]);
  }
  const take = (wanted: number, entries: readonly Entry[]): number => {
    let taken = 0;
    for (const purse of entries.flatMap((entry) => purses.get(entry) ?? [])) {
      const part = Math.max(0, Math.min(purse.left, wanted - taken));
      purse.left -= part;
      taken += part;
    }
    return exact(-taken);
  };

  return rows.map((row) => {
    if (!discounts.has(row)) return row;
    const isPooled = row.shares.some(({ amount }) => amount === undefined);
    const shares = isPooled
      ? row.shares
      : row.shares.map((share) => {
          const amount = take(-(share.amount ?? 0), [share.entry]);
          return amount === exact(share.amount ?? 0) ? share : { ...share, amount, each: undefined };
        });
    const amount = isPooled
      ? take(
          -amountOf(row),
          shares.map(({ entry }) => entry),
        )
      : sum(shares, (share) => share.amount ?? 0);
    return Math.abs(amount - amountOf(row)) < 1e-5
      ? row
      : { ...row, shares, amount, division: undefined, detail: `${row.detail}, but nothing costs less than 0` };
  });
}
