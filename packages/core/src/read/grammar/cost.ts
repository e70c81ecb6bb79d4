import type { ItemFacts } from '../english/facts.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, type Tokens } from '../tokens/token.js';
import { afterUnit, followsCount, measureAt } from './amount.js';
import type { Rule } from './rule.js';

/** Reads a cost in a system's unit: `2 slots`, `3 units each`. No word may follow, as one does in `3 stone idols`. */
export const cost: Rule = ({ tokens, at, lexicon }) => {
  const amount = measureAt(tokens, at);
  if (!amount) return undefined;
  // A system's unit may have several words.
  let unit = '';
  for (let last = amount.end; last < amount.end + 3 && tokens[last]?.kind === 'word'; last++) {
    unit = `${unit} ${tokens[last]?.text.toLowerCase()}`.trim();
    const systems = lexicon.costUnits.get(unit);
    const { end, each } = afterUnit(tokens, last + 1);
    if (!systems || tokens[end]?.kind === 'word') continue;
    const figure = { value: amount.value, each: each ?? (followsCount(tokens, at) || undefined) };
    return { end, facts: { costs: Object.fromEntries(systems.map((id) => [id, figure])) } };
  }
  return undefined;
};

/** The key under which a lexicon lists the systems whose unit is the coin. */
export const COIN_WEIGHT = 'coin weight';

/** Reads `Idol (200 coins)` as a cost, not as money, if some system counts in coins. */
export function asCoinWeight(tokens: Tokens, { costUnits }: Lexicon): ItemFacts | undefined {
  const systems = costUnits.get(COIN_WEIGHT);
  const amount = systems && measureAt(tokens, isKey(tokens[0], 'weigh', 'weighing', 'weight') ? 1 : 0);
  if (!amount || !isKey(tokens[amount.end], 'coin', 'cn')) return undefined;
  const { end, each } = afterUnit(tokens, amount.end + 1);
  const figure = { value: amount.value, each };
  if (end < tokens.length) return undefined;
  // Give it a weight too, at the old-school ten coins to the pound, so that other systems can count it.
  const weight = { value: amount.value / 10, each };
  return { weight, costs: Object.fromEntries(systems.map((id) => [id, figure])) };
}
