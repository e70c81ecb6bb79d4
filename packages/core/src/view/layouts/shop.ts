import { flatMap } from '../../basics/lists.js';
import { formatNumber } from '../../basics/numbers.js';
import type { Wording } from '../../model/display.js';
import type { ListedThing } from '../../model/result.js';
import { titled } from '../../words/names.js';
import { NO_FIGURE, row, tableClasses, unitHeading } from '../cells.js';
import { splitTable } from '../split.js';
import { fullName, goodsIn, loadCell } from './goods.js';
import type { Drawing, Scored } from './layout.js';

/** A price list, with a column of loads for each system. */
export function shop({ name, results, wording }: Scored): Drawing {
  const { things } = goodsIn(results[0]);
  const headings = results.map(({ unit, systemName }) => {
    const isAlike = results.filter((other) => other.unit.many === unit.many).length > 1;
    return unitHeading(unit, wording) + (isAlike ? ` (${systemName})` : '');
  });
  const rows = flatMap(things.entries(), ([index, thing]) => {
    const { heading } = thing;
    const loads = results.map((result) => loadCell(goodsIn(result).things[index]?.load ?? null, result, wording));
    const own = row([nameCell(thing, wording), priceCell(thing, wording), ...loads]);
    if (!heading || heading === things[index - 1]?.heading) return [own];
    return [row([titled(heading), '', ...loads.map(() => '')], 'encumbrance-subheading', true), own];
  });
  return {
    title: name ?? undefined,
    parts: splitTable({
      type: 'table',
      classes: tableClasses({ ...results[0], status: null }, 'shop'),
      align: ['left', 'right', ...results.map(() => 'right' as const)],
      rows: [row(['Item', 'Price', ...headings]), ...rows],
    }),
    tells: 'omissions',
  };
}

function nameCell(thing: ListedThing, wording: Wording): string {
  const { stock = 1, stockDice } = thing;
  const name = fullName(thing, wording);
  return stock === 1 && !stockDice ? name : `${name}, ${stockDice ?? formatNumber(stock)} in stock`;
}

function priceCell({ askingPrice, worth, stock = 1 }: ListedThing, { price }: Wording): string {
  if (askingPrice) return worth && !/\d/.test(askingPrice) ? `${price(worth)}, ${askingPrice}` : askingPrice;
  return worth === null ? NO_FIGURE : price(worth) + (stock === 1 ? '' : ' each');
}
