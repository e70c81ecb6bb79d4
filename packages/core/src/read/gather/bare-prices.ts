// In a shop, a number with no unit may be a price or the number in stock.

import type { Item } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import type { Count } from '../english/facts.js';
import { after, doubt } from '../resolve/phrase.js';
import { type Listing, revise } from './listing.js';

/** A bracketed number below this is more likely to be stock: `Potion of healing (3)`. */
const FEW = 10;

/**
 * Reads the numbers in `Longsword 15`, `Shield 10`, `Mace 6` as prices if enough of them are list prices. Otherwise a
 * number is the stock, with a warning. `isPriced` says whether a line already has a price.
 */
export function barePrices(
  listings: readonly Listing[],
  coin: Item | undefined,
  isPriced: (listing: Listing) => boolean,
): void {
  const numbered = listings.flatMap((listing) => {
    const count = bareNumberOn(listing);
    return count && !isPriced(listing) ? { listing, count } : [];
  });
  const proofs = numbered.filter(({ listing, count }) => count.value > 2 && count.value === listing.phrase.item?.price);
  const arePrices = proofs.length > 0 && proofs.length * 3 >= numbered.length;
  for (const { listing, count } of coin ? numbered : []) {
    const { facts, name } = listing.phrase;
    const { value: amount, at } = count;
    const doubts = listing.phrase.doubts.filter(
      ({ code }) => !/^(?:bare-count|armour-class|own-weight|not-a-count)$/.test(code),
    );
    if (arePrices && coin) {
      const sums = [{ coin, value: amount, at }];
      const price = amount * (coin.price ?? 1);
      const quantity = listing.phrase.item?.bundle ?? 1;
      const priced = revise(listing, {
        quantity,
        counted: false,
        price,
        doubts,
        facts: { ...facts, counts: undefined, sums },
      });
      doubt(priced, 'number-is-price', { at, amount });
    } else if (!isPlural(name) && amount > 1) {
      const edits = [after(at, ` ${coin?.name}`), { at, text: `x${amount}` }];
      doubt(revise(listing, { doubts, quantity: amount }), 'price-or-stock', { at, amount, edits });
    }
  }
}

/** The only number on an item, if it has no unit and is not the size of a bundle or the length of a rope. */
function bareNumberOn({ phrase: { facts, price, item, name, end } }: Listing): Count | undefined {
  const [count, other] = facts.counts ?? [];
  if (!count?.bare || other || count.outOf || price !== undefined || item?.kind === 'coin') return undefined;
  if (count.at.end < end && (count.value < FEW || isPlural(name))) return undefined;
  return count.value === item?.bundle || count.value === facts.feet ? undefined : count;
}
