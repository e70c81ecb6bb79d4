import type { Catalogue } from '../../catalogue/catalogue.js';

/** The words that a document knows, in addition to those in `english/`. */
export interface Lexicon {
  readonly catalogue: Catalogue;
  /** System ids, by the names of their units in lower case. */
  readonly costUnits: ReadonlyMap<string, readonly string[]>;
  /** The tags that systems declare, in lower case. */
  readonly tags: ReadonlySet<string>;
  /** The names of the systems' counts, in lower case. Like a tag, each works as a label. */
  readonly counts?: ReadonlySet<string>;
  /** The settings that systems declare, in lower case. */
  readonly settings: ReadonlySet<string>;
  /** How many pounds a `1` means in a weight that has no unit. */
  readonly barePounds: number;
}

export function lexiconOf(
  catalogue: Catalogue,
  { costUnits, tags, counts, settings }: Omit<Lexicon, 'catalogue' | 'barePounds'>,
): Lexicon {
  return { catalogue, costUnits, tags, counts, settings, barePounds: 1 };
}
