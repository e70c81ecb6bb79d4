import { groupBy } from '../../basics/text.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { type Item, isTransport } from '../../catalogue/item.js';
import { type Doubt, located } from '../../model/doubt.js';
import type { Entry, Place } from '../../model/entry.js';
import type { Inventory } from '../../model/inventory.js';
import { limits, overLimit } from '../../model/limits.js';
import type { Message } from '../../model/messages.js';
import { nameSpan, type Phrase } from '../resolve/phrase.js';
import { toEntry } from './entry.js';
import { doubtEstimate } from './estimates.js';
import { linkHolders } from './holders.js';
import type { Listing } from './listing.js';
import { unpack } from './packs.js';
import { takeAway } from './spent.js';

/** What a holder passes on to the things in it. */
interface Inside {
  into: Entry[];
  place?: Place;
  container?: Entry;
  pack?: Entry;
}

/** Doubts that are reported even if their item is not counted, since they may hide one that should be. */
const ALWAYS_REPORTED = /^(?:two-items|item-unread|runs-on|minus|slip)$/;

export interface Gathered {
  inventory: Inventory;
  /** Doubts that are about no carried entry. */
  doubts: Doubt[];
}

/** Sorts listings by whether they count. A beast `pulls` the land vehicles in its list. In a haul, what is on one is loot. */
export function gather(
  listed: readonly Listing[],
  catalogue: Catalogue,
  { pulls, isHaul }: { pulls: boolean; isHaul?: boolean },
  messages: Message[],
): Gathered {
  const [entries, notCarried, cancelled, loose]: [Entry[], Entry[], Entry[], Doubt[]] = [[], [], [], []];
  const [hidden, doubts] = [new Map<Entry, Entry[]>(), new Map<Entry, readonly Doubt[]>()];
  const listings = linkHolders(listed, messages);
  const gone = new Map<Listing, Entry>();
  const contents = groupBy(
    listings.filter((listing) => listing.holder && !listing.spent),
    ({ holder }) => holder,
  );
  const insides = new Map<Listing | undefined, Inside>([[undefined, { into: entries }]]);
  const isPulled = (item: Item | undefined): boolean => pulls && item?.kind === 'vehicle' && item.pounds > 0;
  let room: number = limits.items;

  const add = (listing: Listing, outer: Inside, packed?: number): void => {
    const { phrase, place: stated, locate } = listing;
    const isCarried =
      stated !== 'dropped' &&
      !listing.spent &&
      phrase.quantity > 0 &&
      (!isTransport(phrase.item) || isPulled(phrase.item));
    // What is worn is out of the bag that its section names.
    const inside: Inside = stated === 'worn' && outer.into !== notCarried ? { into: entries } : outer;
    const into = isCarried ? inside.into : notCarried;
    const place = stated === 'dropped' ? undefined : (stated ?? inside.place);
    const entry = toEntry(listing, { place, container: inside.container, pack: inside.pack }, packed);
    if (--room < 0 || isPastLimit(phrase)) {
      if (room >= -1) messages.push(overLimit(room < 0 ? 'items' : 'quantity', entry));
      return;
    }
    if (listing.spent === 'parted' || (listing.spent && stated !== 'dropped')) gone.set(listing, entry);
    const own = phrase.doubts.map((doubt) => located(doubt, locate));
    if (into === entries) own.push(...doubtEstimate(listing, entry, contents.get(listing)));
    if (own.length > 0) {
      if (into === entries && !entry.implied && !entry.item.contents) doubts.set(entry, own);
      else if (stated !== 'dropped')
        loose.push(...own.filter(({ code }) => into === entries || ALWAYS_REPORTED.test(code)));
    }

    if (entry.item.contents && into !== notCarried) {
      const pack: Inside = {
        into,
        place: place === 'stored' ? place : undefined,
        container: inside.container,
        pack: inside.pack ?? entry,
      };
      const under = (contents.get(listing) ?? []).filter(({ added }) => !added);
      const { parts, isSparse } = unpack(listing, entry, under, catalogue);
      if (isSparse) loose.push({ code: 'pack-listed', at: locate(nameSpan(phrase)), name: phrase.name });
      for (const part of parts) add(part.listing, pack, part.pounds);
      insides.set(listing, under.length > 0 ? pack : { into, place: 'stored', container: entry });
      return;
    }
    if (!entry.implied) (entry.name === '' ? cancelled : into).push(entry);
    if (entry.item.holds && into === entries) hidden.set(entry, []);
    if (isHaul && isTransport(phrase.item) && stated !== 'dropped' && !listing.spent) insides.set(listing, inside);
    else if (contents.has(listing))
      insides.set(listing, { into: hidden.get(entry) ?? into, place: placeWithin(entry), container: entry });
  };
  for (const listing of listings) add(listing, insides.get(listing.holder) ?? { into: notCarried });
  if (entries.length === 0) loose.push(...new Set(listings.flatMap(({ awayDoubt }) => awayDoubt ?? [])));
  if (gone.size === 0) return { inventory: { entries, notCarried, cancelled, hidden, doubts }, doubts: loose };

  const emptied = takeAway(gone, [entries, ...hidden.values()].flat(), catalogue, loose);
  // What is in a container goes with it.
  const isInGone = ({ container }: Entry): boolean =>
    container !== undefined && (emptied.has(container) || isInGone(container));
  const left = (all: Entry[]): Entry[] => {
    const kept = all.filter((entry) => !emptied.has(entry));
    notCarried.push(...kept.filter(isInGone));
    return kept.filter((entry) => !isInGone(entry));
  };
  for (const [bag, inside] of hidden) hidden.set(bag, left(inside));
  cancelled.push(...emptied);
  return { inventory: { entries: left(entries), notCarried, cancelled, hidden, doubts }, doubts: loose };
}

function isPastLimit({ quantity, facts: { weight, feet = 0, costs } }: Phrase): boolean {
  const greatest = Math.max(
    quantity,
    weight?.value ?? 0,
    feet,
    ...(costs ? Object.values(costs).map(({ value }) => value) : []),
  );
  return !(greatest <= limits.quantity);
}

/** What is in a quiver or a pouch is as near to hand as it is. Anything else is packed away. */
function placeWithin({ item, place }: Entry): Place | undefined {
  if (item.kind !== 'quiver' && item.baseId !== 'pouch') return 'stored';
  return place === 'worn' ? 'easy-access' : place;
}
