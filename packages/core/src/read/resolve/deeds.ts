import { holdsThings } from '../../catalogue/item.js';
import { REMAINING } from '../english/figures.js';
import { DEEDS, type Deed, SHARES } from '../english/labels.js';
import { ARTICLES, PREPOSITIONS } from '../english/sentences.js';
import { amountAt } from '../grammar/amount.js';
import { readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import { itemsNamedIn } from '../names/things.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { behind, isKey, isWord, type Tokens } from '../tokens/token.js';
import { readPhrase } from './read-phrase.js';
import { isDetailMark } from './separators.js';

/**
 * Finds the verb in `Sold the longbow`, `Used 3 torches` or `Found 250 gp`. `Used bandages` and `Lost idol` are names,
 * and have no verb.
 */
export function deedIn(tokens: Tokens, lexicon: Lexicon): { meaning: Deed; end: number } | undefined {
  const verb = DEEDS.at(tokens, 0);
  if (!verb || PREPOSITIONS.has(tokens[verb.end]) || tokens.some(({ key }) => key === ':')) return undefined;
  const rest = tokens.slice(verb.end);
  const { item, plain } = readPhrase(rest, lexicon);
  if (isKey(rest[0], 'it', 'them') || (!item && readDetail(rest, lexicon))) return undefined;
  const mayDescribe = verb.meaning === 'used' || (isKey(tokens[0], 'lost') && (!plain || item?.estimated));
  const isNamed = item !== undefined && !item.vague && !mayDescribe;
  return isNamed || ARTICLES.has(rest[0]) || withPlainShare(rest) !== rest || amountAt(rest, 0) ? verb : undefined;
}

/**
 * Shortens `all of my gold` to `all gold`, and `half the torches` to `half torches`, so that they are not taken for
 * sentences.
 */
export function withPlainShare(tokens: Tokens): Tokens {
  if (!SHARES.has(tokens[0])) return tokens;
  const name = tokens.findIndex((word, at) => at > 0 && word.key !== 'of' && !ARTICLES.has(word));
  return name > 1 ? tokens.toSpliced(1, name - 1) : tokens;
}

/**
 * Returns the tokens that a verb acts on. The rest of `Spent 5 gp on ale` or `Sold the bow to buy a mace` is a remark.
 */
export function objectOf(tokens: Tokens, deed: Deed, lexicon: Lexicon): Tokens {
  const end = tokens.findIndex((token) => PREPOSITIONS.has(token) && !isKey(token, 'of', 'worth'));
  if (end <= 0) return withPlainShare(tokens);
  const isExchange =
    (deed === 'parted' || deed === 'sold') &&
    isKey(tokens[end], 'to', 'for') &&
    itemsNamedIn(tokens.slice(end), lexicon).some(({ item }) => !item.estimated && !holdsThings(item));
  return withPlainShare(isExchange || purseIn(tokens.slice(0, end), lexicon) ? tokens.slice(0, end) : tokens);
}

const deedAt = (tokens: Tokens, at: number): { meaning: Deed; end: number } | undefined =>
  DEEDS.at(tokens, at) ??
  (REMAINING.has(tokens[at]) || tokens[at]?.key === 'now' ? { meaning: 'remaining', end: at + 1 } : undefined);

/**
 * Finds the verb after the name in `3 torches used`, `Longbow sold`, `Rations left: 2` or `No torches left`. With no
 * number, `Bedroll used` may only be second-hand.
 */
export function closingDeedIn(tokens: Tokens, lexicon: Lexicon): { meaning: Deed; verb: Tokens } | undefined {
  const start = tokens.findIndex((token, at) => at > 0 && token.gap > 0 && deedAt(tokens, at));
  const found = isWord(behind(tokens, start)) ? deedAt(tokens, start) : undefined;
  if (!found || found.meaning === 'gained') return undefined;
  const none = found.meaning === 'remaining' && tokens[0]?.key === 'no' ? tokens.slice(0, 1) : [];
  const [name, verb, rest] = [
    tokens.slice(none.length, start),
    tokens.slice(start, found.end),
    tokens.slice(found.end),
  ];
  const hasCount = rest.length === 2 && isDetailMark(rest, 0) && rest[1]?.kind === 'number';
  if ((rest.length > 0 && !hasCount) || name.some(({ kind }) => kind === 'mark' || kind === 'group')) return undefined;
  const { plain, counted, facts } = readPhrase(name, lexicon);
  if (!plain || facts.place) return undefined;
  if (none.length > 0) return { meaning: 'parted', verb: [...none, ...verb] };
  const needsCount = found.meaning === 'remaining' || verb[0]?.key === 'used';
  return counted || hasCount || !needsCount ? { meaning: found.meaning, verb } : undefined;
}
