import { holdsThings, type Item } from '../catalogue/item.js';
import { wordsOf } from '../catalogue/words.js';
import { readDetail } from './details.js';
import { readPhrase } from './phrase.js';
import type { Lexicon, Tags } from './reading.js';
import { ELSEWHERE, GROUP_WORDS } from './vocabulary.js';

export interface Label {
  /** Where it puts its items. */
  tags: Pick<Tags, 'place' | 'within'>;
  /** Whether it names a place, a container or a group. Anything else may well be an item. */
  known: boolean;
  /** The item that its text names, if any. */
  item: Item | undefined;
}

const DECORATION = /\b(?:items?|gear|equipment|stuff|things|contents(?: of)?|currently)\b|[^\p{L}\p{N}\s'(),-]/giu;

export function readLabel(text: string, lexicon: Lexicon): Label {
  if (text.length > 80) return { tags: {}, known: false, item: undefined };
  const reading = readPhrase(text, lexicon);
  const { item } = reading;
  const name = text.replace(/[([].*/, '');
  const words = wordsOf(name);
  const bare = name.replace(DECORATION, ' ').trim();

  const stated = [bare, ...bare.split(/ (?:and|or) |\s{2,}/), bare.split(' ')[0] ?? ''].map((part) =>
    readDetail(part, lexicon),
  );
  const place = /^belt$/i.test(bare)
    ? 'easy-access'
    : ELSEWHERE.has(wordsOf(bare).join(' '))
      ? 'dropped'
      : stated.find((tags) => tags?.place)?.place;
  // `Worn boots` is an item, though `Worn armour` is a label.
  const isGroup =
    words.every((word, index) => GROUP_WORDS.has(word) || (index === 0 && place !== undefined)) ||
    words.at(-1) === 'inventory' ||
    (/'s? (?:equipment|gear|belongings|possessions|loot|items|stuff)$/i.test(name.trim()) && !item);
  const within = stated[0]?.within;
  if (within) return { tags: { within }, known: true, item: undefined };
  if (place && (stated[0]?.place || isGroup || !item || /^belt$/i.test(bare)))
    return { tags: { place }, known: true, item };

  const holder = holdsThings(item) ? reading : item ? undefined : readPhrase(bare, lexicon);
  if (holder && holdsThings(holder.item)) return { tags: { within: holder }, known: true, item };
  return { tags: { place: reading.tags.place, within: reading.tags.within }, known: isGroup && words.length > 0, item };
}
