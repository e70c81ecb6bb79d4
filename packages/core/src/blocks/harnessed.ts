import type { Catalogue } from '../catalogue/catalogue.js';
import { keyOf } from '../catalogue/words.js';
import { rangeOf } from '../model/messages.js';
import type { Listing } from '../read/gather/listing.js';
import { blankPhrase } from '../read/resolve/phrase.js';
import type { GivenSettings } from '../settings/settings.js';

/** Matches a vehicle, but not in `cart horse` or `sled dog`, which are beasts. */
const VEHICLE = /\b(?:(\d{1,2}|two) )?(cart|wagon|carriage|chariot|sled)s?\b(?!\W?(?:horse|dog|pon|mule))/gi;

/** The vehicles that a beast's `race` names, as in `mule and cart`, unless its list has them too. */
export function harnessed(given: GivenSettings, listings: readonly Listing[], catalogue: Catalogue): Listing[] {
  const { text = '', at = { line: 1, column: 1 } } = given.get('race') ?? {};
  return [...text.slice(0, 200).matchAll(VEHICLE)].flatMap(([, count = '1', word = '']) => {
    const item = catalogue.get(keyOf(word));
    const isListed = (listing?: Listing): boolean => listing?.phrase.item?.baseId === item?.baseId;
    if (!item || listings.some((listing) => isListed(listing) || isListed(listing.holder))) return [];
    const phrase = blankPhrase([], { name: item.name, item, plain: true, quantity: Number(count) || 2 });
    return { phrase, locate: () => rangeOf(at) };
  });
}
