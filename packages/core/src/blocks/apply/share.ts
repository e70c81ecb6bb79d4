// Adds a share of a haul to its carrier's list, in the first place where it is read as carried and changes nothing else.

import { groupBy } from '../../basics/text.js';
import type { Entry } from '../../model/entry.js';
import type { Message } from '../../model/messages.js';
import type { LootLine } from '../../party/pasting.js';
import type { Taken } from '../../party/report.js';
import { checkEdit, factsOf } from '../../write/check.js';
import { type Editable, rowsIn, type Version } from '../../write/typed.js';
import { allowingQuestions, areLoot, lootLines } from './loot-lines.js';

/** New rows, and the index of the row that they go before. */
type Insertion = readonly [at: number, rows: readonly string[]];

/** The list's new text, or undefined if no way of adding the share passes the check. */
export function withShare(list: Editable, taken: readonly Taken[], haul: readonly Message[]): string | undefined {
  const lenient = allowingQuestions(haul);
  const destination = { ...list.destination, read: (text: string) => lenient(list.destination.read(text)) };
  let version: Version | undefined = lenient(list.current);
  // What is carried loose comes first, and may include a bag that the rest goes in.
  for (const [bag, things] of groupBy(taken, (each) => each.bag)) {
    const lines = lootLines(things, destination);
    if (!version || !lines) return undefined;
    const before: Version = version;
    const rows = rowsIn(before.source);
    version = undefined;
    for (const [at, added] of bag ? intoBag(before, lines, bag) : loosely(before, lines)) {
      const after = lenient(list.reread(rows.toSpliced(at, 0, ...added).join('\n')));
      if (!isCarried(before, after, lines, bag !== undefined)) continue;
      version = after;
      break;
    }
  }
  return version?.source.text;
}

function isCarried(before: Version, after: Version, lines: readonly LootLine[], isBagged: boolean): boolean {
  const { entries, hidden } = after.inventory;
  // If a list has a `Backpack:` label but no backpack, a backpack in the share becomes the container of those items.
  const changes = new Set(before.inventory.entries.filter(({ container }) => container?.implied));
  const moved = [...changes].map(factsOf);
  const added = checkEdit(before, after, { changes })?.filter((entry) => {
    const place = entry.container && !entry.pack && entries.includes(entry) ? moved.indexOf(factsOf(entry)) : -1;
    return place < 0 || !moved.splice(place, 1);
  });
  const wanted = new Set(isBagged ? [...hidden.values()].flat() : entries);
  const overfull = ({ messages }: Version): number => messages.filter(({ ruleId }) => ruleId === 'overfull').length;
  const withPlace = (entry: Entry): string => `${factsOf(entry)} ${entry.place} ${entry.container?.name}`;
  return (
    moved.length === 0 &&
    added?.every((entry) => wanted.has(entry)) === true &&
    areLoot(added, lines, isBagged ? factsOf : withPlace) &&
    !(isBagged && overfull(after) > overfull(before))
  );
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
  const rows = (lead: string): string[] => lines.map(({ text }) => margin + lead + text);
  // Straight under `At home: tent` or a table, new lines would look like part of it.
  const last = listed.at(-1);
  const isSetApart = parsed?.outline.readings.at(-1)?.segments[0]?.label || (last && parsed?.layout.tables.has(last));
  return [
    [end, [...(isSetApart ? [''] : []), ...rows(bullet)]],
    [end, ['', `${margin}Carried:`, ...rows('- ')]],
    [first, rows(listed[0]?.bulleted ? '- ' : '')],
    [first, [`${margin}Carried:`, ...rows('  - '), '']],
    // Listed coins would replace a purse in the note's properties, but found ones add to it.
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
    return ['- ', '- Found: '].map((lead) => [row + 1, lines.map(({ text }) => indent + lead + text)]);
  });
  const labelled = (lead: string): string[] => [`${name}:`, ...lines.map(({ text }) => `  ${lead}${text}`)];
  const first = (version.parsed?.layout.lines[0]?.number ?? 0) - (source.line ?? 0) - 1;
  const spots = first >= 0 ? [endOf(version), first] : [endOf(version)];
  return [...under, ...['- ', '- Found: '].flatMap((lead) => spots.map((at): Insertion => [at, labelled(lead)]))];
}

/** The index after the last row that is not blank. */
function endOf({ source }: Version): number {
  return rowsIn(source).findLastIndex((row) => row.trim() !== '') + 1;
}
