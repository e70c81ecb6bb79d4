import type { ItemFacts } from '../english/facts.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Tokens } from '../tokens/token.js';

/** The position among some tokens at which a rule is tried. */
export interface Cursor {
  readonly tokens: Tokens;
  readonly at: number;
  /** In brackets, or after a dash, a colon or a comma; and so not among the words of a name. */
  readonly inDetail: boolean;
  /** No word of a name has come yet, and no count. */
  readonly isLeading: boolean;
  readonly lexicon: Lexicon;
}

export interface RuleMatch {
  /** The token after its last. */
  end: number;
  facts: ItemFacts;
  /** Its words stay in the item's name, as `+1` does. */
  shown?: boolean;
}

/** One way of typing something. It is pure: it only says what the tokens from `at` on mean, if it knows. */
export type Rule = (cursor: Cursor) => RuleMatch | undefined;
