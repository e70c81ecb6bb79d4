// Sums of money, in the standard coins or in a document's own. A value is in gold pieces, or in the first own coin.
import { counted, exact, formatNumber } from '../basics/numbers.js';
import type { Denomination } from '../model/display.js';

/** Formats a value in one coin, to two decimal places: `1,450 gp` or `239 pence`. */
export function worthInWords(value: number, coins?: readonly Denomination[]): string {
  const { one, many } = coins?.[0] ?? { one: 'gp', many: 'gp' };
  return counted(Math.round(value * 100) / 100, one, many);
}

/** The coins that pay a price: `60 gp`, `8 gp 5 sp`, `2 shillings 6 pence`. */
export function priceInWords(value: number, coins?: readonly Denomination[]): string {
  if (!coins) return standardPrice(value);
  const largestFirst = coins.toSorted((a, b) => b.worth - a.worth);
  let left = value;
  const parts = largestFirst.flatMap(({ one, many, worth }, index) => {
    const count = index === coins.length - 1 ? Math.round((100 * left) / worth) / 100 : Math.floor(left / worth + 1e-4);
    left = exact(left - count * worth);
    return count > 0 ? counted(count, one, many) : [];
  });
  return parts.join(' ') || worthInWords(0, coins);
}

function standardPrice(gold: number): string {
  const copper = Number((gold * 100).toFixed(gold < 0.01 ? 2 : 0));
  const [whole, rest] = [Math.floor(copper / 100), copper % 100];
  const change = rest % 10 === 0 ? `${rest / 10} sp` : `${rest} cp`;
  return rest === 0 ? `${formatNumber(whole)} gp` : whole === 0 ? change : `${formatNumber(whole)} gp ${change}`;
}
