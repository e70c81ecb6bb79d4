import { STUFFS } from '../english/descriptions.js';
import type { Tokens } from '../tokens/token.js';
import type { Phrase } from './phrase.js';

/** A clause in an item's details, read as an item itself: the `20 bolts` of `Crossbow (20 bolts)`. */
export interface Mention {
  clause: Tokens;
  /** `with`, `contains`, `no`. */
  lead: Tokens;
  thing: Phrase;
  /** `each`, after it. */
  each: Tokens;
}

/** In `Pouch (leather)` and `Idol (jade)` the word is what it is made of. */
export function isStuff({ words, counted }: Phrase): boolean {
  return !counted && words.length === 1 && STUFFS.has(words[0]);
}
