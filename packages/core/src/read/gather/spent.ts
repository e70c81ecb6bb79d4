// What `Used:`, `Sold:` and their like take from the list.

import { exact, sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import { keyOf } from '../../catalogue/words.js';
import { type Doubt, located } from '../../model/doubt.js';
import type { Entry } from '../../model/entry.js';
import { rangeOf } from '../../model/messages.js';
import { PREPOSITIONS } from '../english/sentences.js';
import { nameSpan, type Phrase } from '../resolve/phrase.js';
import { textOf } from '../tokens/token.js';
import type { Listing } from './listing.js';

/** One line takes from no more entries, which keeps a long ledger linear. If they are too few, it warns. */
const MOST_SOURCES = 200;

export function kindOf({ item, name }: Phrase | Entry): string {
  return item?.id && !item.generic ? item.id : keyOf(name);
}

/** Lessens the `held` entries by each thing that is gone. Returns the entries of which nothing is left. */
export function takeAway(gone: ReadonlyMap<Listing, Entry>, held: readonly Entry[], doubts: Doubt[]): Set<Entry> {
  const emptied = new Set<Entry>();
  const parts = groupBy(held, ({ pack }) => pack);
  const byKind = groupBy([...held, ...[...parts.keys()].filter((pack) => pack !== undefined)], kindOf);
  for (const [listing, thing] of gone) {
    const { phrase, locate, spent } = listing;
    const key = keyOfThing(phrase);
    const alike = byKind.get(kindOf(thing)) ?? byKind.get(key) ?? [];
    while (alike[0]?.quantity === 0) alike.shift();
    const sources = sourcesOf(listing, thing, key, alike.slice(0, MOST_SOURCES));
    // A length of rope is cut from a longer one.
    const measure = phrase.facts.feet && thing.item.feet ? 'pounds' : 'quantity';
    const listed = sum(sources, (source) => source[measure]);
    let owed = quantityMeant(listing, listed) || thing[measure];
    if (owed > listed && spent === 'parted' && alike.length <= MOST_SOURCES) continue;
    const [first] = sources;
    if (first && measure === 'quantity' && !thing.weightStated && !thing.item.contents)
      Object.assign(thing, { quantity: owed, pounds: first.poundsEach * owed });
    const figure = phrase.facts.feet ? `${phrase.facts.feet} ft ` : phrase.counted && owed !== 1 ? `${owed} ` : '';
    for (const source of sources) {
      const taken = Math.min(owed, source[measure]);
      if (taken === 0) continue;
      const kept = 1 - taken / source[measure];
      owed = exact(owed - taken);
      // Report it at the line that listed the item, since that line may now have no entry.
      if (spent === 'parted' || (kept === 0 && !source.pack))
        doubts.push({ code: 'taken', at: rangeOf(source), name: figure + thing.name });
      for (const entry of [source, ...(parts.get(source) ?? [])]) {
        lessen(entry, kept, measure === 'pounds');
        if (kept === 0) emptied.add(entry);
      }
    }
    if (owed > 0)
      doubts.push(located({ code: 'overdrawn', at: nameSpan(phrase), name: phrase.name, amount: owed }, locate));
  }
  return emptied;
}

/** Without what became of it, as in `Lost the idol in the river`. */
function keyOfThing({ name, words }: Phrase): string {
  const end = words.findIndex((word) => PREPOSITIONS.has(word) && word.key !== 'of');
  return keyOf(end > 0 ? textOf(words.slice(0, end)) : name);
}

/** Those of the same name go first, and of them, those that the line's details describe. `Sold: silver dagger` is not the plain one that is listed. */
function sourcesOf({ phrase, spent }: Listing, thing: Entry, key: string, alike: readonly Entry[]): Entry[] {
  const { plain, match, facts } = phrase;
  const isDescribed = !plain && (match?.modifiers.length !== 0 || match.tail[0]?.key === 'of');
  const fits = ({ name, magic }: Entry): boolean =>
    spent === 'used' || ((magic || !facts.magic) && (!isDescribed || keyOf(name).includes(key)));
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

/** With no number, `Dropped: torches` is all of them, and `Explorer's pack (no torches)` all that it came with. */
function quantityMeant({ phrase, holder, spent }: Listing, listed: number): number | undefined {
  if (phrase.counted) return undefined;
  if (spent === 'used') return holder?.phrase.item?.contents?.find(({ item }) => item.id === phrase.item?.id)?.quantity;
  return phrase.doubts.some(({ code }) => code === 'plural' || code === 'bundle') ? listed : undefined;
}

/** Other entries point at this one as their container, so it is changed in place. */
function lessen(entry: Entry, kept: number, isCut: boolean): void {
  const pounds = exact(entry.pounds * kept);
  const costs = entry.costs && Object.entries(entry.costs).map(([system, cost]) => [system, exact(cost * kept)]);
  Object.assign(
    entry,
    { pounds, costs: costs && Object.fromEntries(costs) },
    isCut && kept > 0 ? { poundsEach: pounds / entry.quantity } : { quantity: exact(entry.quantity * kept) },
  );
}
