import { calculate } from '../src/index.js';

/** A block's total and the `ruleId`s of its messages, at Strength 10. */
export function outcome(text, system, options = {}) {
  const { results, messages } = calculate(text, { system, strength: 10, ...options });
  return { total: results?.[0]?.total, problems: messages.map(({ ruleId }) => ruleId) };
}

export function resultOf(text, options = {}) {
  const { results, messages } = calculate(text, options);
  if (!results) throw new Error(messages.map(({ reason }) => reason).join('\n'));
  return results[0];
}
