import { holdsThings, type Item } from '../catalogue/item.js';
import { isPlural, wordsOf } from '../catalogue/words.js';
import { readDetail } from './details.js';
import { readPhrase } from './phrase.js';
import type { Lexicon, Tags } from './reading.js';
import { ABILITIES, ELSEWHERE, GROUP_WORDS } from './vocabulary.js';

export interface Label {
  /** Where it puts its items. */
  tags: Pick<Tags, 'place' | 'within' | 'attunement'>;
  /** Whether it names a place, a container or a group. Anything else may well be an item. */
  known: boolean;
  /** The item that its text names, if any. */
  item: Item | undefined;
}

const DECORATION =
  /\b(?:items?|gear|equipment|stuff|things|load|cargo|inventory|contents(?: of)?|currently)\b|[^\w\s'(),-]/gi;

export function readLabel(text: string, lexicon: Lexicon): Label {
  if (text.length > 80) return { tags: {}, known: false, item: undefined };
  const reading = readPhrase(text, lexicon);
  const { item } = reading;
  const name = text.replace(/(?<!^)[([].*/, '').trim();
  const words = wordsOf(name);
  const bare = name.replace(DECORATION, ' ').trim();
  const whole = readDetail(bare, lexicon);
  const label = (tags: Label['tags']): Label => ({ tags, known: true, item });

  if (whole?.within) return { tags: whole, known: true, item: undefined };
  if (whole?.place || (whole?.attunement && /attune/i.test(bare))) return label(whole);
  if (/^belt$/i.test(bare)) return label({ place: 'easy-access' });
  if (
    ELSEWHERE.has(wordsOf(bare).join(' ')) ||
    (!item && ABILITIES.has(words.at(-1) ?? '')) ||
    (/^spells? /i.test(name) && !item)
  )
    return label({ place: 'dropped' });

  // `Worn armour` and `Worn and carried` are labels, though `Worn boots` is an item.
  const place = readDetail(bare.split(' ', 1)[0] ?? '', lexicon)?.place;
  const isGroup =
    words.length > 0 && words.every((word, index) => GROUP_WORDS.has(word) || (index === 0 && place !== undefined));
  if (place && (isGroup || !item)) return label({ place });

  // `Bag of holding contents`, `Mule's load`.
  const holder = [bare !== name && readPhrase(bare.replace(/'s$/, ''), lexicon), reading].find(
    (each) => each && holdsThings(each.item),
  );
  if (holder) return { tags: { within: holder }, known: true, item: holder.item };

  const isTitle =
    words.at(-1) === 'inventory' ||
    (!item && /'s? (?:equipment|gear|belongings|possessions|loot|items|stuff)$/i.test(name));
  const isShield = item?.kind === 'shield' && !isPlural(name) && !words.includes('and');
  return {
    tags: { place: reading.tags.place, within: reading.tags.within },
    known: (isGroup && !isShield) || isTitle,
    item,
  };
}
