// What the editors' commands do to a note's text.
import type { OffsetEdit } from '@encumbrance/document';

/** The one edit that a command makes to a note, or why none can be made. */
export type Update = (OffsetEdit & { refusal?: undefined }) | { refusal: string };

export interface NoteChange {
  file: string;
  before: string;
  after: string;
}

/** Returns the edit between two texts. It covers whole lines, so that the cursor stays and no character is split. */
export function difference(old: string, fresh: string): OffsetEdit {
  const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const [before, after] = [linesOf(old), linesOf(fresh)];
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const start = before.slice(0, head).join('').length;
  const kept = before.slice(before.length - tail).join('').length;
  return { start, end: old.length - kept, text: fresh.slice(start, fresh.length - kept) };
}

/** What to tell the author after updating all tables. `notes` is how many have stored tables. */
export function describeUpdates(notes: number, updated: number, refusals: readonly string[]): string {
  if (notes === 0) return 'No note has a written table yet. Update the tables in one note to write them.';
  if (updated + refusals.length === 0) return 'Every table is up to date.';
  const counted = (count: number): string => (count === 1 ? '1 note' : `${count} notes`);
  const left = refusals.length > 0 ? ` ${counted(refusals.length)} could not be updated. ${refusals[0]}` : '';
  return `Updated ${counted(updated)}.${left}`;
}
