// Turns advice into a fix that writes its `Left behind:` line. A line is offered only if it passes the check.

import { exact } from '../basics/numbers.js';
import { remembering } from '../basics/remembering.js';
import { quote } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import { type Fix, info, type Message } from '../model/messages.js';
import type { System } from '../model/system.js';
import type { Advised } from '../party/advice.js';
import { measure } from '../score/measure.js';
import type { Carrier } from '../sheets/carrier.js';
import { checkEdit, entriesOf } from '../write/check.js';
import { applied, type Change } from '../write/edits.js';
import { type Destination, entryPart, nameAndCount, writeEntry } from '../write/entry.js';
import { rowsIn, type Version } from '../write/typed.js';
import { stowFix } from './stow-fix.js';

type Way = Advised['ways'][number];

/** Returns a message at the `advice` setting, with a fix for each suggested way to lighten the load. */
export function offerAdvice(carrier: Carrier, system: System, { ways, stow, ridersLoad }: Advised): Message[] {
  const { address, settings, source } = carrier;
  const block = address.page.source.blocks[address.index];
  if (!block || block.text !== source) return [];
  const destination = { settings, read: (text: string) => address.page.document.readEdited(address.index, text) };
  const rows = rowsIn({ text: source.trimEnd() });
  const top = (block.line ?? 0) + 1;
  // Try the end first. If the line would join a table or a section there, try above the first item.
  const spots = new Set(
    [rows.length - 1, settings.positionOf('advice').line - top, 0].filter((row) => rows[row] !== undefined),
  );
  const addition = (row: number, text: string): Change => {
    const [line, column] = [top + row, (block.margins?.[row] ?? 0) + (rows[row] ?? '').length + 1];
    return { line, column, endLine: line, endColumn: column, text: `\n${text}` };
  };

  const fixFor = (way: Way): Fix[] => {
    const changes = entriesLike(way, carrier);
    const lines = linesFor(way, destination);
    // Similar items cannot always be distinguished, so accept a line that gives the right status if none gives the
    // exact load.
    let near: Fix[] = [];
    for (const edit of [...spots].flatMap((row) => lines.map((line) => addition(row, line)))) {
      const edited = destination.read(applied(block, edit));
      const { total, status } = measure({ inventory: edited.inventory, settings }, system, ridersLoad);
      if (status?.id !== way.after.status?.id || !checkEdit(carrier, edited, { changes })) continue;
      const fix = { title: `Add ${quote(edit.text.trim())}`, ...edit };
      if (total === way.after.total) return [fix];
      if (near.length === 0) near = [fix];
    }
    return near;
  };
  const reread = (text: string): Version => ({ ...destination.read(text), source: { ...block, text } });
  const stowing =
    stow && stowFix({ current: { ...carrier, source: block }, reread, destination }, stow, system, ridersLoad);
  const fixes = [...(stowing ? [stowing] : []), ...ways.flatMap(fixFor)];
  if (fixes.length === 0) return [];
  const how = stowing ? 'mark the things that it says to stow' : `add a line “${fixes[0]?.text.trim()}”`;
  const reason = `To follow the advice under ${quote(system.id)}, ${how}.`;
  return [info('advice', settings.positionOf('advice'), reason, fixes)];
}

/** Returns the entries that the line may remove: those of the kinds being left behind, and their contents. */
function entriesLike({ leaving }: Way, { inventory }: Carrier): Set<Entry> {
  const kinds = new Set([...leaving].flatMap(([{ entry }, count]) => (count > 0 ? entry.item.baseId : [])));
  const isLeft = (entry: Entry | undefined): boolean =>
    entry !== undefined && (kinds.has(entry.item.baseId) || isLeft(entry.container) || isLeft(entry.pack));
  return new Set(entriesOf(inventory).filter(isLeft));
}

/** Returns the lines to try: first with names alone, then with details that distinguish entries of the same name. */
function linesFor({ leaving }: Way, destination: Destination): string[] {
  // List whole packs first, so that a single item is not taken from a pack that is being left behind anyway.
  const entries = [...leaving]
    .flatMap(([{ entry, pieces }, count]) =>
      count > 0 ? entryPart(entry, exact((entry.quantity * count) / pieces)) : [],
    )
    .sort((a, b) => Number(!a.item.contents) - Number(!b.item.contents));
  const whereIs = ({ pack, container, place }: Entry): string => {
    const holder = pack ?? container;
    return holder ? `in ${holder.name}` : (place?.replace('-', ' ') ?? 'carried');
  };
  const inFull = remembering(
    (entry: Entry): string =>
      writeEntry(entry, destination, whereIs(entry))?.replace(/ \/\/ .*/, '') ?? nameAndCount(entry),
  );
  // List coins first, since a sum after an item may be read as its price.
  const coinsFirst = entries.toSorted((a, b) => Number(a.item.kind !== 'coin') - Number(b.item.kind !== 'coin'));
  const lists = [nameAndCount, inFull].flatMap((write) =>
    [entries, coinsFirst].map((order) => order.map(write).join(', ')),
  );
  return [...new Set(lists)].map((list) => `Left behind: ${list}`);
}
