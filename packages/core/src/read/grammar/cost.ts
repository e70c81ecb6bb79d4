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
