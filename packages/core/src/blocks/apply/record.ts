// Rewrites a haul as the record of who took what. Its settings, definitions and comments stay, and its list becomes a comment.

import type { Entry } from '../../model/entry.js';
import { bearerOf } from '../../party/haul.js';
import type { LootLine } from '../../party/pasting.js';
import type { Handout } from '../../party/report.js';
import { carrierName } from '../../party/riders.js';
import { LEFT_BEHIND } from '../../read/lines/members.js';
import type { Carrier } from '../../sheets/carrier.js';
import { entriesOf, factsOf, newProblems } from '../../write/check.js';
import { type Editable, rowsIn } from '../../write/typed.js';
import { allowingQuestions, areLoot, lootLines } from './loot-lines.js';

/** Returns undefined if the record would not be read back as the plan. */
export function asRecord(haul: Editable, party: Carrier, { shares, left }: Handout): string | undefined {
  const lenient = allowingQuestions(haul.current.messages);
  const destination = { ...haul.destination, read: (text: string) => lenient(haul.destination.read(text)) };
  const groups: Array<{ name: string; lines: LootLine[] }> = [];
  const named = [
    ...shares.map(({ carrier, taken }) => [carrierName(carrier), taken] as const),
    [LEFT_BEHIND, left] as const,
  ];
  for (const [name, taken] of named) {
    const lines = lootLines(taken, destination);
    if (!lines) return undefined;
    if (lines.length > 0) groups.push({ name, lines });
  }
  const expected = groups.flatMap(({ name, lines }) =>
    lines.map(({ text, entry }) => ({ text, entry: { ...entry, assignedTo: name } })),
  );
  const withTaker = (entry: Entry): string => `${factsOf({ ...entry, assignedTo: undefined })} ${bearerOf(entry)}`;
  const isRight = (text: string): boolean => {
    const after = lenient(haul.reread(text));
    return newProblems(haul.current, after).length === 0 && areLoot(entriesOf(after.inventory), expected, withTaker);
  };
  const onOneLine = groups.map(({ name, lines }) => `${name}: ${lines.map(({ text }) => text).join(', ')}`);
  const asLists = groups.flatMap(({ name, lines }) => [`${name}:`, ...lines.map(({ text }) => `  - ${text}`)]);
  const isShort = groups.every(({ lines }) => lines.length <= 6);
  return (isShort ? [onOneLine, asLists] : [asLists]).map((rows) => withRows(haul, party, rows)).find(isRight);
}

function withRows(
  { current: { source, parsed } }: Editable,
  { given, settings }: Carrier,
  shares: readonly string[],
): string {
  const top = (source.line ?? 0) + 1;
  const lines = parsed?.layout.lines ?? [];
  const listed = new Set(lines.flatMap((line) => (line.parts ?? [line]).map(({ number }) => number - top)));
  const first = (lines[0]?.number ?? top) - top;
  // Write the system down if the haul took it from its members, because a record must not depend on other blocks.
  const system = given.get('system')?.at ? [] : [`system: ${settings.systems.map(({ id }) => id).join(', ')}`];
  const unapplied = (given.get('applied')?.at?.line ?? 0) - top;
  return rowsIn(source)
    .flatMap((row, index) => {
      const old = listed.has(index) || index === unapplied ? `// ${row}` : row;
      const margin = /^[ \t]*/.exec(row)?.[0] ?? '';
      const record = [...system, 'applied: yes', ...shares, '', '// The haul was:'].map(
        (line) => line && margin + line,
      );
      return index === first ? [...record, old] : old;
    })
    .join('\n');
}
