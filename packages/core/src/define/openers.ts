// The line that opens a definition, as the manual has it and as people nearly write it.
import { nearest } from '../catalogue/suggest.js';
import { asCoinWeight } from '../read/grammar/cost.js';
import { readDetail } from '../read/grammar/index.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { isKey, type Tokens } from '../read/tokens/token.js';

export interface Opener {
  isSystem: boolean;
  /** The tokens after it: the name, and perhaps an item's details. */
  rest: Tokens;
  /** It is near enough to be taken as a definition, and its author is told how to write one. */
  isMiss: boolean;
}

const SYSTEM_WORDS = ['system', 'rule', 'ruleset', 'game'];

/** `hasFields` is whether lines are indented under it. */
export function openerOf(tokens: Tokens, hasFields: boolean, lexicon: Lexicon): Opener | undefined {
  if (tokens[0]?.key !== 'define') return undefined;
  if (isKey(tokens[1], ':')) return { isSystem: false, rest: tokens.slice(2), isMiss: false };
  let at = 1;
  while (isKey(tokens[at], 'a', 'an', 'new', 'house', '-', '_')) at++;
  const word = tokens[at]?.key ?? '';
  const isSystem = SYSTEM_WORDS.includes(word) || nearest(word, ['system']) !== undefined;
  if (isSystem || word === 'item') at++;
  const hasColon = isKey(tokens[at], ':');
  const rest = tokens.slice(isKey(tokens[at], ':', '=', '-') ? at + 1 : at);
  // `Define the Realm, a treatise` is a book.
  const isPlain =
    hasColon ||
    hasFields ||
    word === 'item' ||
    word === 'system' ||
    figuresAt(rest, lexicon) < rest.length ||
    isKey(rest.at(-1), ')');
  return isPlain ? { isSystem, rest, isMiss: !hasColon || at !== 2 || (isSystem && word !== 'system') } : undefined;
}

/** Where the figures start in `Canoe, 40 lb, 12 slots` or `Canoe - 40 lb`. With none, it is the end. */
export function figuresAt(tokens: Tokens, lexicon: Lexicon): number {
  const start = tokens.findIndex((token, at) => {
    if (at === 0 || (token.kind !== 'number' && !isKey(token, 'weigh', 'weight', 'worth'))) return false;
    const comma = tokens.findIndex(({ key }, index) => index > at && /^[,;]$/.test(key));
    const detail = tokens.slice(at, comma < 0 ? undefined : comma);
    const { weight, costs, sums } = asCoinWeight(detail, lexicon) ?? readDetail(detail, lexicon) ?? {};
    return !tokens.some(({ key }) => key === '(') && (weight ?? costs ?? sums) !== undefined;
  });
  return start < 0 ? tokens.length : start;
}
