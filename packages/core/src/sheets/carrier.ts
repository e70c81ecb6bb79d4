import type { Catalogue } from '../catalogue/catalogue.js';
import type { Inventory } from '../model/inventory.js';
import { type Message, type Position, rangeOf, type Where } from '../model/messages.js';
import type { Caveat, ListItem } from '../model/result.js';
import type { Sum } from '../read/english/facts.js';
import type { BlockSource } from '../read/lines/lines.js';
import type { BlockLayout, Outline } from '../read/outline.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import type { Resolved } from '../settings/resolve.js';
import type { GivenSettings } from '../settings/settings.js';
import type { Budget } from './budget.js';

/** What the author wrote around an item's name. */
export interface AuthorWords {
  /** The words before the name that say how much there is, such as `2 flasks of`, and the quantity that they give. */
  measure?: string;
  quantity: number;
  /** The words after a container's name that say what fills it: `of brandy`. */
  filling?: string;
  /** The length that the author gave it. */
  feet?: number;
  notes: string[];
  /** The lines that are indented under it and only describe it. */
  description?: string;
  /** The price of one in the coins that were typed, if the document has its own money. */
  priceText?: string;
  /** The text of a choice's other options. Set on the last item of the first option. */
  otherOptions?: string;
  /** The label that it is listed under. */
  heading?: string;
}

/** The reader's view of a block's own lines, which the writer starts from. */
export interface ParsedBlock {
  layout: BlockLayout;
  outline: Outline;
  lexicon: Lexicon;
}

/** A block that has been read, and has yet to be scored. */
export interface Sheet {
  line: number;
  source: string;
  /** Its settings as they were typed, with the defaults that it takes. */
  given: GivenSettings;
  settings: Resolved;
  inventory: Inventory;
  catalogue: Catalogue;
  list: ListItem[];
  parsed?: ParsedBlock;
  /** A shop's subheadings. */
  labels?: ReadonlyArray<Position & { text: string }>;
  /** The author's words for each item, keyed by its range. Used by the line, shop, treasure and sheet layouts. */
  authorWords?: ReadonlyMap<string, AuthorWords>;
  /** A shop's prices that are printed as they were typed, by the range of each item. */
  askingPrices?: ReadonlyMap<string, { text: string; addsToSum: boolean; lot?: number }>;
  /** The sums that gave each of a shop's prices, by the range of each item. */
  typedPrices?: ReadonlyMap<string, readonly Sum[]>;
  onlyDefines: boolean;
  messages: Message[];
  /** Assumptions to show under the table that concern the whole block, not one entry. */
  assumptions: string[];
  caveats: Caveat[];
  /** Moves a message about gear from the note's properties to that property's position. */
  inNote?: (message: Message) => Message;
}

export function mayCarry({ settings: { character, capacities } }: Pick<Sheet, 'settings'>): boolean {
  const scores = [character.strength, ...Object.values({ ...character.scores, ...character.modifiers })];
  return capacities.size > 0 || scores.some((score) => score !== undefined);
}

/** Returns the blocks that may be characters: those with a score or a capacity, or else those whose system needs neither. */
export function carriersAmong<Block extends Pick<Sheet, 'settings'>>(blocks: readonly Block[]): Block[] {
  const scored = blocks.filter(mayCarry);
  if (scored.length > 0) return scored;
  return blocks.filter(({ settings: { party, systems, character } }) => {
    return !party && systems.some((system) => (system.needsOf?.(character) ?? system.needs)?.length === 0);
  });
}

/** The parts of a document that a carrier needs. */
interface Home {
  source: { file: string; blocks: readonly BlockSource[] };
  shared: { defaults: GivenSettings };
  document: { readEdited(index: number, text: string): Sheet };
  budget: Budget;
}

/** A sheet linked to the blocks that its `rider` or `party` names. Naming another party adds that party's members. */
export interface Carrier extends Sheet {
  /** Its document, and which of that document's blocks it is. */
  address: { page: Home; index: number };
  riders: Carrier[];
  /** Set only for a party. */
  members?: Carrier[];
  /** The length of the longest chain of riders or members below it. */
  depth: number;
}

/** The key by which an entry finds its `AuthorWords`. */
export function keyOfRange(at: Where): string {
  return Object.values(rangeOf(at)).join();
}
