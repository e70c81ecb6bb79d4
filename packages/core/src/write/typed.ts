// A block's lines and items as the author typed them, linked to the entries that they became.
// This is the only file of the writer that looks at the reader's outline.
import { groupBy } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import type { Where } from '../model/messages.js';
import type { Result } from '../model/result.js';
import { cellsOf, type Table } from '../read/layout/tables.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import type { BlockSource } from '../read/lines/lines.js';
import type { Phrase } from '../read/resolve/phrase.js';
import { type Offsets, spanOf, type Tokens } from '../read/tokens/token.js';
import type { Resolved } from '../settings/resolve.js';
import type { ParsedBlock } from '../sheets/carrier.js';
import { type Checkable, entriesOf } from './check.js';
import type { Destination } from './entry.js';
import { withTokensKept } from './spans.js';

/** One version of a block's text, read and scored. */
export interface Version extends Checkable {
  source: BlockSource;
  settings: Resolved;
  parsed?: ParsedBlock;
  /** Undefined if the block has an error. */
  results?: readonly Result[];
}

/** A block that can be read again with another text, in its own document. */
export interface Editable {
  current: Version;
  reread(text: string): Version;
  destination: Destination;
}

export interface TypedLine {
  line: Line;
  /** The indexes of its first and last row in the block's text. They differ if it was wrapped. */
  first: number;
  last: number;
  table?: Table;
  groups: Array<{ label?: Offsets & { isSpent: boolean }; items: ListedItem[] }>;
  items: ListedItem[];
  /** It offers a choice, or is one of the options. */
  isChoice: boolean;
}

export interface ListedItem {
  line: Line;
  phrase: Phrase;
  /** For a pack, this is the pack itself, and `parts` are its usual contents. */
  entry: Entry | undefined;
  parts: Entry[];
  /** The items that are named within its words: the arrows of `Quiver of 20 arrows`. */
  inner: ListedItem[];
  /** It is said to be used, sold or lost. */
  isSpent: boolean;
  /** Whether the item was used, sold or lost, and has been subtracted from another item on the list. */
  takes: boolean;
  /** The cells of its row in a table. */
  cells?: Array<{ tokens: Tokens; heading: Table['headings'][number] | undefined }>;
}

const keyAt = ({ line, column, endLine, endColumn }: Where): string => `${line}:${column}-${endLine}:${endColumn}`;

export function typedLines({ source, inventory, parsed }: Version, wanted?: (line: Line) => boolean): TypedLine[] {
  if (!parsed) return [];
  const { layout, outline, lexicon } = parsed;
  const entries = groupBy([...entriesOf(inventory), ...inventory.cancelled], keyAt);
  const listings = new Map(outline.listings.map((listing) => [keyAt(listing.locate(listing.phrase)), listing]));
  const itemOf = (line: Line, typed: Phrase): ListedItem => {
    const key = keyAt(rangeIn(line, typed));
    const { phrase = typed, spent } = listings.get(key) ?? {};
    const found = entries.get(key) ?? [];
    const isPack = found[0] !== undefined && found[0].item !== phrase.item && phrase.item?.contents !== undefined;
    const [entry, parts] = isPack ? [found[0]?.pack, found] : [found[0], []];
    return {
      line,
      phrase,
      entry,
      parts,
      isSpent: spent !== undefined,
      takes: entry?.usedUp === true,
      inner: typed.extras.map((extra) => itemOf(line, extra)),
    };
  };
  const top = (source.line ?? 0) + 1;
  let isUnderChoice = false;
  return layout.lines.flatMap((original, index): TypedLine[] => {
    if (wanted && !wanted(original)) return [];
    const line = withTokensKept(original);
    const segments = outline.readings[index]?.segments ?? [];
    if (line.afterBlank || segments[0]?.label) isUnderChoice = segments[0]?.label?.lists === 'options';
    const isChoice =
      isUnderChoice ||
      segments.some((each) => each.isLettered || each.endsInOr || each.phrases?.some((phrase) => phrase.isOtherOption));
    const groups = segments.map(({ label, phrases = [] }) => ({
      label: label && { ...spanOf(label.tokens), isSpent: label.spent !== undefined },
      items: phrases.map((phrase) => itemOf(line, phrase)),
    }));
    const items = groups.flatMap((group) => group.items);
    const table = layout.tables.get(original);
    if (table && items[0] && items.length === 1) {
      const cells = cellsOf(line, line.marked().content, table, lexicon);
      items[0].cells = cells.map((tokens, column) => ({ tokens, heading: table.headings[column] }));
    }
    return [{ line, first: line.number - top, last: lastNumberOf(line) - top, table, groups, items, isChoice }];
  });
}

export function lastNumberOf(line: Line): number {
  return line.parts?.at(-1)?.number ?? line.number;
}

/** Items, each followed by those that are named within it. */
export function withInner(items: readonly ListedItem[]): ListedItem[] {
  return items.flatMap((item) => [item, ...withInner(item.inner)]);
}

export function rowsIn({ text }: BlockSource): string[] {
  return text.split(/\r\n?|\n/);
}
