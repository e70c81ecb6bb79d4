// The haul is the loot listed in a party's own block, which is to be shared among its members.

import { sum } from '../basics/numbers.js';
import { groupBy } from '../basics/text.js';
import { isQuiverOfHolding } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import type { System } from '../model/system.js';
import { lengthOf } from '../score/items.js';
import { type Figures, measure } from '../score/measure.js';
import { strengthened } from '../score/strength.js';
import { keyOfRange, type Sheet } from '../sheets/carrier.js';
import { wordingOf } from '../words/wording.js';
import { type GoodsLine, goodsOf, isKept, isSpecial, isWhole, mergeKeyOf, scaled } from './goods.js';
import { LEAST_GAIN } from './lots.js';
import type { Member } from './members.js';
import { carrierName } from './riders.js';
import { at } from './solver/problem.js';

/** Loot in a higher tier gets room first. */
const [SPECIAL, KEPT_COIN, KEPT_THING, BAG] = [1, 2, 3, 4];

/** Returns every entry in a party's own list, including the contents of its bags of holding. */
export function listedIn({ inventory: { entries, hidden } }: Sheet): Entry[] {
  return entries.flatMap((entry) => [entry, ...(hidden.get(entry) ?? [])]);
}

/**
 * The haul as goods to share. A chest is separated from its contents, a pack stays whole, and identical lines merge.
 * Goods that are assigned to a member come last, so that the others have the same indexes as the solver's lots.
 */
export function haulOf(party: Sheet, members: readonly Member[], system: System): GoodsLine[] {
  const listed = listedIn(party);
  const bagOf = new Map([...party.inventory.hidden].flatMap(([bag, inside]) => inside.map((entry) => [entry, bag])));
  const names: Array<string | undefined> = members.map(({ carrier }) => carrierName(carrier));
  const placeOf = (entry: Entry): number => names.indexOf(bearerOf(entry));
  const packs = groupBy(listed, ({ pack }) => pack);
  const assignmentOf = (entry: Entry): Pick<GoodsLine, 'bearer' | 'bag'> => {
    const [bearer, bag] = [placeOf(entry), bagOf.get(entry)];
    return bearer < 0 ? {} : { bearer, bag: bag && placeOf(bag) === bearer ? bag : undefined };
  };
  const lines = groupBy(listed, (entry) =>
    entry.pack && isWhole(entry.pack, packs.get(entry.pack) ?? [])
      ? entry.pack
      : `${assignmentOf(entry).bag?.line} ${mergeKeyOf(loose(withOwnNotes(entry, party)))}`,
  );
  const haul = [...lines].map(([key, entries]) => ({
    ...(typeof key === 'string'
      ? merged(entries, party, members, system)
      : goodsOf(withOwnNotes(key, party), entries.map(loose))),
    ...assignmentOf(entries[0] as Entry),
    sources: typeof key === 'string' ? entries : [key],
  }));
  return haul.sort((a, b) => Number(a.bearer !== undefined) - Number(b.bearer !== undefined));
}

/** Merges identical lines into one, and marks it `stored` or `unattuned` if it must be carried that way. */
function merged(entries: readonly Entry[], party: Sheet, members: readonly Member[], system: System): GoodsLine {
  const first = loose(withOwnNotes(entries[0] as Entry, party));
  const quantity = sum(entries, (each) => each.quantity);
  const entry = scaled(first, quantity, first.quantity);
  // An item that sets Strength must not raise its taker's capacity, since they have not attuned to it yet.
  if (strengthened({ ...party.settings.character, strength: 0 }, [entry], system).by)
    return { ...goodsOf({ ...entry, unattuned: true }), note: 'unattuned' };
  const carried: Entry = changesOnlySpeed(entry, members, system) ? { ...entry, place: 'stored' } : entry;
  return { ...goodsOf(carried), note: carried.place };
}

