import { DEEDS, type Deed } from '../english/labels.js';
import { ARTICLES, PREPOSITIONS } from '../english/sentences.js';
import { amountAt } from '../grammar/amount.js';
import { readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, type Tokens } from '../tokens/token.js';
import { readPhrase } from './read-phrase.js';

/** The verb of `Sold the longbow`, `Used 3 torches` or `Found 250 gp`. In `Used bandages` and `Lost idol` it only describes. */
export function deedIn(tokens: Tokens, lexicon: Lexicon): { meaning: Deed; end: number } | undefined {
  const verb = DEEDS.at(tokens, 0);
  if (!verb || PREPOSITIONS.has(tokens[verb.end]) || tokens.some(({ key }) => key === ':')) return undefined;
  const rest = tokens.slice(verb.end);
  const { item, plain } = readPhrase(rest, lexicon);
  if (!item && readDetail(rest, lexicon)) return undefined;
  const mayDescribe = verb.meaning === 'used' || (isKey(tokens[0], 'lost') && (!plain || item?.estimated));
  const isNamed = item !== undefined && !item.vague && !mayDescribe;
  return isNamed || ARTICLES.has(rest[0]) || amountAt(rest, 0) ? verb : undefined;
}

/** Of `Spent 5 gp on ale` and `Found 20 gp in a chest`, the thing is the sum. The rest is a remark. */
export function objectOf(tokens: Tokens, lexicon: Lexicon): Tokens {
  const end = tokens.findIndex((token) => PREPOSITIONS.has(token) && !isKey(token, 'of', 'worth'));
  return end > 0 && purseIn(tokens.slice(0, end), lexicon) ? tokens.slice(0, end) : tokens;
}
