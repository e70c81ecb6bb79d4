import { type ItemFacts, merged, NO_FACTS } from '../english/facts.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Token, Tokens } from '../tokens/token.js';
import { isMinus } from '../tokens/token.js';
import type { Cursor, RuleMatch } from './rule.js';
import { rulesAt } from './rules.js';

export interface ParsedFacts {
  facts: ItemFacts;
  claimed: Token[];
  /** What no rule claimed. */
  rest: Token[];
  /** The tokens to show as the name: the rest, and claimed ones such as `+1`. */
  shown: Token[];
}

/** Tries the rules at every token, from the left. */
export function parse(tokens: Tokens, inDetail: boolean, lexicon: Lexicon): ParsedFacts {
  const parsed: ParsedFacts = { facts: NO_FACTS, claimed: [], rest: [], shown: [] };
  let isLeading = true;
  for (let at = 0; at < tokens.length; ) {
    const match = matchAt({ tokens, at, inDetail, isLeading, lexicon });
    if (match) parsed.facts = merged(parsed.facts, match.facts);
    if (match ? match.facts.counts : tokens[at]?.kind !== 'mark') isLeading = false;
    for (const end = Math.min(match?.end ?? at + 1, tokens.length); at < end; at++) {
      const token = tokens[at] as Token;
      (match ? parsed.claimed : parsed.rest).push(token);
      if (!match || match.shown) parsed.shown.push(token);
    }
  }
  return parsed;
}

function matchAt(cursor: Cursor): RuleMatch | undefined {
  for (const rule of rulesAt(cursor.tokens[cursor.at] as Token)) {
    const match = rule(cursor);
    if (match) return match;
  }
  return undefined;
}

/** A text with more tokens than this is prose, not a detail. */
export const LONGEST_DETAIL = 24;

/** Returns the facts in a detail, or undefined unless every word is understood. */
export function readDetail(tokens: Tokens, lexicon: Lexicon): ItemFacts | undefined {
  return tokens.length > LONGEST_DETAIL ? undefined : ifUnderstood(parse(tokens, true, lexicon), tokens);
}

/** As `readDetail`, for tokens that have been parsed already. */
export function ifUnderstood({ facts, claimed, rest }: ParsedFacts, tokens: Tokens): ItemFacts | undefined {
  const isNegative = rest.some((token) => token.key === '-' && isMinus(tokens, tokens.indexOf(token)));
  return claimed.length > 0 && !isNegative && rest.every(({ kind }) => kind === 'mark') ? facts : undefined;
}
