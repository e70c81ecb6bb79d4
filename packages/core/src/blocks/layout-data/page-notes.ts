// The data behind the short notes that a page shows under a table.
import { flatMap } from '../../basics/lists.js';
import { clip } from '../../basics/text.js';
import type { Doubt } from '../../model/doubt.js';
import type { Entry } from '../../model/entry.js';
import { byPlace, isDrawn, type Message, overlaps, rangeOf } from '../../model/messages.js';
import type { Caveat } from '../../model/result.js';
import type { Listing } from '../../read/gather/listing.js';
import type { Carrier } from '../../sheets/carrier.js';

const LONGEST_QUOTATION = 40;
/** The page names only the first few, so the rest are not looked up. */
const MOST_WARNINGS = 50;

export function caveatsIn(listings: readonly Listing[], doubts: readonly Doubt[]): Caveat[] {
  const codes = new Set(doubts.map(({ code }) => code));
  for (const { phrase, place } of listings)
    if (place !== 'dropped') for (const { code } of phrase.doubts) codes.add(code);
  return [...(codes.has('average') ? ['dice' as const] : []), ...(codes.has('choice') ? ['choice' as const] : [])];
}

/** For each warning, the name of the item that it is about, or else the words that it underlines. */
export function wordsToCheck(carrier: Carrier, messages: readonly Message[]): string[] | undefined {
  const warnings = messages.filter((message) => message.severity === 'warning' && isDrawn(message));
  if (warnings.length === 0) return undefined;
  // Include riders and members, since a block reports their warnings too if their own blocks use another system.
  const onPage = [carrier, ...carrier.riders, ...(carrier.members ?? [])].filter(
    ({ address }) => address.page === carrier.address.page,
  );
  const lists = flatMap(onPage, ({ inventory: { entries, notCarried, hidden } }) => [
    entries,
    notCarried,
    ...hidden.values(),
  ]);
  const listed = flatMap(lists, (entries) => entries.map((entry) => entry.pack ?? entry));
  const words = warnings
    // A warning about a setting that the block lacks has an empty range, and underlines nothing.
    .filter(({ line, column, endLine, endColumn }) => endLine !== line || endColumn !== column)
    .sort(byPlace)
    .slice(0, MOST_WARNINGS)
    .map((warning) => entryAt(warning, listed)?.name ?? underlined(warning, carrier));
  return [...new Set(words.filter(Boolean).map((text) => clip(text, LONGEST_QUOTATION)))];
}

/** The entry that starts where a warning does, or else the innermost one that it touches, which is listed last. */
function entryAt(warning: Message, entries: readonly Entry[]): Entry | undefined {
  const range = rangeOf(warning);
  const touched = entries.filter((entry) => overlaps(rangeOf(entry), range));
  return touched.find((entry) => byPlace(entry, range) === 0) ?? touched.at(-1);
}

/** Empty if the warning is not in the block's own text, as when it is about the front matter. */
function underlined(warning: Message, { source, line: fence, address }: Carrier): string {
  const { line, column, endLine, endColumn } = rangeOf(warning);
  const text = source.split(/\r\n?|\n/)[line - fence - 1] ?? '';
  const margin = address.page.source.blocks[address.index]?.margins?.[line - fence - 1] ?? 0;
  const isWithinLine = endLine === line && endColumn > column;
  return text.slice(column - 1 - margin, isWithinLine ? endColumn - 1 - margin : undefined).trim();
}
