// Recognises the first line of a definition, whether it is in the manual's form or has a common mistake.
import { nearest } from '../catalogue/suggest.js';
import { asCoinWeight } from '../read/grammar/cost.js';
import { readDetail } from '../read/grammar/index.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { isKey, type Token, type Tokens } from '../read/tokens/token.js';

export interface Opener {
  /** What is being defined. `items` means a list or table of items. */
  sort: 'item' | 'items' | 'system' | 'money';
  /** The tokens after it: the name, and perhaps an item's details. */
  rest: Tokens;
  /** Whether the line is slightly wrong. It is still read as a definition, with a warning that shows the right form. */
  isMiss: boolean;
}

const SYSTEM_WORDS = ['system', 'rule', 'ruleset', 'game'];
const MONEY_WORDS = ['money', 'currency', 'coin', 'coinage'];

function sortNamed(word: Token | undefined): Opener['sort'] | undefined {
  const key = word?.key ?? '';
  if (SYSTEM_WORDS.includes(key) || nearest(key, ['system'])) return 'system';
  if (MONEY_WORDS.includes(key) || (key !== 'honey' && nearest(key, ['money']))) return 'money';
  return key === 'item' || key === 'gear' || key === 'equipment' ? 'item' : undefined;
}

/** Reads a `define` line, or returns undefined for any other. `hasFields` is whether lines are indented under it. */
export function openerOf(tokens: Tokens, hasFields: boolean, lexicon: Lexicon): Opener | undefined {
  if (tokens[0]?.key !== 'define') return undefined;
  if (isKey(tokens[1], ':')) return { sort: 'item', rest: tokens.slice(2), isMiss: false };
  let at = 1;
  while (isKey(tokens[at], 'a', 'an', 'new', 'house', '-', '_')) at++;
  const word = tokens[at];
  const isAlone = at + 1 >= tokens.length || isKey(tokens[at + 1], ':', '=');
  // `define Coin purse (1 lb)` and `define Gear oil (1 lb)` are items.
  const named = isAlone || isKey(word, 'item') || sortNamed(word) === 'system' ? sortNamed(word) : undefined;
  if (named) at++;
  const hasColon = isKey(tokens[at], ':');
  const rest = tokens.slice(isKey(tokens[at], ':', '=', '-') ? at + 1 : at);
  // Look for signs of a real definition, since a line such as `Define the Realm, a treatise` just lists a book.
  const isPlain =
    hasColon ||
    hasFields ||
    isKey(word, 'item', 'system') ||
    figuresAt(rest, lexicon) < rest.length ||
    isKey(rest.at(-1), ')');
  const isList = named === 'item' && (rest.length === 0 || (!hasFields && /s$/i.test(word?.text ?? '')));
  const isMiss = !hasColon || at !== 2 || !isKey(word, 'item', 'system', 'money');
  return isPlain ? { sort: isList ? 'items' : (named ?? 'item'), rest, isMiss } : undefined;
}

/** Where the figures start in `Canoe, 40 lb, 12 slots` or `Canoe - 40 lb`. Returns the length if there are none. */
export function figuresAt(tokens: Tokens, lexicon: Lexicon): number {
  if (tokens.some(({ key }) => key === '(')) return tokens.length;
  const start = tokens.findIndex((token, at) => {
    const isSetOff = isKey(tokens[at - 1], ',', ':', '-', '—') && token.gap > 0;
    if (isSetOff && isKey(token, 'count', 'hold')) return true;
    if (at === 0 || (token.kind !== 'number' && !isKey(token, 'weigh', 'weight', 'worth'))) return false;
    const comma = tokens.findIndex(({ key }, index) => index > at && /^[,;]$/.test(key));
    const detail = tokens.slice(at, comma < 0 ? undefined : comma);
    const facts = asCoinWeight(detail, lexicon) ?? readDetail(detail, lexicon);
    // The document's own units and coins are not known yet, so any unknown word may be one.
    return facts ? (facts.weight ?? facts.costs ?? facts.sums) !== undefined : isSetOff && detail.length === 2;
  });
  return start < 0 ? tokens.length : start;
}
