// In a shop, a number with no unit may be a price or the number in stock.
import type { Item } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import { after, doubt } from '../resolve/phrase.js';
import { type Listing, revise } from './listing.js';

/** A bracketed number below this is plainly the stock: `Potion of healing (3)`. */
const FEW = 10;
const OF_A_BARE_NUMBER = /^(?:bare-count|armour-class|own-weight|not-a-count)$/;

/** Reads the number in `Longsword 15` as the stock, with a warning, since it may be the price. */
export function doubtBarePrice(listing: Listing, coin: Item): void {
  const { facts, price, item, name, end, doubts } = listing.phrase;
  const [count, other] = facts.counts ?? [];
  if (!count?.bare || other || count.outOf || price !== undefined || isPlural(name)) return;
  const { value: amount, at } = count;
  const isPlainlyStock = amount <= 1 || (at.end < end && amount < FEW);
  if (isPlainlyStock || amount === item?.bundle || amount === facts.feet) return;
  const others = doubts.filter(({ code }) => !OF_A_BARE_NUMBER.test(code));
  const edits = [after(at, ` ${coin.name}`), { at, text: `x${amount}` }];
  doubt(revise(listing, { doubts: others, quantity: amount }), 'price-or-stock', { at, amount, edits });
}
