// Turns advice into a fix that writes its `Left behind:` line. A line is offered only once it has been read back.

import { exact } from '../basics/numbers.js';
import { clip, quote } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import { type Fix, info, type Message } from '../model/messages.js';
import type { System } from '../model/system.js';
import type { Advised } from '../party/advice.js';
import type { Carrier } from '../party/carrier.js';
import type { Leaving } from '../party/least-loss.js';
import { labelOf } from '../score/items.js';
import { measure } from '../score/measure.js';

type Writer = (entry: Entry, quantity: number) => string;

/** From the plainest to the surest. Each gives a number, since a bare plural would leave them all. */
const WRITERS: readonly Writer[] = [
  (entry, quantity) => `${quantity} ${labelOf(entry)}`,
  (entry, quantity) => `${quantity} ${labelOf(entry)}${detailsOf(entry)}`,
  (entry, quantity) =>
    `${entry.item.kind === 'coin' ? `${quantity} ${labelOf(entry)}` : `"${entry.name}" x${quantity}`}${detailsOf(entry)}`,
];

/** What tells an entry from others of its name. */
function detailsOf({ weightStated, poundsEach, price, place, container, spare }: Entry): string {
  const where = container ? `in ${container.name}` : (place?.replace('-', ' ') ?? 'carried');
  const details = [weightStated && `${poundsEach} lb each`, price && `${price} gp each`, spare && 'spare', where];
  return ` (${details.filter(Boolean).join(', ')})`;
}

function lineOf(leaving: Leaving, write: Writer): string {
  const things = [...leaving].flatMap(([{ entry, pieces }, count]) =>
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
    for (const index of new Set(spots)) {
      for (const write of WRITERS) {
        const line = lineOf(leaving, write);
        const { inventory, messages } = page.document.readEdited(
          address.index,
          lines.toSpliced(index + 1, 0, line).join('\n'),
        );
        const { total, status } = measure({ inventory, settings }, system, ridersLoad);
        if (
          total === after.total &&
          status?.id === after.status?.id &&
          problemsIn(messages) <= problemsIn(carrier.messages)
        )
          return [{ title: `Add ${quote(clip(line, 80))}`, ...endOf(index), text: `\n${line}` }];
      }
    }
    return [];
  });
  if (fixes.length === 0) return [];
  const reason = `To follow the advice under ${quote(system.id)}, add a line “${fixes[0]?.text.trim()}”.`;
  return [info('advice', settings.positionOf('advice'), reason, fixes)];
}
