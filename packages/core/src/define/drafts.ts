import type { Edition, Item } from '../catalogue/item.js';
import type { Message, Position, Range, Where } from '../model/messages.js';
import type { SystemDraft, TextLine } from './systems/outline.js';

/** An item's definition that has yet to be checked. */
export interface Draft {
  fields: Map<string, unknown>;
  /** The details after the name in a one-line definition, such as `2 lb` or `longsword`. */
  details?: readonly string[];
  /** The cells of its row in a table, each with its heading. */
  columns?: ReadonlyArray<readonly [heading: string, cell: string]>;
  /** Where it was given, and where each field was, if that was in a block. */
  at?: Where;
  fieldsAt?: Map<string, Where>;
}

/** A line as typed, without its indent, bullet or comment, and the lines indented under it. */
export interface OutlineLine {
  text: string;
  at: Range;
  children: OutlineLine[];
}

/** What one block defines, and where its problems go. */
export interface BlockDefinitions {
  items: Draft[];
  /** Each starts with its `define system:` line. */
  systems: OutlineLine[];
  /** Each is a `define money:` line. */
  money?: OutlineLine[];
  messages: Message[];
}

export function definesAnything({ items, systems, money }: BlockDefinitions | DefinitionSource): boolean {
  return items.length + systems.length + (money?.length ?? 0) > 0;
}

/** The definitions of the options, of the front matter or of one block. */
export interface DefinitionSource {
  items: readonly Draft[];
  /** Items that another document has defined already. */
  lentItems?: (edition: Edition) => readonly Item[];
  systems: readonly SystemDraft[];
  /** Definitions of money, each with a line for each coin under it. Only a document's last one counts. */
  money?: readonly TextLine[];
  /** Where the definitions are, for use in a message, such as ` in the front matter`. Empty for a block. */
  origin: string;
  messages: Message[];
}

/** The position for a problem that has none of its own. */
export const START: Position = { line: 1, column: 1 };

/** Problems with the options or the front matter are repeated in every block, so at most this many are reported. */
export const MOST_PROBLEMS = 20;
