// Rewrites a block in the plain form, or leaves it alone if reading it back does not give the same inventory.

import { type Fix, hasError } from '../model/messages.js';
import { hasSameTotals } from './check.js';
import { type Aims, TidyAttempt } from './draft.js';
import { changeTo } from './edits.js';
import { passagesIn } from './passages.js';
import type { Editable, Version } from './typed.js';
import { takersIn } from './used-up.js';

export interface Tidied {
  /** The block's new text, or its old one if there is no `edit`. */
  text: string;
  /** The edit that gives it. There is none if the block is tidy already, or is left alone. */
  edit?: Fix;
  /** Why the block is left alone. */
  refusal?: string;
}

/** The settings to try, from the most thorough tidying to the least. */
const AIMS: readonly Aims[] = [
  { writesGuesses: true, settles: true },
  { writesGuesses: false, settles: true },
  { writesGuesses: true, settles: false },
  { writesGuesses: false, settles: false },
];

const MOST_PASSES = 5;

export function tidyBlock(block: Editable): Tidied {
  const { current: original } = block;
  const { text } = original.source;
  if (original.messages.some(({ unresolved }) => unresolved))
    return {
      text,
      refusal:
        'This block is left as it is, because something that it takes from another note is missing or has an error.',
    };
  if (hasError(original.messages)) return { text, refusal: 'This block is left as it is until its error is fixed.' };
  // Repeat until nothing changes, so that tidying a second time has no effect.
  let current: Version | undefined = original;
  for (let pass = 0; current && pass < MOST_PASSES; pass++) {
    const next = tidyOnce({ ...block, current });
    if (next === original) return { text };
    if (next === current)
      return {
        text: next.source.text,
        edit: { title: 'Tidy the list', ...changeTo(original.source, next.source.text) },
      };
    current = next;
  }
  return { text, refusal: 'This block is left as it is, because its tidied list would not be read in the same way.' };
}

function tidyOnce(block: Editable): Version | undefined {
  const passages = passagesIn(block.current);
  const hasTakers = passages.some((passage) => takersIn(passage).length > 0);
  for (const aims of AIMS.filter(({ settles }) => hasTakers || !settles)) {
    const tidied = new TidyAttempt(block, passages, aims).finish();
    if (tidied && hasSameTotals(block.current.results, tidied.results)) return tidied;
  }
  return undefined;
}
