import { calculate } from '../src/index.js';

/** A block's total and the `ruleId`s of its warnings and errors, at Strength 10. */
export function outcome(text, system, options = {}) {
  const { results, messages } = calculate(text, { system, strength: 10, ...options });
  return {
    total: results?.[0]?.total,
    problems: messages.flatMap(({ ruleId, severity }) => (severity === 'info' ? [] : ruleId)),
  };
}

export function resultOf(text, options = {}) {
  const { results, messages } = calculate(text, options);
  if (!results) throw new Error(messages.map(({ reason }) => reason).join('\n'));
  return results[0];
}

/** The messages that a reader of the page sees: an `info` is not shown. */
export const problemsOf = ({ messages }) => messages.filter(({ severity }) => severity !== 'info');

/** Where a line and a column are in a text. */
export function offsetIn(text, line, column) {
  return text.split('\n', line - 1).reduce((offset, each) => offset + each.length + 1, column - 1);
}

/** Whether a warning or an error marks any of the text from `start` up to `end`. */
export function isWarnedAt(block, text, start, end) {
  return problemsOf(block).some(
    ({ line, column, endLine, endColumn }) =>
      offsetIn(text, line, column) < end && start < offsetIn(text, endLine, endColumn),
  );
}
