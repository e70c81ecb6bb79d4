import type { Catalogue } from '../../catalogue/catalogue.js';
import type { Item } from '../../catalogue/item.js';
import { keyOf } from '../../catalogue/words.js';
import { behind, compound, isKey, type Token, type Tokens } from './token.js';
import { tokenise } from './tokenise.js';

const DEEPEST = 8;
const LONGEST_QUOTE = 120;

/**
 * Makes one token of each bracket, quotation and name such as `Block and tackle`, so that no list is split inside it.
 */
export function nest(tokens: Tokens, catalogue: Catalogue, namesFrom = catalogue): Tokens {
  const whole = withNames(tokens, awkwardNameIndex(namesFrom), catalogue);
  return whole.some(({ key }) => key === ')' || key === ']' || key === '"') ? withGroups(whole, catalogue) : whole;
}

/** Turns each bracket and quotation into one token. Unclosed brackets and those in a dice roll stay as punctuation. */
export function withGroups(tokens: Tokens, catalogue?: Catalogue): Tokens {
  const nested: Token[] = [];
  const opened: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const close = closeOfQuote(tokens, at);
    const start = token.key === ')' || token.key === ']' ? opened.pop() : undefined;
    if (close !== undefined) {
      nested.push(compound('quote', tokens.slice(at, close + 1), tokens.slice(at + 1, close)));
      at = close;
    } else if (start !== undefined && opened.length < DEEPEST && !closesRoll(nested, start, tokens, at, catalogue)) {
      const whole = [...nested.splice(start), token];
      nested.push(compound('group', whole, whole.slice(1, -1)));
    } else {
      if (token.key === '(' || token.key === '[') opened.push(nested.length);
      nested.push(token);
    }
  }
  return nested;
}

/** Whether a bracket is part of a rolled amount, not a detail: `70 (2d6 x 10) gp`, `2d4 (5) torches`. */
function closesRoll(nested: Tokens, open: number, tokens: Tokens, close: number, catalogue?: Catalogue): boolean {
  const isInFormula = ({ kind, key }: Token): boolean =>
    kind === 'dice' || kind === 'number' || /^[-+*/x()]$/.test(key);
  let first = nested.length;
  while (first > 0 && first > open - 8 && isInFormula(nested[first - 1] as Token)) first--;
  if (first > open || !nested.slice(first).some(({ kind }) => kind === 'dice')) return false;
  const after = findAhead(tokens, close + 1, (token) => !isInFormula(token), 8) ?? tokens.length;
  if (tokens[after]?.key === 'of' && after > close + 1) return true;
  const coin = catalogue?.get(tokens[after]?.key ?? '');
  if (coin?.kind === 'coin' && (first < open || coin.id === tokens[after]?.key)) return true;
  // After a name, as in `Dagger (1d4) silver`, the dice are its damage.
  const before = behind(nested, first);
  const opensPhrase = !before || isKey(before, ',', ';', ':', 'and', 'with', 'of', 'containing', 'holding');
  return opensPhrase && /^(?:word|name|number)$/.test(tokens[close + 1]?.kind ?? '');
}

/** Returns the index of the closing quote, if a quotation opens here. The inch mark in `6"` does not open one. */
export function closeOfQuote(tokens: Tokens, at: number): number | undefined {
  const before = behind(tokens, at);
  if (tokens[at]?.key !== '"' || (tokens[at]?.gap === 0 && (before?.kind === 'number' || before?.kind === 'word')))
    return undefined;
  return findAhead(tokens, at + 2, ({ key }) => key === '"', LONGEST_QUOTE);
}

/** Finds the next token that passes a test. The limit keeps a line with thousands of opening marks fast. */
export function findAhead(
  tokens: Tokens,
  from: number,
  test: (token: Token) => boolean,
  most = 200,
): number | undefined {
  for (let at = from; at < Math.min(tokens.length, from + most); at++) if (test(tokens[at] as Token)) return at;
  return undefined;
}

/** Names that contain a separator or a number, by their keys joined with spaces. A prefix of one maps to undefined. */
type Names = Map<string, Item | undefined>;
const indexes = new WeakMap<Catalogue, Names>();

function awkwardNameIndex(catalogue: Catalogue): Names {
  let names = indexes.get(catalogue);
  if (names) return names;
  names = new Map();
  for (const [name, item] of catalogue.awkwardNames()) {
    let start = '';
    for (const { kind, key } of tokenise(name)) {
      if (kind === 'space' || key === '-' || key === "'") continue;
      start = start ? `${start} ${key}` : key;
      names.set(start, names.get(start));
    }
    names.set(start, item);
  }
  indexes.set(catalogue, names);
  return names;
}

/** Fuses a name such as `Block and tackle` or `Case, map or scroll` into one token. The longest name wins. */
function withNames(tokens: Tokens, names: Names, catalogue: Catalogue): Tokens {
  if (!tokens.some(({ key }) => names.has(key))) return tokens;
  const fused: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const { end, item } = nameAt(tokens, at, names);
    const words = tokens.slice(at, end);
    fused.push(item ? compound('name', words, words, catalogue.get(keyOf(item.name)) ?? item) : (tokens[at] as Token));
    at = end;
  }
  return fused;
}

function nameAt(tokens: Tokens, from: number, names: Names): { end: number; item?: Item } {
  let found: { end: number; item?: Item } = { end: from + 1 };
  let start = '';
  for (let at = from; at < tokens.length; at++) {
    if (at > from && isKey(tokens[at], '-', "'")) continue;
    start = at > from ? `${start} ${tokens[at]?.key}` : (tokens[at]?.key ?? '');
    if (!names.has(start)) break;
    // In `Saddle, pack mule` the word after the comma belongs to the next name.
    const runsOn =
      start.includes(',') && tokens[at + 1]?.kind === 'word' && !isKey(tokens[at + 1], 'x', 'and', 'with', 'of');
    if (names.get(start) && !runsOn) found = { end: at + 1, item: names.get(start) };
  }
  return found;
}
