import type { Sum } from '../english/facts.js';
import { COIN_NOUNS, COIN_SIGNS, COINS, EACH, IN_ALL, REMAINING, WORTH } from '../english/figures.js';
import { PREPOSITIONS, SENTENCE_OPENERS } from '../english/sentences.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, spanOf, type Token, type Tokens } from '../tokens/token.js';
import { afterUnit, amountAt, followsCount, measureAt } from './amount.js';
import { rollAt } from './dice.js';
import type { Rule } from './rule.js';

/** Reads a sum of money: `15 gp`, `worth 35 gold`, `500 silvers worth of`. `3 silver rings` is no sum. */
export const money: Rule = ({ tokens, at, inDetail, lexicon }) => {
  const leadsEach = tokens[at]?.key === 'each' || undefined;
  const worth = WORTH.at(tokens, leadsEach ? at + 1 : at);
  let start = worth?.end ?? at;
  if (worth && /^(?::|of)$/.test(tokens[start]?.key ?? '')) start++;
  if (tokens[start]?.key === 'at' && tokens[start + 1]?.key === 'least') start += 2;
  const found = sumAt(tokens, start, lexicon);
  if (!found) return undefined;
  const after = afterUnit(tokens, found.end);
  const isWorth = isKey(tokens[after.end], 'worth', 'value');
  const end = isWorth ? after.end + 1 : after.end;
  const leadsName = !inDetail && !isWorth && tokens[end]?.kind === 'word' && !PREPOSITIONS.has(tokens[end]);
  const each =
    after.each ??
    leadsEach ??
    (leadsName || tokens[at]?.key === '@' || (!inDetail && followsCount(tokens, at)) || undefined);
  const isPrice = worth !== undefined || isWorth || after.each !== undefined || undefined;
  return { end, facts: { sums: [{ ...found.sum, each, isPrice }] } };
};

export function sumAt(tokens: Tokens, at: number, { catalogue }: Lexicon): { sum: Sum; end: number } | undefined {
  const amount = isKey(tokens[at], 'a', 'an') ? amountAt(tokens, at) : measureAt(tokens, at);
  const coin = amount && catalogue.get(COINS.get(tokens[amount.end]) ?? '');
  if (!amount || !coin) return undefined;
  const hasNoun = COIN_NOUNS.has(tokens[amount.end + 1]);
  const end = amount.end + (hasNoun ? 2 : 1);
  const next = tokens[end];
  const endsThere =
    next?.kind !== 'word' ||
    next.key === 'and' ||
    [PREPOSITIONS, EACH, IN_ALL, COIN_SIGNS, REMAINING, SENTENCE_OPENERS].some((words) => words.has(next));
  const isSign =
    COIN_SIGNS.has(tokens[amount.end]) ||
    (tokens[amount.end]?.gap === 0 &&
      tokens[amount.end - 1]?.kind === 'number' &&
      tokens[amount.end]?.text.length !== 1) ||
    (tokens[amount.end]?.key === 'g' && tokens[amount.end + 1]?.key !== 'of');
  const isCompound = next?.key === '-' && next.gap === 0;
  return isSign || hasNoun || (endsThere && !isCompound)
    ? {
        sum: {
          value: amount.value,
          coin,
          dice: amount.dice,
          isDotted: isDotted(tokens[amount.end - 1]),
          at: spanOf(tokens.slice(at, end)),
        },
        end,
      }
    : undefined;
}

/** Reads a coin before its number: `GP: 20`, `Gold pieces 15`. An empty `CP:` is claimed, and gives no sum. */
function fieldAt(tokens: Tokens, at: number, lexicon: Lexicon): { sum?: Sum; end: number } | undefined {
  const coin = lexicon.catalogue.get(COINS.get(tokens[at]) ?? '');
  if (!coin) return undefined;
  let next = COIN_NOUNS.has(tokens[at + 1]) ? at + 2 : at + 1;
  if (tokens[next]?.kind === 'group' && tokens[next]?.inner?.length === 1 && COIN_SIGNS.has(tokens[next]?.inner?.[0]))
    next++;
  const isMarked = /^[-:=—|\tx]$/.test(tokens[next]?.key ?? '');
  const amount = isMarked ? (rollAt(tokens, next + 1) ?? amountAt(tokens, next + 1)) : amountAt(tokens, next);
  if (!amount) return isMarked || COIN_SIGNS.has(tokens[at]) ? { end: isMarked ? next + 1 : next } : undefined;
  // `Gold: 50 gp` says its coin twice.
  const again = sumAt(tokens, isMarked ? next + 1 : next, lexicon);
  // In `Gold 50cp 20sp`, `Gold` is only a label for the sums.
  if (again && tokens[amount.end]?.gap === 0) return again;
  const isNextField =
    again && (tokens[again.end]?.kind === 'number' || isKey(tokens[again.end], ':', '=')) && again.sum.coin !== coin;
  if (again && !isNextField && (again.sum.coin === coin || tokens[next]?.key === ':')) return again;
  return {
    sum: {
      value: amount.value,
      coin,
      dice: amount.dice,
      isDotted: isDotted(tokens[amount.end - 1]),
      at: spanOf(tokens.slice(at, amount.end)),
    },
    end: amount.end,
  };
}

/** The sums in a text that holds nothing else: `20 gp 5 sp`, `CP 12 | SP 8`, `GP: 15, SP:`. */
export function purseIn(tokens: Tokens, lexicon: Lexicon): Sum[] | undefined {
  const sums: Sum[] = [];
  let fields = 0;
  for (let at = 0; at < tokens.length; ) {
    const { kind, key } = tokens[at] as Token;
    const isMinus = key === '-' && tokens[at + 1]?.gap === 0;
    const found = sumAt(tokens, at, lexicon) ?? fieldAt(tokens, at, lexicon);
    if (!found && (isMinus || (kind !== 'mark' && key !== 'and'))) return undefined;
    if (found?.sum) sums.push(found.sum);
    if (found) fields++;
    at = found?.end ?? at + 1;
  }
  return fields > 0 ? sums : undefined;
}

function isDotted(number: Token | undefined): boolean {
  return /^[1-9]\d{0,2}\.\d{3}$/.test(number?.text ?? '');
}
