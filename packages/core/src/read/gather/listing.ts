import { holdsThings } from '../../catalogue/item.js';
import type { Doubt } from '../../model/doubt.js';
import type { Place } from '../../model/entry.js';
import type { Range } from '../../model/messages.js';
import type { ItemFacts } from '../english/facts.js';
import type { Deed } from '../english/labels.js';
import { blankPhrase, type Phrase } from '../resolve/phrase.js';
import type { Offsets } from '../tokens/token.js';

/** Where a section or a nesting puts its items. */
export interface ListingScope {
  place?: Place | 'dropped';
  holder?: Listing;
  /** Its items are taken away from what is listed. */
  spent?: 'used' | 'parted';
  /** What a verb or a label says happened to its items. */
  deed?: Deed;
}

/** Converts a span of a phrase's line to a range in the document. */
export type Locate = (span: Offsets) => Range;

/** A phrase, at its place in the block. */
export interface Listing extends ListingScope {
  phrase: Phrase;
  locate: Locate;
  /** Identifies the list that it is in. Items under one label, or in one table, share the same object. */
  list?: object;
  /** Set if it is in a kind of list that may repeat items from elsewhere in the block. */
  lists?: 'attacks' | 'attuned' | 'body' | 'starting money' | 'balance' | 'heading';
  /** It is a container named by a label, and refers to the listed container of that name if there is one. */
  label?: boolean;
  /** Set if that label names the container after a preposition, as `In the barrel:` does. */
  isPlace?: boolean;
  /** Set if it was put in a pack's backpack as an extra item, and so does not replace the pack's usual contents. */
  added?: boolean;
  /** The warning to give if its label leaves the whole list uncounted. */
  awayDoubt?: Doubt;
  /** Its label, if the label may mean that a listed item is gone although it subtracts nothing. */
  goneLabel?: { at: Range; text: string };
}

export function isTableRow({ list }: Listing): boolean {
  return list !== undefined && 'headings' in list;
}

/** Returns the scope that a label, or an item's own details, create inside `outer`. */
export function enter(outer: ListingScope, { place, within }: ItemFacts, locate: Locate, named?: Phrase): ListingScope {
  const { spent } = outer;
  if (outer.place === 'dropped') return { place: outer.place, holder: outer.holder, spent };
  const phrase = named ?? (within && blankPhrase([within.at], { name: within.name, item: within.item, plain: true }));
  if (!phrase) return { place: place ?? outer.place, holder: outer.holder, spent };
  const around = named?.facts.within ? enter(outer, named.facts, locate) : outer;
  return {
    holder: {
      phrase,
      locate,
      label: true,
      isPlace: !named,
      holder: around.holder,
      place: (named && place) ?? around.place,
    },
    place: !named && place === 'dropped' ? place : undefined,
    spent,
  };
}

/** Adds a phrase to the listings, with whatever was named in it. */
export function addListing(phrase: Phrase, outer: ListingScope, locate: Locate, listings: Listing[]): Listing {
  const scope = enter(outer, phrase.facts, locate);
  const { holder } = scope;
  // Items left at home were never counted, so using one subtracts nothing.
  const own = outer.place === 'dropped' ? undefined : phrase.takesAway;
  const spent = scope.spent ?? (own === 'perhaps' ? undefined : own);
  const place = spent === 'parted' ? 'dropped' : scope.place;
  const listing: Listing = {
    phrase,
    locate,
    place,
    holder,
    spent,
    deed: phrase.deed ?? outer.deed,
    list: undefined,
    lists: undefined,
    awayDoubt: undefined,
    goneLabel: undefined,
  };
  if (spent) asLoss(listing, listings.at(-1));
  listings.push(listing);
  for (const extra of phrase.extras) {
    const quantity =
      extra.inEach || (phrase.quantity === 0 && phrase.item?.kind !== 'coin')
        ? extra.quantity * phrase.quantity
        : extra.quantity;
    addListing(
      { ...extra, quantity },
      holdsThings(phrase.item) ? { holder: listing, spent } : { place, holder, spent },
      locate,
      listings,
    );
  }
  return listing;
}

/** Corrects what a loss subtracts: not the coins in `Sold the bow, 25 gp`, and not the 7 in `Used 3 torches, 7 left`. */
function asLoss(listing: Listing, before: Listing | undefined): void {
  const { item, facts } = listing.phrase;
  const followsSale = before?.deed === 'sold' && before.locate === listing.locate;
  if (followsSale && listing.deed === 'sold' && item?.kind === 'coin') {
    listing.spent = undefined;
    revise(listing, { name: '' });
  }
  const [first, second] = facts.counts ?? [];
  if (first && second?.remaining) revise(listing, { quantity: first.value });
}

/** Replaces a listing's phrase with a changed copy, because cached phrases are shared between lines. */
export function revise(listing: Listing, changes: Partial<Phrase>): Phrase {
  listing.phrase = { ...listing.phrase, doubts: [...listing.phrase.doubts], ...changes };
  return listing.phrase;
}
