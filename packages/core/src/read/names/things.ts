import { type Item, isTransport } from '../../catalogue/item.js';
import { EVERYDAY_NOUNS, STUFFS } from '../english/descriptions.js';
import { RARELY_OTHER, SERVICES } from '../english/items.js';
import { PREPOSITIONS } from '../english/sentences.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Tokens } from '../tokens/token.js';
import { named } from './look-up.js';

const LONGEST_NAME = 5;

function hasWeight(item: Item): boolean {
  return (item.pounds > 0 && item.kind !== 'coin') || item.contents !== undefined || isTransport(item);
}

/** Whether a name is one word that often means something else, such as `plate`, `bolt` or `leather`. */
export function hasOtherSense(item: Item, name: Tokens): boolean {
  return name.length === 1 && !RARELY_OTHER.has(item.id) && (EVERYDAY_NOUNS.has(name[0]) || STUFFS.has(name[0]));
}

/** Finds the names of items with weight among some words. Names with another sense count only if `inAnySense`. */
export function itemsNamedIn(
  words: Tokens,
  { catalogue }: Pick<Lexicon, 'catalogue'>,
  inAnySense = false,
): Array<{ item: Item; words: Tokens }> {
  const things: Array<{ item: Item; words: Tokens }> = [];
  for (let at = 0; at < words.length; at++) {
    for (let end = Math.min(words.length, at + LONGEST_NAME); end > at; end--) {
      const item = named(words, catalogue, at, end);
      if (!item) continue;
      const name = words.slice(at, end);
      if (hasWeight(item) && (inAnySense || !hasOtherSense(item, name))) things.push({ item, words: name });
      at = end - 1;
      break;
    }
  }
  return things;
}

/** Whether a name's main noun is a service: `Private room`, `Passage to Greywater`, but not `Room divider`. */
export function isService(words: Tokens): boolean {
  const end = words.findIndex((word) => PREPOSITIONS.has(word));
  return SERVICES.has(words.at(end > 0 ? end - 1 : -1));
}
