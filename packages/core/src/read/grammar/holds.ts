import { terms } from '../english/terms.js';
import { cost } from './cost.js';
import type { Rule } from './rule.js';
import { weight } from './weight.js';

export const HOLDS = terms('holds holds_up_to holds_at_most can_hold can_hold_up_to capacity capacity_of');

/** Reads a container's limit: `holds 20 lb`, `holds up to 10 slots`. In `holds 20 lb of flour` that is its contents. */
export const holds: Rule = (cursor) => {
  const { tokens, at, inDetail } = cursor;
  const lead = inDetail ? HOLDS.at(tokens, at) : undefined;
  if (!lead) return undefined;
  const figure = { ...cursor, at: tokens[lead.end]?.key === ':' ? lead.end + 1 : lead.end };
  const found = weight(figure) ?? cost(figure);
  const { weight: pounds, costs } = found?.facts ?? {};
  if (!found || found.end < tokens.length || !(pounds ?? costs)) return undefined;
  const byId = costs && Object.fromEntries(Object.entries(costs).map(([id, { value }]) => [id, value]));
  return { end: found.end, facts: { limit: { pounds: pounds?.value, costs: byId } } };
};
