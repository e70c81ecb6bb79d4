import type { ItemFacts } from '../english/facts.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Tokens } from '../tokens/token.js';

/** The position among some tokens at which a rule is tried. */
export interface Cursor {
  readonly tokens: Tokens;
  readonly at: number;
  /** The tokens are in brackets, or after a dash, a colon or a comma, so they are not part of a name. */
  readonly inDetail: boolean;
  /** Whether no count and no word of a name has come yet. */
  readonly isLeading: boolean;
  readonly lexicon: Lexicon;
}

export interface RuleMatch {
  /** The index after the last matched token. */
  end: number;
  facts: ItemFacts;
  /** Its words stay in the item's name, as `+1` does. */
  shown?: boolean;
}

/** Reads one way of typing something. A pure function that returns what the tokens at the cursor mean, or undefined. */
export type Rule = (cursor: Cursor) => RuleMatch | undefined;
