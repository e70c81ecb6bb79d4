// Writes a part of a haul as lines for another list, and checks that they were read as the same things.

import { sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import { unknownItem } from '../../catalogue/item.js';
import { type Entry, wholeEntries } from '../../model/entry.js';
import type { Message, RuleId } from '../../model/messages.js';
import { mergeKeyOf } from '../../party/goods.js';
import { asWritten, type LootLine, lootLine } from '../../party/pasting.js';
import { type Checkable, checkEdit, factsOf } from '../../write/check.js';
import type { Destination } from '../../write/entry.js';
import { type Remarks, withRemarks, withRemarksAsComments } from '../../write/remarks.js';
import type { Traced } from './origins.js';

/** Warnings about what an item is. They move with the item, since writing the guess down would hide the uncertainty. */
const OPEN_QUESTIONS: readonly RuleId[] = ['unknown-item', 'guessed-item'];

/**
 * Returns a function that removes those warnings from a reading, for each kind that the haul itself has. It always
 * removes `large-item`, which does not mean that anything was misread.
 */
export function allowingQuestions(haul: readonly Message[]): <Reading extends Checkable>(reading: Reading) => Reading {
  const asked = OPEN_QUESTIONS.filter((id) => haul.some(({ ruleId }) => ruleId === id));
  return (reading) => ({
    ...reading,
    messages: reading.messages.filter(({ ruleId }) => ruleId !== 'large-item' && !asked.includes(ruleId)),
  });
}

/** Undefined if one of the things cannot be written. A thing with a description has several rows in its `text`. */
export function lootLines(taken: readonly Traced[], destination: Destination): LootLine[] | undefined {
  const lineOf = (entry: Entry): LootLine | undefined => lootLine(entry, destination);
  // In a record, the loose and the bagged parts of a stack are merged into one line.
  const heaps = groupBy(
    taken,
    ({ goods, count, portion, remarks }) => mergeKeyOf(asWritten(goods, count, portion.into)) + JSON.stringify(remarks),
  );
  const lines = [...heaps.values()].flatMap((same) => {
    const [{ goods, portion, remarks }, count] = [same[0] as Traced, sum(same, (part) => part.count)];
    const entry = asWritten(goods, count, portion.into);
    // The other document may not know the item, or may define a pack with different contents.
    const parts = (): readonly Entry[] => (entry.item.contents ? goods.entriesOf(count) : [entry]);
    const [first, ...others] = [lineOf(entry) ?? parts().map((part) => lineOf(part) ?? lineOf(asUnknown(part)))].flat();
    return [first && remarks ? { ...first, text: remarked(first.text, remarks, destination) } : first, ...others];
  });
  return lines.every((line) => line !== undefined) ? lines : undefined;
}

/** Adds remarks to an item's text as they were typed, or as comments if they would otherwise be misread. */
function remarked(text: string, remarks: Remarks, { settings, read }: Destination): string {
  const readingOf = (rows: string): Checkable => read(`edition: ${settings.edition}\n- ${rows}`);
  const typed = withRemarks(text, remarks);
  return checkEdit(readingOf(text), readingOf(typed))?.length === 0 ? typed : withRemarksAsComments(text, remarks);
}

function asUnknown(entry: Entry): Entry {
  const { name, price, item } = entry;
  return { ...entry, item: unknownItem(name, 0), known: false, weightStated: true, price: price ?? item.price };
}

/** Whether some entries are exactly the things on these lines. A pack counts as one thing. */
export function areLoot(entries: readonly Entry[], lines: readonly LootLine[], describe = factsOf): boolean {
  const things = wholeEntries(entries);
  const listOf = (all: readonly Entry[]): string => all.map(describe).sort().join('\n');
  return listOf(things) === listOf(lines.map(({ entry }) => entry));
}
