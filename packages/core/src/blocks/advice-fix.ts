// Turns advice into a fix that writes its `Left behind:` line. A line is offered only once it has been read back.

import { exact } from '../basics/numbers.js';
import { quote } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import { type Fix, info, type Message } from '../model/messages.js';
import type { System } from '../model/system.js';
import type { Advised } from '../party/advice.js';
import type { Leaving } from '../party/least-loss.js';
import { labelOf } from '../score/items.js';
import { measure } from '../score/measure.js';
import type { Carrier } from '../sheets/carrier.js';

type Writer = (entry: Entry, quantity: number) => string;

/** From the plainest to the surest. Each gives a number, since a bare plural would leave them all. */
const WRITERS: readonly Writer[] = [
  (entry, quantity) => `${quantity} ${labelOf(entry)}`,
  (entry, quantity) => `${quantity} ${labelOf(entry)}${detailsOf(entry)}`,
  (entry, quantity) =>
    `${entry.item.kind === 'coin' ? `${quantity} ${labelOf(entry)}` : `"${entry.name}" x${quantity}`}${detailsOf(entry)}`,
];

/** What tells an entry from others of its name. */
function detailsOf({ weightStated, poundsEach, price, place, container, pack, spare }: Entry): string {
  const holder = pack ?? container;
  const where = holder ? `in ${holder.name}` : (place?.replace('-', ' ') ?? 'carried');
  const details = [weightStated && `${poundsEach} lb each`, price && `${price} gp each`, spare && 'spare', where];
  return ` (${details.filter(Boolean).join(', ')})`;
}

function lineOf(leaving: Leaving, write: Writer): string {
  // A whole pack goes first, so that no part is taken from it instead of from the one that stays.
  const ordered = [...leaving].sort(([a], [b]) => Number(!a.entry.item.contents) - Number(!b.entry.item.contents));
  const things = ordered.flatMap(([{ entry, pieces }, count]) =>
    count > 0 ? write(entry, exact((entry.quantity * count) / pieces)) : [],
  );
  return `Left behind: ${things.join(', ')}`;
}

/** A note at the `advice` setting, with a fix for each way that it gives. */
export function offerAdvice(carrier: Carrier, system: System, { ways, ridersLoad }: Advised): Message[] {
  const { address, settings, source } = carrier;
  const { page } = address;
  const block = page.source.blocks[address.index];
  if (!block || block.text !== source) return [];
  const lines = source.trimEnd().split(/\r\n?|\n/);
  const endOf = (index: number): Omit<Fix, 'title' | 'text'> => {
    const line = (block.line ?? 0) + 1 + index;
    const column = (block.margins?.[index] ?? 0) + (lines[index] ?? '').length + 1;
    return { line, column, endLine: line, endColumn: column };
  };
  // At the end, the line may fall into a table or a section. Above the first item it is in neither.
  const afterAdvice = settings.positionOf('advice').line - (block.line ?? 0) - 1;
  const spots = [lines.length - 1, afterAdvice, 0].filter((index) => lines[index] !== undefined);
  const problemsIn = (messages: readonly Message[]): number =>
    messages.filter(({ severity }) => severity !== 'info').length;

  const fixes = ways.flatMap(({ leaving, after }): Fix[] => {
    // Like things cannot always be told apart, so a line with the right status will do if none has the very load.
    let near: Fix | undefined;
    for (const index of new Set(spots)) {
      for (const write of WRITERS) {
        const line = lineOf(leaving, write);
        const edited = page.document.readEdited(address.index, lines.toSpliced(index + 1, 0, line).join('\n'));
        const { total, status } = measure({ inventory: edited.inventory, settings }, system, ridersLoad);
        if (status?.id !== after.status?.id || problemsIn(edited.messages) > problemsIn(carrier.messages)) continue;
        const fix = { title: `Add ${quote(line)}`, ...endOf(index), text: `\n${line}` };
        if (total === after.total) return [fix];
        near ??= fix;
      }
    }
    return near ? [near] : [];
  });
  if (fixes.length === 0) return [];
  const reason = `To follow the advice under ${quote(system.id)}, add a line “${fixes[0]?.text.trim()}”.`;
  return [info('advice', settings.positionOf('advice'), reason, fixes)];
}
