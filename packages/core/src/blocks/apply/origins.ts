// The plan merges identical lines. This traces each share back to those lines, to find their links and comments.

import { exact } from '../../basics/numbers.js';
import { type Entry, wholeEntries } from '../../model/entry.js';
import { listedIn } from '../../party/haul.js';
import type { Taken } from '../../party/report.js';
import { type Carrier, keyOfRange } from '../../sheets/carrier.js';
import { type Remarks, remarksIn } from '../../write/remarks.js';
import type { Version } from '../../write/typed.js';

/** A part of a share that comes from one line of the haul. */
export interface Traced extends Taken {
  remarks?: Remarks;
}

/** Returns a function that splits a share by the lines that it comes from. Each call uses up those lines, in order. */
export function shareTracer(haul: Version, party: Carrier): (share: readonly Taken[]) => Traced[] {
  const listed = listedIn(party);
  const remarks = remarksIn(haul, wholeEntries(listed));
  const remarksOn = (entry: Entry): Remarks | undefined => {
    const own = remarks.get(entry.pack ?? entry);
    // Coins are written without notes, so theirs become a comment.
    const words = entry.item.kind === 'coin' && !entry.pack ? party.authorWords?.get(keyOfRange(entry)) : undefined;
    const notes = words?.notes.filter((note) => !onlyRepeats(note, entry)) ?? [];
    if (notes.length === 0) return own;
    return { links: [], description: [], ...own, comments: [`// ${notes.join(', ')}`, ...(own?.comments ?? [])] };
  };
  const left = new Map<Entry, number>();
  const trace = (taken: Taken): Traced[] => {
    const { entry, pieces, sources = [] } = taken.goods;
    if (!sources.some(remarksOn)) return [taken];
    let wanted = taken.count;
    return sources.flatMap((source) => {
      const available = left.get(source) ?? exact((source.quantity * pieces) / entry.quantity);
      const count = source === sources.at(-1) ? wanted : Math.min(wanted, available);
      left.set(source, exact(available - count));
      wanted = exact(wanted - count);
      return count > 0 ? { ...taken, count, remarks: remarksOn(source) } : [];
    });
  };
  return (share) => share.flatMap((taken) => taken.parts ?? taken).flatMap(trace);
}

/** Whether a note on some coins is just their number or their name, as in `Gold (gp): 15`. */
function onlyRepeats(note: string, { item }: Entry): boolean {
  return ['', item.name].includes(note.replace(/[\d,.:\s]/g, '').toLowerCase());
}
