// Adds a share of a haul to its carrier's list, in the first place where it is read as carried and changes nothing else.

import { groupBy } from '../../basics/text.js';
import type { Entry } from '../../model/entry.js';
import type { Message } from '../../model/messages.js';
import type { System } from '../../model/system.js';
import { type LootLine, lootLine } from '../../party/pasting.js';
import { totalOf } from '../../score/measure.js';
import { checkEdit, entriesOf, factsOf } from '../../write/check.js';
import type { Destination } from '../../write/entry.js';
import { type Editable, rowsIn, typedLines, type Version, withInner } from '../../write/typed.js';
import { allowingQuestions, areLoot, lootLines } from './loot-lines.js';
import type { Traced } from './origins.js';

/** New rows, and the index of the row that they go before. */
type Insertion = readonly [at: number, rows: readonly string[]];

/** The haul's own warnings, and the system that it was planned under. */
interface HaulTerms {
  messages: readonly Message[];
  system: System;
}

/** Returns the list's new text, or undefined if every way of adding the share would be misread. */
export function withShare(list: Editable, taken: readonly Traced[], haul: HaulTerms): string | undefined {
  const lenient = allowingQuestions(haul.messages);
  const destination = { ...list.destination, read: (text: string) => lenient(list.destination.read(text)) };
  const insert = (before: Version, lines: readonly LootLine[], bag?: Entry, own: readonly LootLine[] = []) => {
    const rows = rowsIn(before.source);
    for (const [at, added] of bag ? intoBag(before, lines, bag) : loosely(before, [...own, ...lines])) {
      const after = lenient(list.reread(rows.toSpliced(at, 0, ...added).join('\n')));
      if (bag ? isInBag(before, after, lines) : isCarried(before, after, lines, haul.system)) return after;
    }
    return undefined;
  };
  let version: Version | undefined = lenient(list.current);
  // Add the loose things first, since they may include a bag that the rest goes in.
  for (const [bag, things] of groupBy(taken, (each) => each.bag)) {
    const lines = lootLines(things, destination);
    if (!version || !lines) return undefined;
    version = insert(version, lines, bag) ?? insert(version, lines, bag, ownContainers(version, lines, destination));
  }
  return version?.source.text;
}

/**
 * Returns a line for each container that only a label names, such as `Pouch: 10 gp`, if the share has a container of
 * the same kind. Without that line the label would refer to the new container, and one of the two would be lost.
 */
function ownContainers(version: Version, share: readonly LootLine[], destination: Destination): LootLine[] {
  const listed = new Set(withInner(typedLines(version).flatMap(({ items }) => items)).map(({ entry }) => entry));
  const kinds = new Set(share.map(({ entry: { item } }) => (item.contents?.[0]?.item ?? item).baseId));
  const containers = new Set(entriesOf(version.inventory).flatMap(({ container }) => container ?? []));
  return [...containers]
    .filter((each) => !listed.has(each) && !each.pack && kinds.has(each.item.baseId))
    .flatMap((each) => lootLine(each, destination) ?? []);
}

/** Whether a list has gained just these lines, as carried things, and has the load that the plan gave it. */
function isCarried(before: Version, after: Version, lines: readonly LootLine[], system: System): boolean {
  const { entries } = after.inventory;
  // A `Backpack:` label only implies a backpack. If the share adds a real one, the label's items move into it.
  const changes = new Set(before.inventory.entries.filter(({ container }) => container?.implied));
  const moved = [...changes].map(factsOf);
  const added = checkEdit(before, after, { changes })?.filter((entry) => {
    const place = entry.container && !entry.pack && entries.includes(entry) ? moved.indexOf(factsOf(entry)) : -1;
    return place < 0 || !moved.splice(place, 1);
  });
  if (!added || moved.length > 0 || !added.every((entry) => entries.includes(entry))) return false;
  const withPlace = (entry: Entry): string => `${factsOf(entry)} ${entry.place} ${entry.container?.name}`;
  const loadOf = (all: readonly Entry[]): number => totalOf(all, after.settings, system);
  const isShare = (share: readonly Entry[]): boolean =>
    areLoot(share, lines, withPlace) && loadOf(entries) === loadOf([...before.inventory.entries, ...share]);
  // The first new entry may be the implied backpack, which now has a line.
  return isShare(added) || (changes.size > 0 && isShare(added.slice(1)));
}

