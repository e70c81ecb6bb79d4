import { calculate, createCampaign } from '../src/index.js';

export const editorOf = (text, system = '5e') =>
  createCampaign(() => [], { system }).editor({ file: '', blocks: [{ text }] })(0);

/** A text with a fix applied, and an answer typed over its selected part. */
export function withFix(text, fix, answer?) {
  const offset = (line, column) =>
    text
      .split('\n')
      .slice(0, line - 1)
      .join('\n').length +
    (line > 1 ? 1 : 0) +
    column -
    1;
  const { select } = fix;
  const typed = select && answer ? fix.text.slice(0, select.start) + answer + fix.text.slice(select.end) : fix.text;
  return text.slice(0, offset(fix.line, fix.column)) + typed + text.slice(offset(fix.endLine, fix.endColumn));
}

export const totalsOf = (text, system = '5e') => calculate(text, { system }).results?.map(({ total }) => total);

export const problemsOf = (text, system = '5e') =>
  calculate(text, { system }).messages.filter(({ severity }) => severity !== 'info');
