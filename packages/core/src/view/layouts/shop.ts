import { exact, formatNumber } from '../../basics/numbers.js';
import type { Wording } from '../../model/display.js';
import type { ListedThing } from '../../model/result.js';
import { NO_FIGURE, row, tableClasses, unitHeading } from '../cells.js';
import { splitTable } from '../split.js';
import { fullName, goodsIn, loadCell, underHeadings } from './goods.js';
import type { Drawing, Scored } from './layout.js';

/** A price list, with a column of loads for each system. */
export function shop({ name, results, wording }: Scored): Drawing {
  const { things } = goodsIn(results[0]);
  const headings = results.map(({ unit, systemName }) => {
    const isAlike = results.filter((other) => other.unit.many === unit.many).length > 1;
    return unitHeading(unit, wording) + (isAlike ? ` (${systemName})` : '');
  });
  const rows = underHeadings(things, (thing, index) => [
    nameCell(thing, wording),
    priceCell(thing, wording),
    ...results.map((result) => loadCell(goodsIn(result).things[index]?.load ?? null, result, wording)),
  ]);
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
  const { stock = 1, stockDice, isCountInPrice } = thing;
  if (stock === 1 && !stockDice) return fullName(isCountInPrice ? { ...thing, quantity: 1 } : thing, wording);
  return `${fullName(thing, wording)}, ${stockDice ?? formatNumber(stock)} in stock`;
}

function priceCell({ askingPrice, priceText, worth, stock = 1 }: ListedThing, wording: Wording): string {
  if (worth === null) return askingPrice ?? NO_FIGURE;
  // A price for the whole stock may not divide into whole coins, as with a third of a gold piece. Show the whole price
  // then.
  const isPayable = stock === 1 || askingPrice || Number.isInteger(exact(worth * 100));
  if (!isPayable) return `${wording.price(Math.round(worth * stock * 100) / 100)} for all`;
  const price = priceText ?? wording.price(worth);
  return askingPrice ? `${price}, ${askingPrice}` : price + (stock === 1 ? '' : ' each');
}
