import { groupBy } from '../../basics/text.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { isTransport } from '../../catalogue/item.js';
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
import { partsOfPack } from './packs.js';
import { takeAway } from './spent.js';

/** What a holder passes on to the things in it. */
interface Inside {
  into: Entry[];
  place?: Place;
  container?: Entry;
  pack?: Entry;
}

/** Doubts that are reported even if their item is not counted, since they may hide one that should be. */
const ALWAYS_REPORTED = /^(?:two-items|item-unread|runs-on|minus|slip|loss-unread)$/;

export interface Gathered {
  inventory: Inventory;
  /** Doubts that are not about a carried entry. */
  doubts: Doubt[];
}

interface CarrierKind {
  /** It is a beast, and pulls the land vehicles in its list. */
  pulls: boolean;
  /** It is a haul or a treasure, where things on a mount or a vehicle count as loot. */
  isHaul?: boolean;
}

/** Turns listings into entries, and groups them by whether they count towards the load. */
export function gatherInventory(
  listed: readonly Listing[],
  catalogue: Catalogue,
  carrier: CarrierKind,
  messages: Message[],
): Gathered {
  const listings = linkHolders(listed, messages);
  const sorter = new Sorter(listings, catalogue, carrier, messages);
  for (const listing of listings) sorter.add(listing);
  const { entries, loose } = sorter;
  if (entries.length === 0) loose.push(...new Set(listings.flatMap(({ awayDoubt }) => awayDoubt ?? [])));
  return { inventory: sorter.finish(), doubts: loose };
}

class Sorter {
  readonly entries: Entry[] = [];
  readonly loose: Doubt[] = [];
  readonly #notCarried: Entry[] = [];
  readonly #cancelled: Entry[] = [];
  readonly #hidden = new Map<Entry, Entry[]>();
  readonly #doubts = new Map<Entry, readonly Doubt[]>();
  /** Items that are used up, sold or lost. */
  readonly #gone = new Map<Listing, Entry>();
  /** Items that are bought or found. A loss on an earlier line is not subtracted from these. */
  readonly #gained = new Set<Entry>();
  readonly #insides = new Map<Listing | undefined, Inside>([[undefined, { into: this.entries }]]);
  readonly #contents: ReadonlyMap<Listing | undefined, Listing[]>;
  #room: number = limits.items;

  constructor(
    listings: readonly Listing[],
    private readonly catalogue: Catalogue,
    private readonly carrier: CarrierKind,
    private readonly messages: Message[],
  ) {
    this.#contents = groupBy(
      listings.filter(({ holder, spent }) => holder && !spent),
      ({ holder }) => holder,
    );
  }

  /** A holder must be added before its contents. `packed` is a pack part's share of a weight stated for the pack. */
  add(
    listing: Listing,
    outer = this.#insides.get(listing.holder) ?? { into: this.#notCarried },
    packed?: number,
  ): void {
    const { place: stated, spent } = listing;
    // An item that is worn is not in the bag that its section names.
    const inside: Inside = stated === 'worn' && outer.into !== this.#notCarried ? { into: this.entries } : outer;
    const into = this.#isCarried(listing) ? inside.into : this.#notCarried;
    const place = stated === 'dropped' ? undefined : (stated ?? inside.place);
    const entry = toEntry(listing, { place, container: inside.container, pack: inside.pack }, packed);
    if (this.#isRefused(listing, entry)) return;
    if (spent === 'parted' || (spent && stated !== 'dropped')) this.#gone.set(listing, entry);
    if (listing.deed === 'gained') this.#gained.add(entry);
    this.#keepDoubts(listing, entry, into === this.entries);
    if (entry.item.contents && into !== this.#notCarried) this.#openPack(listing, entry, into);
    else this.#place(listing, entry, into, inside);
  }

  /** Subtracts what is used up, sold or lost, and returns the inventory. A container's contents go with it. */
  finish(): Inventory {
    const [notCarried, cancelled, hidden, doubts] = [this.#notCarried, this.#cancelled, this.#hidden, this.#doubts];
    if (this.#gone.size === 0) return { entries: this.entries, notCarried, cancelled, hidden, doubts };
    const held = [this.entries, ...hidden.values()].flat();
    const emptied = takeAway(this.#gone, { held, gained: this.#gained }, this.catalogue, this.loose);
    const isInGone = ({ container }: Entry): boolean =>
      container !== undefined && (emptied.has(container) || isInGone(container));
    const left = (all: Entry[]): Entry[] => {
      const kept = all.filter((entry) => !emptied.has(entry));
      notCarried.push(...kept.filter(isInGone));
      return kept.filter((entry) => !isInGone(entry));
    };
    for (const [bag, inside] of hidden) hidden.set(bag, left(inside));
    cancelled.push(...emptied);
    return { entries: left(this.entries), notCarried, cancelled, hidden, doubts };
  }

  #isCarried({ phrase: { item, quantity }, place, spent }: Listing): boolean {
    const isPulled = this.carrier.pulls && item?.kind === 'vehicle' && item.pounds > 0;
    return place !== 'dropped' && !spent && quantity > 0 && (!isTransport(item) || isPulled);
  }

  #isRefused({ phrase }: Listing, entry: Entry): boolean {
    if (--this.#room >= 0 && !isPastLimit(phrase)) return false;
    if (this.#room >= -1) this.messages.push(overLimit(this.#room < 0 ? 'items' : 'quantity', entry));
    return true;
  }

  #keepDoubts(listing: Listing, entry: Entry, isCounted: boolean): void {
    const own = listing.phrase.doubts.map((doubt) => located(doubt, listing.locate));
    if (isCounted) own.push(...doubtEstimate(listing, entry, this.#contents.get(listing)));
    if (own.length === 0) return;
    if (isCounted && !entry.implied && !entry.item.contents) this.#doubts.set(entry, own);
    else if (listing.place !== 'dropped')
      this.loose.push(...own.filter(({ code }) => isCounted || ALWAYS_REPORTED.test(code)));
  }

  #openPack(listing: Listing, entry: Entry, into: Entry[]): void {
    const { phrase, locate } = listing;
    const { place, container, pack = entry } = entry;
    const inside: Inside = { into, place: place === 'stored' ? place : undefined, container, pack };
    const under = (this.#contents.get(listing) ?? []).filter(({ added }) => !added);
    const { parts, isSparse } = partsOfPack(listing, entry, under, this.catalogue);
    if (isSparse) this.loose.push({ code: 'pack-listed', at: locate(nameSpan(phrase)), name: phrase.name });
    for (const part of parts) this.add(part.listing, inside, part.pounds);
    this.#insides.set(listing, under.length > 0 ? inside : { into, place: 'stored', container: entry });
  }

  #place(listing: Listing, entry: Entry, into: Entry[], around: Inside): void {
    if (!entry.implied) (entry.name === '' ? this.#cancelled : into).push(entry);
    if (entry.item.holds && into === this.entries) this.#hidden.set(entry, []);
    const carriesLoot = this.carrier.isHaul && isTransport(entry.item) && listing.place !== 'dropped' && !listing.spent;
    if (carriesLoot) this.#insides.set(listing, around);
    else if (this.#contents.has(listing))
      this.#insides.set(listing, {
        into: this.#hidden.get(entry) ?? into,
        place: placeWithin(entry),
        container: entry,
      });
  }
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

/** Things in a quiver or a pouch are as easy to reach as it is. Things in any other container are stored. */
function placeWithin({ item, place }: Entry): Place | undefined {
  if (item.kind !== 'quiver' && item.baseId !== 'pouch') return 'stored';
  return place === 'worn' ? 'easy-access' : place;
}
