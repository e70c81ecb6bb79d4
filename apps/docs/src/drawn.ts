import { type Block, type Result, type RowItem, wordingOf } from '@encumbrance/core';

/** Returns a block's results with pounds converted to its `measures`, for the site's own pictures and figures. */
export function drawnResults({ results = [], display }: Block): Result[] {
  const { figure, weightUnit } = wordingOf(display);
  return results.map((own) => {
    const { totalLimit: capacity = own.capacity } = own;
    const result = { ...own, capacity };
    const scale = Number(figure(1, result.unit));
    if (scale === 1) return result;
    const scaled = (amount: number | null): number | null => amount && amount * scale;
    const item = (each: RowItem): RowItem => ({ ...each, amount: scaled(each.amount) });
    return {
      ...result,
      unit: { one: weightUnit, many: weightUnit },
      total: result.total * scale,
      capacity: scaled(result.capacity),
      thresholds: result.thresholds.map((status) => ({ ...status, limit: status.limit && status.limit * scale })),
      rows: result.rows.map((row) => ({ ...row, amount: row.amount * scale, items: row.items.map(item) })),
    };
  });
}
