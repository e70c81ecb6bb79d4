import { type OptionsInput, prepare } from '../define/options.js';
import type { Range } from '../model/messages.js';
import { Ledger, type Owned } from '../read/lines/ledger.js';
import { readDocument } from './read-document.js';

/** A stretch of one line, and what it was taken for. */
export interface Annotation extends Range {
  /** An `item` has its notes with it, and `sheet` is a character sheet's own field or figure. */
  role: 'setting' | 'definition' | 'label' | 'item' | 'sheet' | 'remark' | 'comment' | 'front-matter';
  /** A setting's key, as in the options. */
  key?: string;
  /** Where a setting's value stands. */
  value?: Range;
}

/** Every token of a block, in order, with its one owner. */
function ownersIn(text: string, options: OptionsInput = {}): Owned[] {
  const ledger = new Ledger();
  readDocument([{ text }], prepare(options, undefined), { ledger }).read(
    0,
    () => /^\W*allow\W*:/im.test(text) || !/^\W*str(?:ength)?\b/im.test(text),
  );
  return ledger.tokens.sort((a, b) => a.line - b.line || a.column - b.column);
}

/** Says what each part of a block's text was taken for, in order. Bullets, emphasis and stray punctuation are left out. */
export function annotate(text: string, options: OptionsInput = {}): Annotation[] {
  const annotations: Annotation[] = [];
  for (const { owner, setting, ...range } of ownersIn(text, options)) {
    if (owner === 'markup') continue;
    const role = owner === 'note' ? 'item' : owner;
    const last = annotations.at(-1);
    if (last?.role === role && last.line === range.line && last.value === setting?.value)
      last.endColumn = range.endColumn;
    else annotations.push({ role, ...range, ...setting });
  }
  return annotations;
}
