import type { Deed } from '../english/labels.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Phrase } from './phrase.js';
import type { Piece } from './separators.js';

/** A phrase that later pieces of the line may still be added to. */
export interface OpenPhrase {
  piece: Piece;
  phrase: Phrase;
  /** The pieces that it has taken as details. */
  details: Piece[];
  /** What the verb before it says happened to it, such as being used or sold. */
  deed?: Deed;
  /**
   * Set once a description has begun, since more of it probably follows. If it was `set off`, for example by a dash, a
   * new item needs more evidence than after a `loose` one.
   */
  prose?: 'set off' | 'loose';
}

/** A separator in a line, with what is on each side of it. */
export interface Boundary {
  last: OpenPhrase;
  piece: Piece;
  /** The piece, read by itself. */
  next: Phrase;
  following: Piece | undefined;
  /** How many items have been found on the line so far. */
  items: number;
  lexicon: Lexicon;
}
