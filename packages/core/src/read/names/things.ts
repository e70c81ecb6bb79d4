import { type Item, isTransport } from '../../catalogue/item.js';
import { EVERYDAY_NOUNS, STUFFS } from '../english/descriptions.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Tokens } from '../tokens/token.js';
import { named } from './look-up.js';

const LONGEST_NAME = 5;

function hasWeight(item: Item): boolean {
  return (item.pounds > 0 && item.kind !== 'coin') || item.contents !== undefined || isTransport(item);
}

/** Finds the names of items with weight among some words. A lone word with an everyday sense does not count. */
export function thingsIn(words: Tokens, { catalogue }: Lexicon): Array<{ item: Item; words: Tokens }> {
  const things: Array<{ item: Item; words: Tokens }> = [];
  for (let at = 0; at < words.length; at++) {
    for (let end = Math.min(words.length, at + LONGEST_NAME); end > at; end--) {
      const item = named(words, catalogue, at, end);
      if (!item) continue;
      const name = words.slice(at, end);
      if (
        hasWeight(item) &&
        (name.length > 1 ||
          /^(?:net|pole|chain)$/.test(item.id) ||
          !(EVERYDAY_NOUNS.has(name[0]) || STUFFS.has(name[0])))
      )
        things.push({ item, words: name });
      at = end - 1;
      break;
    }
  }
  return things;
}
