import type { Entry, Place } from '../index.js';
import { isFilled } from './nest.js';
import type { Belonging } from './sheet.js';

export interface Tags {
  words: string[];
  /** The place that these tags give the item. */
  place: Place | undefined;
}

/** Returns the tags for facts that the file gives but the item's name, read as `entry`, does not imply. */
export function tagsFor(thing: Belonging, entry: Entry | undefined, isLoose: boolean): Tags {
  const words: string[] = [];
  if (thing.properties && !entry?.known) words.push('weapon', ...thing.properties);
  if (thing.weightless && isFilled(thing) && !entry?.item.holds) words.push('weightless contents');
  const place = isLoose ? placeWord(thing, entry) : undefined;
  if (place) words.push(place);
  if (thing.attunement === 'attuned') words.push('attuned');
  else if (thing.attunement) words.push(...(entry?.attunement ? [] : ['requires attunement']), 'unattuned');
  else if (thing.magic && !entry?.magic) words.push('magic');
  return { words, place: place === 'equipped' ? 'worn' : place };
}

/** Both programs let a bell or a backpack be equipped, which says nothing about where it is. */
function placeWord(
  { equipped, properties, attunement }: Belonging,
  entry: Entry | undefined,
): 'worn' | 'equipped' | 'stored' | undefined {
  const kind = entry?.known ? entry.item.kind : undefined;
  // Armour and magic clothing are taken to be worn unless their line says otherwise.
  if (!equipped)
    return equipped === false && (kind === 'armour' || (kind === 'clothing' && entry?.magic)) ? 'stored' : undefined;
  if (kind === 'armour' || kind === 'clothing' || kind === 'jewellery') return 'worn';
  return kind === 'weapon' || kind === 'shield' || kind === 'focus' || properties || attunement || !kind
    ? 'equipped'
    : undefined;
}
