// Sums of money, in the standard coins or in a document's own. A value is in gold pieces, or in the first own coin.
import { counted, exact, formatNumber, sum } from '../basics/numbers.js';
import type { Denomination } from '../model/display.js';
import type { Sum } from '../read/english/facts.js';

/** Formats a value in the main coin: `1,450.5 gp`, or `239 shillings 7 pence` in a document's own money. */
export function worthInWords(value: number, coins?: readonly Denomination[]): string {
  if (coins && value > 0) return priceInWords(nearestPayable(value, coins), mainAndSmaller(coins));
  const { one, many } = coins?.[0] ?? { one: 'gp', many: 'gp' };
  return counted(Math.round(value * 100) / 100, one, many);
}

const mainAndSmaller = (coins: readonly Denomination[]): Denomination[] => coins.filter(({ worth }) => worth <= 1);

/** A price is kept to six decimals, so 3,000 things at 1/12 each fall just short of 250. This removes that error. */
function nearestPayable(value: number, coins: readonly Denomination[]): number {
  const smallest = Math.min(...coins.map(({ worth }) => worth));
  const payable = Math.round(value / smallest) * smallest;
  return payable > 0 && Math.abs(payable - value) < 0.005 ? payable : value;
}

/** Returns a value in a document's own money, or undefined if no whole number of coins adds up to it. */
export function inWholeCoins(value: number, coins: readonly Denomination[]): string | undefined {
  const paid = payment(value, mainAndSmaller(coins));
  const isWhole = paid.length > 0 && paid.every(({ count }) => Number.isInteger(count));
  return isWhole ? worthInWords(value, coins) : undefined;
}

/** Returns a price in the coins that the author typed, unless those sums were for several pieces. */
export function inTypedCoins(worth: number | null | undefined, sums: readonly Sum[] = []): string | undefined {
  if (!worth || sum(sums, ({ coin, value }) => value * (coin.price ?? 0)) !== worth) return undefined;
  return sums.map(({ coin, value }) => counted(value, coin.singular ?? coin.name, coin.name)).join(' ');
}

/** The coins that pay a price: `60 gp`, `8 gp 5 sp`, `2 shillings 6 pence`. */
export function priceInWords(value: number, coins?: readonly Denomination[]): string {
  if (!coins) return standardPrice(value);
  const parts = payment(value, coins).map(({ count, one, many }) => counted(count, one, many));
  return parts.join(' ') || worthInWords(0, coins);
}

/** How many of each coin pay a value, largest first. The count of the smallest coin may have two decimals. */
function payment(value: number, coins: readonly Denomination[]): Array<{ count: number; one: string; many: string }> {
  const largestFirst = coins.toSorted((a, b) => b.worth - a.worth);
  let left = value;
  return largestFirst.flatMap(({ one, many, worth }, index) => {
    const count = index === coins.length - 1 ? Math.round((100 * left) / worth) / 100 : Math.floor(left / worth + 1e-4);
    left = exact(left - count * worth);
    return count > 0 ? { count, one, many } : [];
  });
}

function standardPrice(gold: number): string {
  const copper = Number((gold * 100).toFixed(gold < 0.01 ? 2 : 0));
  const [whole, rest] = [Math.floor(copper / 100), copper % 100];
  const change = rest % 10 === 0 ? `${rest / 10} sp` : `${rest} cp`;
  return rest === 0 ? `${formatNumber(whole)} gp` : whole === 0 ? change : `${formatNumber(whole)} gp ${change}`;
}
