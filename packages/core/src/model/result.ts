import type { ItemKind } from '../catalogue/item.js';
import type { Ability } from './character.js';
import type { Display } from './display.js';
import type { Message, Position } from './messages.js';
import type { Advice, PartyResult } from './plan.js';
import type { StatedRule } from './rule.js';
import type { Division, SheetPlace, Status, System } from './system.js';

/** How one of the author's items was read and counted. */
export interface RowItem extends Position {
  /** As typed, with its quantity: `Javelin ×12`. */
  name: string;
  /** The name without its quantity: `Javelin`, `gp`. */
  label?: string;
  kind?: ItemKind;
  /** How many pieces make a bag, if the item is counted by the bag. */
  bag?: number;
  /** In the itemised layout, the item it was read as, if its name differs: `longsword` for a katana. */
  readAs?: string;
  /** The length of a rope or a chain, if it is not the usual one: `100 ft`. */
  length?: string;
  /** The catalogue item that it was read as, or null if it is unknown. */
  item: string | null;
  quantity: number;
  /** Null if the row counts its items together, so that they have no separate amounts. */
  amount: number | null;
  /** The amount for one piece, where all cost the same. */
  each?: number;
  why: string;
  /** The named pack that it came in. */
  pack?: string;
}

export interface Row {
  id: string;
  label: string;
  amount: number;
  /** The arithmetic. */
  detail: string;
  division?: Division;
  place?: SheetPlace;
  surcharge: boolean;
  /** Whether the summary layout names the items after the label. */
  named: boolean;
  /** If the system splits its total into parts (its `counts`), the id of the part that this row adds to. */
  count?: string;
  items: RowItem[];
}

/** One line of an author's list. A pack is one thing. */
export interface ListedThing extends Pick<RowItem, 'name' | 'label' | 'kind' | 'bag' | 'quantity'> {
  /** The length of a rope or a chain. */
  feet?: number;
  /** Whether the author gave that length. */
  isLengthStated?: boolean;
  /** The author's notes on it, without the figures that the layout shows apart. */
  notes: string[];
  /** The author's words for its quantity, where a number would not do: `2d6 x 10`, `2 flasks of`. */
  measure?: string;
  /** The other options of a choice, as they were typed. */
  otherOptions?: string;
  /** In a shop, a price that is printed as it was typed: `50 cr`, `free`. */
  askingPrice?: string;
  /** Set if `askingPrice` says how many are sold together, as `6 for 10d` does. */
  isCountInPrice?: boolean;
  /** In a shop with its own money, the price in the coins that the author used: `12 shillings 6 pence`. */
  priceText?: string;
  /** The value of the whole `quantity`, in gold pieces or the document's first coin. Null if it has no price. */
  worth: number | null;
  /** The load of the whole `quantity`, scored without the other items. Null for a beast. */
  load: number | null;
  /** The label that it is listed under. */
  heading?: string;
  /** In a shop, how many of its `quantity` are listed. */
  stock?: number;
  /** The roll that `stock` is the average of. */
  stockDice?: string;
}

/** A block's items in the author's order, with their total load and value. */
export interface Goods {
  things: ListedThing[];
  load: number;
  worth: number;
}

/** One inventory under one system. */
export interface Result {
  system: string;
  systemName: string;
  unit: System['unit'];
  /** The sum of the rows. */
  total: number;
  /** Where the system splits the total: each part by its id, and what each is called. */
  counts?: Readonly<Record<string, number>>;
  countLabels?: Readonly<Record<string, string>>;
  /** Null if no Strength is given. So are `status` and `statusLabel`. */
  capacity: number | null;
  /**
   * Set if the capacity limits only some of the counts, so that the total may exceed it. It is the greatest total that
   * has the lightest status, or null if there is no such maximum. Show the total against this.
   */
  totalLimit?: number | null;
  status: string | null;
  statusLabel: string | null;
  /** In feet, with this load. Null where it is not known. */
  speed?: number | null;
  /** How much more can be carried before the next status that slows. Negative past the last limit. */
  room?: number | null;
  /** The value in gold pieces of all priced items that are carried. For a party, the value of what it takes. */
  worth?: number;
  /** Every status that the load could give, lightest first. */
  thresholds: readonly Status[];
  rows: Row[];
  /** What is carried and costs nothing. */
  free: RowItem[];
  /** Set if the system's summary has no row for the free items. */
  omitsFree?: boolean;
  /** The sections of the system's own equipment sheet, if it has one. */
  places?: SheetPlace[];
  /** The rows as the equipment sheet draws them. Set if a house rule counts items that belong in the sheet's places. */
  sheetRows?: Row[];
  /** What is listed and not carried, or is in an extradimensional container. */
  uncounted: RowItem[];
  effects: readonly string[];
  /** The sentences that follow the effects, ending with the `reminders` and the `sheetLine`. */
  notes: readonly string[];
  reminders?: readonly string[];
  /** A line to copy to a character sheet. */
  sheetLine?: string;
  /** What was left out, in sentences. */
  omissions: string[];
  /** The `omissions` without what was used up or sold. It is set only where that makes a difference. */
  pageOmissions?: string[];
  assumptions: string[];
  /** The house rules that were applied. */
  rules: string[];
  /** Set if the block has a `party` setting. */
  party?: PartyResult;
  /** Set if the block asks for `advice`. */
  advice?: Advice;
  /** Set in the line, shop and treasure layouts. */
  goods?: Goods;
  /** Set in the rules layout, and on a sheet with no capacity. */
  rule?: StatedRule;
  /** On a sheet with no capacity: a very strong character's statuses, which show how many lines the sheet needs. */
  sampleThresholds?: readonly Status[];
  /** Set if the block has `layout: playtest`. */
  playtest?: Trial[];
}

/** A new character of one class with its starting gear, or a member of the party, with the block's items on top. */
export interface Trial {
  name: string;
  /** The abilities that the system uses. */
  scores: Partial<Record<Ability, number>>;
  /** A class's starting gear. */
  kit?: string[];
  total: number;
  capacity: number | null;
  /** Where there are `counts`: the limit on the total, from the lightest status that has one. */
  limit?: number | null;
  /** Each count's total, with its limit from the lightest status that has one. */
  counts?: Array<{ id: string; total: number; limit: number | null }>;
  status: string | null;
  statusLabel: string | null;
  /**
   * How the load hinders them. `stopped` means unable to move, and `encumbered` means any penalty other than to speed.
   */
  hindered: 'slowed' | 'stopped' | 'encumbered' | null;
}

/** A run of text. It is never markup. */
export interface Span {
  text: string;
  strong?: boolean;
  /** Set only on the link from a problem to its page. */
  href?: string;
}

export interface ListItem {
  spans: Span[];
  items: ListItem[];
}

/** Something in a list that has no single value: a roll of dice, or a choice between items. */
export type Caveat = 'dice' | 'choice';

/** One `encumbrance` block, worked out. */
export interface Block {
  /** The line of its opening fence. */
  line: number;
  name: string | null;
  /** One for each system. A block with an error has no `results`, and one that only defines items has an empty list. */
  results?: Result[];
  messages: Message[];
  /** The author's words that its warnings are about, for the line “To check” on the page. */
  toCheck?: string[];
  caveats?: Caveat[];
  /** The block's numeric settings, formatted for use in a sentence. */
  numbers?: Readonly<Record<string, string>>;
  /** The names of the things that it carries which have no price. */
  unpriced?: string[];
  headingAbove?: string;
  /** The text between its fences. */
  source: string;
  display: Display;
  /** The block's items as a list, if it has `list: yes`. */
  list: ListItem[];
}