function isInBag(before: Version, after: Version, lines: readonly LootLine[]): boolean {
  const added = checkEdit(before, after);
  const bagged = new Set([...after.inventory.hidden.values()].flat());
  const overfull = ({ messages }: Version): number => messages.filter(({ ruleId }) => ruleId === 'overfull').length;
  return (
    added?.every((entry) => bagged.has(entry)) === true && areLoot(added, lines) && overfull(after) <= overfull(before)
  );
}

/** The rows of some lines. `lead` goes before each line, and its description is indented to match. */
function rowsOf(lines: readonly LootLine[], lead: string): string[] {
  const indent = /^[ \t]*/.exec(lead)?.[0] ?? '';
  return lines.flatMap(({ text }) => text.split('\n').map((row, index) => (index === 0 ? lead : indent) + row));
}

/**
 * Returns the places to try: the end, the end under a new label, and above the first item, where no label or table
 * applies.
 */
function loosely(version: Version, lines: readonly LootLine[]): Insertion[] {
  const { source, parsed } = version;
  const listed = parsed?.layout.lines ?? [];
  const end = endOf(version);
  const first = listed[0] ? listed[0].number - (source.line ?? 0) - 1 : end;
  const margin = /^[ \t]*/.exec(rowsIn(source)[first] ?? '')?.[0] ?? '';
  const bullet = listed.findLast(({ indent }) => indent === listed[0]?.indent)?.bulleted ? '- ' : '';
  const rows = (lead: string): string[] => rowsOf(lines, margin + lead);
  // Straight under `At home: tent` or a table, new lines would look like part of it.
  const last = listed.at(-1);
  const isSetApart = parsed?.outline.readings.at(-1)?.segments[0]?.label || (last && parsed?.layout.tables.has(last));
  return [
    [end, [...(isSetApart ? [''] : []), ...rows(bullet)]],
    [end, ['', `${margin}Carried:`, ...rows('- ')]],
    [first, rows(listed[0]?.bulleted ? '- ' : '')],
    [first, [`${margin}Carried:`, ...rows('  - '), '']],
    // Write `Found:` before coins, so that they add to a purse in the note's properties and do not replace it.
    [end, rows('Found: ')],
    [first, rows('Found: ')],
  ];
}

/** Returns the places to try: indented under each bag of that name, and then under a label that names the bag. */
function intoBag(version: Version, lines: readonly LootLine[], { name }: Entry): Insertion[] {
  const { source, inventory } = version;
  const rows = rowsIn(source);
  const indentOf = (row: number): string => /^[ \t]*/.exec(rows[row] ?? '')?.[0] ?? '';
  const under = [...inventory.hidden.keys()].flatMap((bag): Insertion[] => {
    const row = (bag.endLine ?? bag.line) - (source.line ?? 0) - 1;
    if (bag.name.toLowerCase() !== name.toLowerCase() || rows[row] === undefined) return [];
    const indent = indentOf(row + 1).length > indentOf(row).length ? indentOf(row + 1) : `${indentOf(row)}  `;
    return ['- ', '- Found: '].map((lead) => [row + 1, rowsOf(lines, indent + lead)]);
  });
  const labelled = (lead: string): string[] => [`${name}:`, ...rowsOf(lines, `  ${lead}`)];
  const first = (version.parsed?.layout.lines[0]?.number ?? 0) - (source.line ?? 0) - 1;
  const spots = first >= 0 ? [endOf(version), first] : [endOf(version)];
  return [...under, ...['- ', '- Found: '].flatMap((lead) => spots.map((at): Insertion => [at, labelled(lead)]))];
}

/** The index after the last row that is not blank. */
function endOf({ source }: Version): number {
  return rowsIn(source).findLastIndex((row) => row.trim() !== '') + 1;
}
