import { flatMap } from '../../basics/lists.js';
import { formatNumber } from '../../basics/numbers.js';
import { countsPounds } from '../../model/display.js';
import { titled } from '../../words/names.js';
import { row, tableClasses, unitHeading } from '../cells.js';
import { fullName, goodsIn, loadCell, price } from './goods.js';
import type { Drawing, Scored } from './layout.js';

/** A price list, with a column of loads for each system. */
export function shop({ name, results, wording }: Scored): Drawing {
  const { things } = goodsIn(results[0]);
  const headings = results.map(({ unit, systemName }) => {
    const isAlike = results.filter((other) => other.unit.many === unit.many).length > 1;
    return unitHeading(unit, wording) + (isAlike ? ` (${systemName})` : '');
  });
  const rows = flatMap(things.entries(), ([index, thing]) => {
    const { heading, stock = 1, worth } = thing;
    const loads = results.map((result) =>
      loadCell(goodsIn(result).things[index]?.load ?? null, result, wording, !countsPounds(result.unit)),
    );
    const own = row([
      fullName(thing, wording) + (stock === 1 ? '' : `, ${formatNumber(stock)} in stock`),
      price(worth) + (stock === 1 || worth === null ? '' : ' each'),
      ...loads,
    ]);
    if (!heading || heading === things[index - 1]?.heading) return [own];
    return [row([titled(heading), '', ...loads.map(() => '')], 'encumbrance-subheading', true), own];
  });
  return {
    title: name ?? undefined,
    parts: [
      {
        type: 'table',
        classes: tableClasses({ ...results[0], status: null }, 'shop'),
        align: ['left', 'right', ...results.map(() => 'right' as const)],
        rows: [row(['Item', 'Price', ...headings]), ...rows],
      },
    ],
  };
}
