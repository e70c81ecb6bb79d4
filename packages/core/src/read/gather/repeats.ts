import { groupBy } from '../../basics/text.js';
import { isArms } from '../../catalogue/item.js';
import { keyOf } from '../../catalogue/words.js';
import { after, doubt } from '../resolve/phrase.js';
import { type Listing, revise } from './listing.js';
import { isUncounted } from './sections.js';

/** A sheet may name a pack and also list its contents beside it. They count once. */
export function speltOutPacks(listings: readonly Listing[]): void {
  for (const pack of listings.filter(({ phrase }) => phrase.item?.contents && phrase.quantity === 1).slice(0, 20)) {
    const parts = pack.phrase.item?.contents ?? [];
    const beside = listings.filter(
      ({ holder, place, spent }) => holder === pack.holder && place === pack.place && !spent,
    );
    const found = parts.flatMap(({ item }) => beside.find(({ phrase }) => phrase.item?.baseId === item.baseId) ?? []);
    if (found.length < 4 || found.length < parts.length * 0.7 || listings.some(({ holder }) => holder === pack))
      continue;
    for (const listing of found) listing.holder = pack;
    doubt(revise(pack, {}), 'pack-spelt-out');
  }
}

/** A weapon that is repeated in a list of attacks counts once. One that is in two other lists gets a warning. */
export function repeatedArms(listings: readonly Listing[]): void {
  const arms = listings.filter(
    (listing) =>
      listing.list &&
      listing.phrase.item &&
      isArms(listing.phrase.item) &&
      listing.phrase.quantity > 0 &&
      !isUncounted(listing),
  );
  if (arms.every(({ list }) => list === arms[0]?.list)) return;
  for (const [first, ...others] of groupBy(
    arms,
    ({ phrase }) => `${phrase.item?.id} ${phrase.plain || keyOf(phrase.name)} ${phrase.facts.assignedTo}`,
  ).values()) {
    const second = others.find(({ list }) => list !== first?.list);
    if (!first || !second) continue;
    const [attack, listed] = second.lists === 'attacks' ? [second, first] : [first, second];
    const isPlaced = ({ place, holder, phrase }: Listing): boolean =>
      holder !== undefined || place === 'stored' || phrase.facts.spare === true;
    if (attack.lists === 'attacks' && listed.lists !== 'attacks') {
      revise(attack, { quantity: 0, name: '' });
      doubt(revise(listed, {}), 'once');
    } else if (
      !isPlaced(first) &&
      !isPlaced(second) &&
      first.phrase.facts.magic === second.phrase.facts.magic &&
      first.phrase.quantity === second.phrase.quantity &&
      (first.phrase.quantity === 1 || first.place || second.place) &&
      !(first.place && second.place)
    ) {
      doubt(revise(second, {}), 'twice', { edits: [after(second.phrase, ' (spare)')] });
    }
  }
}

/** An item under `Attuned:` that is also listed elsewhere counts once. */
export function repeatedMagic(listings: readonly Listing[]): void {
  if (!listings.some(({ lists }) => lists === 'attuned')) return;
  const others = new Map(
    listings.flatMap((listing) =>
      listing.lists === 'attuned' || isUncounted(listing) ? [] : [[keyOf(listing.phrase.name), listing]],
    ),
  );
  for (const listing of listings) {
    const isAttuned = listing.lists === 'attuned' && listing.phrase.item?.kind !== 'coin';
    const twin = isAttuned ? others.get(keyOf(listing.phrase.name)) : undefined;
    if (!twin) continue;
    revise(listing, { quantity: 0, name: '' });
    doubt(revise(twin, { facts: { ...twin.phrase.facts, magic: true, attunement: true } }), 'once');
  }
}

/** A sheet that lists other coins as well as its `Starting gold:` has probably spent that gold, so it gets a warning. */
export function repeatedMoney(listings: readonly Listing[]): void {
  const coins = listings.filter((each) => each.phrase.item?.kind === 'coin' && !each.spent && !isUncounted(each));
  const first = coins.find(({ lists, phrase }) => lists === 'starting money' && !phrase.facts.carried);
  if (!first || coins.every(({ lists }) => lists === 'starting money')) return;
  const edits = [after(first.phrase, ' (not carried)'), after(first.phrase, ' (carried)')];
  doubt(revise(first, {}), 'starting-money', { edits });
}

/** On a form with a line for each part of the body, a garment that is named under several parts counts once. */
export function repeatedGarments(listings: readonly Listing[]): void {
  const worn = listings.filter(
    ({ lists, phrase }) => lists === 'body' && /clothing|armour/.test(phrase.item?.kind ?? 'armour'),
  );
  for (const [first, ...others] of groupBy(worn, ({ phrase }) => keyOf(phrase.name)).values()) {
    const repeats = others.filter(({ list }) => list !== first?.list);
    for (const listing of repeats) revise(listing, { quantity: 0, name: '' });
    if (first && repeats.length > 0) doubt(revise(first, {}), 'once');
  }
}

/** A heading that repeats a listed item's name, as `### Hat of Disguise` may, only introduces its description. */
export function repeatedHeadings(listings: readonly Listing[]): void {
  if (!listings.some(({ lists }) => lists === 'heading')) return;
  const above = new Map<string, Listing>();
  for (const listing of listings) {
    const key = keyOf(listing.phrase.name);
    const twin = above.get(key);
    if (listing.lists !== 'heading') above.set(key, listing);
    else if (twin && listing.phrase.quantity === 1) {
      revise(listing, { quantity: 0, name: '' });
      doubt(revise(twin, {}), 'once');
    }
  }
}
