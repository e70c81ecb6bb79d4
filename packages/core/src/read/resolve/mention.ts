import { STUFFS } from '../english/descriptions.js';
import type { Tokens } from '../tokens/token.js';
import type { Phrase } from './phrase.js';

/** A clause in an item's details, read as an item itself: the `20 bolts` of `Crossbow (20 bolts)`. */
export interface Mention {
  clause: Tokens;
  /** The words before the item, such as `with`, `contains` or `no`. */
  lead: Tokens;
  thing: Phrase;
  /** The word `each`, if it follows the item. */
  each: Tokens;
}

/** Whether a word is the item's material and not its contents, as in `Pouch (leather)` and `Idol (jade)`. */
export function isStuff({ words, counted }: Phrase): boolean {
  return !counted && words.length === 1 && STUFFS.has(words[0]);
}
