// Takes what is under `Used:`, `Sold:` and similar labels away from the rest of the list.

import { exact, sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { isArms } from '../../catalogue/item.js';
import { keyOf } from '../../catalogue/words.js';
import { type Doubt, located } from '../../model/doubt.js';
import type { Entry } from '../../model/entry.js';
import { byPlace, rangeOf } from '../../model/messages.js';
import { TOOLS } from '../english/items.js';
import { SHARES } from '../english/labels.js';
import { PREPOSITIONS } from '../english/sentences.js';
import { nameSpan, type Phrase } from '../resolve/phrase.js';
import { textOf } from '../tokens/token.js';
import type { Listing } from './listing.js';

/** One line takes from at most this many entries, which keeps long lists fast. If they are not enough, it warns. */
const MOST_SOURCES = 200;

export function itemKeyOf({ item, name }: Phrase | Entry): string {
  return item?.id && !item.generic ? item.id : keyOf(name);
}

/** Something that is taken away, with the entries that it can come from, best match first. */
interface Removal {
  listing: Listing;
  thing: Entry;
  sources: readonly Entry[];
  /** What to subtract. A length of rope is cut from a longer one, so it is subtracted by weight. */
  measure: 'pounds' | 'quantity';
}

/** Reduces the `held` entries by each thing that is gone. Returns the entries of which nothing is left. */
export function takeAway(
  gone: ReadonlyMap<Listing, Entry>,
  { held, gained }: { held: readonly Entry[]; gained: ReadonlySet<Entry> },
  catalogue: Catalogue,
  doubts: Doubt[],
): Set<Entry> {
  const parts = groupBy(held, ({ pack }) => pack);
  const byKind = groupBy([...held, ...[...parts.keys()].filter((pack) => pack !== undefined)], itemKeyOf);
  const emptied = new Set<Entry>();
  for (const [listing, thing] of gone) {
    const { phrase, locate, spent } = listing;
    const key = keyOfThing(phrase);
    const alike =
      byKind.get(itemKeyOf(thing)) ??
      byKind.get(key) ??
      byKind.get(catalogue.get(key)?.id ?? key) ??
      onlyKind(phrase, byKind);
    while (alike[0]?.quantity === 0) alike.shift();
    const isGainedLater = (entry: Entry): boolean =>
      spent === 'parted' && gained.has(entry.pack ?? entry) && byPlace(entry, thing) > 0;
    const owned = alike.slice(0, MOST_SOURCES).filter((entry) => !isGainedLater(entry));
    const sources = sourcesOf(listing, thing, key, heldBefore(thing, phrase, owned));
    // If no such item is listed, the sale or loss does not affect the list.
    if (sources.length === 0 && spent === 'parted' && alike.length <= MOST_SOURCES && !shareOf(phrase)) continue;
    const measure = phrase.facts.feet && thing.item.feet ? 'pounds' : 'quantity';
    Object.assign(thing, { usedUp: true });
    const amount = remove({ listing, thing, sources, measure }, parts, emptied, doubts);
    const found = doubtRemoval(listing, sources, amount);
    if (found) doubts.push(located({ at: nameSpan(phrase), name: phrase.name, ...found }, locate));
  }
  return emptied;
}

/** `Drank a potion` means the listed potion, if there is only one kind. */
function onlyKind({ item, plain }: Phrase, byKind: ReadonlyMap<string, Entry[]>): Entry[] {
  if (!item?.generic || !plain || !/potion|scroll/.test(item.kind) || byKind.size > MOST_SOURCES) return [];
  const [only = [], other] = [...byKind.values()].filter(([first]) => first?.item.kind === item.kind);
  return other ? [] : only;
}

/** Checks a removal after it is made. `owed` is the amount that its sources could not cover. */
function doubtRemoval(
  { phrase, spent }: Listing,
  sources: readonly Entry[],
  owed: number,
): Pick<Doubt, 'code' | 'amount' | 'name'> | undefined {
  if (owed > 0) return { code: 'overdrawn', amount: owed };
  const { item, facts, match, counted } = phrase;
  const [stated, amount] = [facts.counts?.[1], exact(sum(sources, ({ quantity }) => quantity))];
  if (stated?.remaining && stated.value !== amount) return { code: 'balance', amount };
  const isDurable = item && (TOOLS.test(item.id) || (isArms(item) && !item.properties?.includes('thrown')));
  const hasPurpose = !counted && match?.tail[0]?.key === 'to' && item?.feet !== undefined;
  return spent === 'used' && phrase.deed === 'used' && (isDurable || hasPurpose)
    ? { code: 'used-tool', name: textOf(match?.name ?? []) }
    : undefined;
}

/** `Dropped: torches` removes the torches listed so far, but not those bought on a later line. */
function heldBefore(thing: Entry, { counted }: Phrase, alike: readonly Entry[]): readonly Entry[] {
  const before = counted ? [] : alike.filter((each) => byPlace(each, thing) < 0);
  return before.some(({ quantity }) => quantity > 0) ? before : alike;
}

/** Subtracts a thing from its sources, and returns the amount that they could not cover. */
function remove(
  { listing, thing, sources, measure }: Removal,
  parts: ReadonlyMap<Entry | undefined, readonly Entry[]>,
  emptied: Set<Entry>,
  doubts: Doubt[],
): number {
  const { phrase, spent } = listing;
  let owed =
    quantityMeant(
      listing,
      sum(sources, (source) => source[measure]),
    ) || thing[measure];
  const [first] = sources;
  if (first && measure === 'quantity' && !thing.weightStated && !thing.item.contents)
    Object.assign(thing, { quantity: owed, pounds: first.poundsEach * owed });
  // Show `Lost all my gold` as the coins that it took.
  if (first && shareOf(phrase)) Object.assign(thing, { name: first.name, item: first.item, known: first.known });
  const name = figureOf(phrase, owed) + thing.name;
  for (const source of sources) {
    const taken = Math.min(owed, source[measure]);
    if (taken === 0) continue;
    const kept = 1 - taken / source[measure];
    owed = exact(owed - taken);
    // Report it at the line that listed the item, since that line may now have no entry.
    if (spent === 'parted' || (kept === 0 && !source.pack)) doubts.push({ code: 'taken', at: rangeOf(source), name });
    for (const entry of new Set([source, ...(parts.get(wholeOf(source, listing)) ?? [])])) {
      lessen(entry, kept, measure === 'pounds');
      if (kept === 0) emptied.add(entry);
    }
  }
  return owed;
}

/** Dropping the backpack of an `Explorer's pack` drops the whole pack. Selling it does not sell what was in it. */
function wholeOf(source: Entry, { spent, deed }: Listing): Entry {
  const { pack, item } = source;
  const holdsPack = item.kind === 'container' && pack?.item.contents?.[0]?.item.id === item.id;
  return pack && holdsPack && spent === 'parted' && deed !== 'sold' ? pack : source;
}

function figureOf({ facts, counted }: Phrase, quantity: number): string {
  if (facts.feet) return `${facts.feet} ft `;
  return counted && quantity !== 1 ? `${quantity} ` : '';
}

function shareOf({ words, counted, plain }: Phrase): number | undefined {
  return counted || plain || PREPOSITIONS.has(words[1]) || words[1]?.key === 'plate' ? undefined : SHARES.get(words[0]);
}

/** The key of the thing's name alone: `idol` for `Lost the idol in the river`, and `gold` for `Lost all my gold`. */
function keyOfThing(phrase: Phrase): string {
  const start = shareOf(phrase) ? 1 : 0;
  const words = phrase.words.slice(start);
  const end = words.findIndex((word) => PREPOSITIONS.has(word) && word.key !== 'of');
  return keyOf(end > 0 || start > 0 ? textOf(words.slice(0, end > 0 ? end : undefined)) : phrase.name);
}

/**
 * Returns the entries to subtract from, best match first. `Sold: silver dagger` does not match a plain dagger, but
 * `Used: silver dagger` does, since what is used must be in the list.
 */
function sourcesOf({ phrase, spent }: Listing, thing: Entry, key: string, alike: readonly Entry[]): Entry[] {
  const { plain, match, facts } = phrase;
  const isDescribed = !plain && !shareOf(phrase) && (match?.modifiers.length !== 0 || match.tail[0]?.key === 'of');
  const fits = ({ name, magic }: Entry): boolean =>
    spent === 'used' || ((magic || !facts.magic) && (!isDescribed || keyOf(name).includes(key)));
  // Rank by likeness. The same name scores highest, then each matching detail. Items marked `keep` come last.
  const likeness = (entry: Entry): number =>
    (keyOf(entry.name) === key ? 8 : 0) +
    Number(thing.weightStated && entry.poundsEach === thing.poundsEach) +
    Number(thing.price !== undefined && entry.price === thing.price) +
    Number(
      facts.carried
        ? !entry.place && !entry.container && !entry.pack
        : facts.place !== undefined && entry.place === facts.place,
    ) +
    Number(
      facts.within !== undefined && keyOf((entry.pack ?? entry.container)?.name ?? '') === keyOf(facts.within.name),
    ) +
    Number(facts.spare === true && entry.spare === true) -
    (entry.keep ? 0.5 : 0);
  return alike.filter(fits).sort((a, b) => likeness(b) - likeness(a));
}

/** With no number, `Dropped: torches` means all of them, and `Explorer's pack (no torches)` all that it came with. */
function quantityMeant({ phrase, holder, spent }: Listing, listed: number): number | undefined {
  if (phrase.counted) return undefined;
  const share = shareOf(phrase);
  if (share) return Math.floor(listed * share);
  if (spent === 'used') return holder?.phrase.item?.contents?.find(({ item }) => item.id === phrase.item?.id)?.quantity;
  return phrase.doubts.some(({ code }) => /^(?:plural|bundle|no-amount)$/.test(code)) ? listed : undefined;
}

/** Reduces an entry in place, because other entries refer to it as their container. */
function lessen(entry: Entry, kept: number, isCut: boolean): void {
  const pounds = exact(entry.pounds * kept);
  const costs = entry.costs && Object.entries(entry.costs).map(([system, cost]) => [system, exact(cost * kept)]);
  Object.assign(
    entry,
    { pounds, costs: costs && Object.fromEntries(costs) },
    isCut && kept > 0 ? { poundsEach: pounds / entry.quantity } : { quantity: exact(entry.quantity * kept) },
  );
}
