import type { Entry } from '../model/entry.js';
import type { Fix } from '../model/messages.js';
import { checkEdit } from './check.js';
import { applied, type Change } from './edits.js';
import { type EditTarget, entriesFor } from './target.js';
import type { Editable } from './typed.js';

/** A fix that the author finishes, by typing over a part of its text. */
export interface Blank extends Fix {
  /** The offsets of that part in `text`. */
  select?: { start: number; end: number };
}

export interface Overrule extends Blank {
  title: 'Not gear' | 'There are…' | 'It weighs…' | 'It counts as…';
}

/** Marks where the author's answer goes in an edit's text. */
export const ANSWER = '\0';

/** An edit to try. `shown` is the placeholder that the author types over. */
export type Candidate = () => (Change & { shown?: string }) | undefined;

export interface Question {
  title: Overrule['title'];
  candidates: Candidate[];
  /** The answer that the edit is checked with. */
  trial: string;
  /** The placeholder for an edit that has none of its own. The default is a question mark. */
  shown?: string;
  isAnswered(changed: readonly Entry[]): boolean;
}

/** Returns the first candidate edit that passes the check when the `trial` answer is filled in. */
export function firstSafeEdit(block: Editable, target: EditTarget, question: Question): Overrule | undefined {
  const { title, candidates, trial, isAnswered } = question;
  const changes = new Set([
    ...entriesFor(target),
    ...block.current.inventory.notCarried.filter(({ usedUp }) => usedUp),
  ]);
  for (const candidate of candidates) {
    const edit = candidate();
    if (!edit) continue;
    const after = block.reread(applied(block.current.source, { ...edit, text: edit.text.replace(ANSWER, trial) }));
    const changed = checkEdit(block.current, after, { changes })?.filter(({ usedUp }) => !usedUp);
    if (!changed || !isAnswered(changed)) continue;
    const { shown = question.shown ?? '?', text, ...range } = edit;
    const start = text.indexOf(ANSWER);
    const select = start < 0 ? undefined : { start, end: start + shown.length };
    return { title, ...range, text: text.replace(ANSWER, () => shown), ...(select && { select }) };
  }
  return undefined;
}
