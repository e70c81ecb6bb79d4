// Rewrites a block in the plain form, or leaves it alone if reading it back does not give the same inventory.
import { type Fix, hasError } from '../model/messages.js';
import { hasSameTotals } from './check.js';
import { type Aims, TidyAttempt } from './draft.js';
import { passagesIn } from './passages.js';
import { type Editable, rowsIn, type Version } from './typed.js';
import { takersIn } from './used-up.js';

export interface Tidied {
  /** The block's new text, or its old one if there is no `edit`. */
  text: string;
  /** The edit that gives it. There is none if the block is tidy already, or is left alone. */
  edit?: Fix;
  /** Why the block is left alone. */
  refusal?: string;
}

/** From doing everything to doing the least. */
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
    return { text, refusal: 'This block is left as it is, because it names something that cannot be found.' };
  if (hasError(original.messages)) return { text, refusal: 'This block is left as it is until its error is fixed.' };
  // Tidying goes on until it changes nothing, so that a second run will not either.
  let current: Version | undefined = original;
  for (let pass = 0; current && pass < MOST_PASSES; pass++) {
    const next = tidyOnce({ ...block, current });
    if (next === original) return { text };
    if (next === current) return { text: next.source.text, edit: editBetween(original, next) };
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

/** Replaces only the rows from the first that differs to the last, and always at least one. */
function editBetween({ source }: Version, next: Version): Fix {
  const [before, after] = [rowsIn(source), rowsIn(next.source)];
  const most = Math.min(before.length, after.length) - 1;
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const last = before.length - 1 - tail;
  const top = (source.line ?? 0) + 1;
  return {
    title: 'Tidy the list',
    line: top + head,
    column: (source.margins?.[head] ?? 0) + 1,
    endLine: top + last,
    endColumn: (source.margins?.[last] ?? 0) + (before[last]?.length ?? 0) + 1,
    text: after.slice(head, after.length - tail).join('\n'),
  };
}
