import type { Deed } from '../english/labels.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Phrase } from './phrase.js';
import type { Piece } from './separators.js';

/** A phrase that may yet take in the pieces after it. */
export interface OpenPhrase {
  piece: Piece;
  phrase: Phrase;
  /** The pieces that it has taken as details. */
  details: Piece[];
  /** What the verb before it says became of it. */
  deed?: Deed;
  /**
   * A description has begun, so more probably follows. One that is `set off`, as by a dash, runs further than a `loose`
   * one.
   */
  prose?: 'set off' | 'loose';
}

/** A separator in a line, with what stands on each side. */
export interface Boundary {
  last: OpenPhrase;
  piece: Piece;
  /** The piece, read by itself. */
  next: Phrase;
  following: Piece | undefined;
  /** How many items the line has had. */
  items: number;
  lexicon: Lexicon;
}
