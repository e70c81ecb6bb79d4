import { groupBy } from '../../basics/text.js';
import { isTransport } from '../../catalogue/item.js';
import { keyOf } from '../../catalogue/words.js';
import { limits, overLimit } from '../../model/limits.js';
import type { Message } from '../../model/messages.js';
import type { Listing } from './listing.js';

/**
 * Points each item under a label such as `Bag of Holding:` at the container of that name in the list.
 * A container that is listed nowhere is added. Returns the listings with every holder before its contents.
 */
export function linkHolders(listings: readonly Listing[], messages: Message[]): readonly Listing[] {
  if (!listings.some(({ holder }) => holder)) return listings;
  if (listings.some(({ holder }) => holder?.label)) resolveLabels(listings);
  const ordered = new Set<Listing>();
  for (const listing of listings) {
    const chain = chainOf(listing);
    if (chain.length > limits.nesting + 1) {
      messages.push(overLimit('nesting', listing.locate(listing.phrase)));
      return [];
    }
    for (const link of chain.reverse()) ordered.add(link);
  }
  return [...ordered];
}

/** A listing, its holder, that holder's holder and so on, up to the nesting limit. */
function chainOf(listing: Listing): Listing[] {
  const chain = [listing];
  for (let link = listing.holder; link && chain.length <= limits.nesting + 1; link = link.holder) chain.push(link);
  return chain;
}

function resolveLabels(listings: readonly Listing[]): void {
  const containers = listings.filter(
    ({ phrase }) => phrase.quantity > 0 && /container|quiver|pack/.test(phrase.item?.kind ?? ''),
  );
  const byName = groupBy(containers, ({ phrase }) => keyOf(phrase.name));
  const byItem = groupBy(containers, ({ phrase }) => phrase.item);
  const pack = containers.find(({ phrase }) => phrase.item?.contents?.[0]?.item.id === 'backpack');
  const claimed = new Map<Listing, string>();
  const twins = new Map<Listing, Listing>();

  /** Several items that say `(on the mule)` are on one mule. */
  const mounts = new Map<string, Listing>();
  const sameMount = (key: string, label: Listing): Listing =>
    mounts.get(key) ?? mounts.set(key, label).get(key) ?? label;

  const twinOf = (label: Listing): Listing => {
    const { name, item, plain, facts } = label.phrase;
    const key = keyOf(name) + (facts.counts?.[0]?.value ?? '');
    if (isTransport(item)) return label.phrase.words.length > 0 ? label : sameMount(key, label);
    const isFree = (listed: Listing): boolean => (claimed.get(listed) ?? key) === key && (plain || listed.phrase.plain);
    // `Red pouch:` must not match a listed blue pouch, but either can match a plain `Pouch`.
    const twin =
      byName.get(key)?.[0] ??
      byItem.get(item)?.slice(0, 100).find(isFree) ??
      (item?.id === 'backpack' && plain ? pack : undefined) ??
      label;
    claimed.set(twin, key);
    if (twin === label) {
      byName.set(key, [label]);
      // `Sack 2:` is the second sack, not two of them.
      if (facts.counts?.[0]?.bare) label.phrase = { ...label.phrase, quantity: 1, doubts: [] };
    } else if (facts.place) twin.place = facts.place;
    return twin;
  };

  const resolve = (listing: Listing): void => {
    const label = listing.holder;
    if (!label?.label) return;
    if (!twins.has(label)) {
      twins.set(label, twinOf(label));
      resolve(label);
    }
    const twin = twins.get(label) ?? label;
    // A container that is listed under its own label must not end up inside itself.
    if (chainOf(twin).includes(listing)) [listing.holder, listing.place] = [undefined, listing.place ?? label.place];
    else [listing.holder, listing.added] = [twin, twin === pack && label.phrase.item !== pack.phrase.item];
    if (label.place === 'dropped') listing.place = 'dropped';
  };
  for (const listing of listings) resolve(listing);
}