export function withOwnNotes(entry: Entry, { authorWords, settings }: Sheet): Entry {
  // A pack's contents share the pack's position in the text, so the notes found there belong to the pack alone.
  const words = entry.pack || entry.item.kind === 'coin' ? undefined : authorWords?.get(keyOfRange(entry));
  if (!words) return entry;
  const wording = wordingOf(settings.display);
  // The writer states a length only if the weight depends on it, so add any other length as a note.
  const needsLength = words.feet && !lengthOf(entry, wording) && !/\d/.test(`${entry.name} ${words.notes}`);
  const notes = needsLength ? [wording.length(words.feet ?? 0), ...words.notes] : words.notes;
  const { priceText } = words;
  return { ...entry, ...(notes.length > 0 && { notes }), ...(priceText && { priceText }) };
}

/** The name of the member that an entry is assigned to. What is in an assigned container goes with it. */
export function bearerOf({ assignedTo, pack, container }: Entry): string | undefined {
  const outer = pack ?? container;
  return assignedTo ?? (outer && bearerOf(outer));
}

/**
 * Returns an entry taken out of its container or pack, ready to add to a member's list. It loses its place, unless it
 * was itself marked `(stored)`.
 */
function loose(entry: Entry): Entry {
  const place = entry.place === 'stored' && !entry.container && !entry.pack ? 'stored' : undefined;
  return { ...entry, place, container: undefined, pack: undefined, keep: isKept(entry), assignedTo: bearerOf(entry) };
}

/**
 * Whether wearing it would change a member's speed and nothing else, as when plate slows a weak character. Such armour
 * is stored.
 */
function changesOnlySpeed(entry: Entry, members: readonly Member[], system: System): boolean {
  const isWorn = entry.item.kind === 'armour' || (entry.item.kind === 'clothing' && entry.attunement === true);
  if (!isWorn || entry.place) return false;
  const one = scaled(entry, 1, entry.quantity);
  return members.some(({ subject: { inventory, settings } }) => {
    const withOne = (place?: 'stored'): Figures =>
      measure({ inventory: { entries: [...inventory.entries, { ...one, place }] }, settings }, system);
    const [worn, stored] = [withOne(), withOne('stored')];
    return worn.speed !== stored.speed && worn.total === stored.total && worn.status?.id === stored.status?.id;
  });
}

/** Whether it gets room before anything with a price. */
export function comesFirst({ entry, price }: GoodsLine): boolean {
  return isKept(entry) || (price === undefined && isSpecial(entry));
}

/**
 * The solver's gain for one piece of each of the goods. It is the price, raised to give this order of priority: bags of
 * holding (they make room), kept things from the lightest up, kept coins, special items with no price, then the rest.
 */
export function gainsOf(haul: readonly GoodsLine[]): number[] {
  // An ordinary thing with no price may be worth something, so it comes before what is known to be worthless.
  const gains = haul.map(({ price }) => price ?? 2 * LEAST_GAIN);
  const tiers = haul.map(tierOf);
  const poundsOf = ({ entry, pieces }: GoodsLine): number => entry.pounds / pieces;
  const keptThings = haul.filter((_, lot) => tiers[lot] === KEPT_THING);
  for (const tier of [SPECIAL, KEPT_COIN, KEPT_THING, BAG]) {
    // One piece of a tier must be worth more to the solver than all the lower tiers and all other prices together.
    const below = (goods: GoodsLine, lot: number): number => (at(tiers, lot) < tier ? gains[lot] : goods.price) ?? 0;
    const base = 1 + sum(haul.entries(), ([lot, goods]) => below(goods, lot) * goods.pieces);
    for (const [lot, goods] of haul.entries()) {
      if (tiers[lot] !== tier) continue;
      const heavier = tier === KEPT_THING ? keptThings.filter((other) => poundsOf(other) > poundsOf(goods)).length : 0;
      gains[lot] = base * (1 + heavier) + (goods.price ?? 0);
    }
  }
  return gains;
}

function tierOf(goods: GoodsLine): number {
  const { entry } = goods;
  if (entry.item.holds && !isQuiverOfHolding(entry.item)) return BAG;
  if (isKept(entry)) return entry.item.kind === 'coin' ? KEPT_COIN : KEPT_THING;
  return comesFirst(goods) ? SPECIAL : 0;
}
