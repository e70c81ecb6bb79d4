import { formatNumber } from '../basics/numbers.js';
import { quote } from '../basics/text.js';
import type { Wording } from '../model/display.js';
import type { Doubt, Edit } from '../model/doubt.js';
import { type Fix, info, type Message, warning } from '../model/messages.js';
import { SENTENCES } from './doubt-sentences.js';

/** Puts a doubt into words: a message, or for a safe guess just the text of an assumption. */
export function tell(doubt: Doubt, wording: Wording): Message | string {
  const { code, at, name = '', text = '', meant = '', amount = 0 } = doubt;
  const [say, ruleId] = SENTENCES[code as keyof typeof SENTENCES];
  const reason = say({
    name: quote(name),
    text: quote(text),
    meant: wording.spell(meant),
    amount,
    figure: formatNumber(amount),
    raw: doubt,
    wording,
  });
  return ruleId ? (code === 'remark' ? info : warning)(ruleId, at, reason, fixesOf(doubt)) : reason;
}

export function fixesOf({ edits = [] }: Doubt): Fix[] {
  return edits.map((edit) => ({ title: titleOf(edit), ...edit.at, text: edit.text }));
}

function titleOf({ at, text }: Edit): string {
  if (text === '') return 'Remove the indent';
  if (text === '// ' || text.startsWith('%%')) return 'Not gear';
  if (text === ',') return at.column === at.endColumn ? 'Add a comma' : 'Count it as an item';
  return `${at.line === at.endLine && at.column === at.endColumn ? 'Add' : 'Change to'} “${text.trim()}”`;
}
