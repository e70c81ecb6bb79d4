import { type Listing, revise } from '../../read/gather/listing.js';

/** Nobody wears the armour and clothes in a hoard, so they count as spares, which a system may charge more for. */
export function markUnworn(listings: readonly Listing[]): void {
  for (const listing of listings) {
    const { item, facts } = listing.phrase;
    if (item?.kind === 'armour' || item?.kind === 'clothing') revise(listing, { facts: { ...facts, spare: true } });
  }
}
