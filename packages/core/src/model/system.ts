import type { Character, Score } from './character.js';
import type { Unit, Wording } from './display.js';
import type { Entry } from './entry.js';
import type { Fix, RuleId, Where } from './messages.js';
import type { RuleContext, RuleDescription } from './rule.js';

export type { Score };

/** What a rule system is given. `OwnRuleId` is what it declares in `ruleIds`. */
export interface Context<OwnRuleId extends string = never> {
  /** What is carried, in list order. Packs are opened; nothing here is left behind or in a bag of holding. */
  readonly entries: readonly Entry[];
  /**
   * Entries that a system based on this one has already counted. They are not in `entries`, but they still take up
   * room.
   */
  readonly countedElsewhere?: ReadonlyArray<{ entry: Entry; quantity?: number; amount: number }>;
  readonly character: Character;
  /** The block's house rules. */
  readonly rules: ReadonlySet<string>;
  /** The block's values for the `settings` that systems declare, as typed. */
  readonly settings?: ReadonlyMap<string, string>;
  /** The block's measures and spelling, for the system's own sentences. */
  readonly wording: Wording;
  /** Set if the caller needs only numbers, so the system may skip building sentences. */
  readonly quiet?: boolean;
  /** Reports a problem at an entry or, given `'strength'` or `{ setting }`, at that setting. */
  warn(
    at: Where | 'strength' | { setting: string },
    ruleId: RuleId | OwnRuleId,
    reason: string,
    fixes?: readonly Fix[],
  ): void;
  /** Records an assumption, which is shown in the working. */
  assume(text: string): void;
}

/** One entry's part in a row. */
export interface Share {
  entry: Entry;
  /** @default the entry's whole quantity */
  quantity?: number;
  /** Omit this if the row adds its entries together and rounds the total. */
  amount?: number;
  /** The amount for one piece, where all cost the same. Keep the quantity out of `why`: repeated lines are drawn as one. */
  each?: number;
  /** How it was counted: `heavy weapon`. */
  why?: string;
}

/** A part of an equipment sheet, such as what is worn or what is in the pack. */
export interface SheetPlace {
  id: string;
  label: string;
  /** How many numbered lines it has. A place without them only lists the names of what is in it. */
  slots?: number;
  /**
   * Set if the place is divided into layers of `slots` lines each. It is the number of actions needed to reach this
   * row's layer.
   */
  depth?: number;
}

/** The two parts of a division, such as `29 small items` and `÷ 5, rounded down`. */
export interface Division {
  of: string;
  by: string;
}

export interface RowInput {
  /** A name for programs, which stays the same when the label does not. */
  id?: string;
  label: string;
  /** A row with no shares and no amount is left out. */
  shares: readonly Share[];
  /** @default the sum of the shares' amounts */
  amount?: number;
  /** The arithmetic: `29 small items ÷ 5, rounded down`. */
  detail?: string;
  /** The same arithmetic in two parts, where it is a division. The itemised layout gives each part a column. */
  division?: Division;
  /** Where an equipment sheet draws the row. Give it even when the row is empty, so that a blank sheet has the place. */
  place?: SheetPlace;
  /** All that the sheet draws in that place, in order, if it includes items from the context's `countedElsewhere`. */
  onSheet?: readonly Share[];
  /** An addition to other rows, which is shown with its sign. */
  surcharge?: boolean;
  /** Whether the summary layout names the row's items after its label. */
  named?: boolean;
  /** Its entries cost nothing. The summary names them in a last row, but `'unlisted'` leaves that row out. */
  free?: boolean | 'unlisted';
  /**
   * The id of the count that it is in, where the system has `counts`.
   * @default the last
   */
  count?: string;
}

/** The most that one count may hold. */
export interface CountLimit {
  count: string;
  limit: number;
  /** Exactly `limit` is too much. */
  exclusive?: boolean;
}

export interface Status {
  id: string;
  /** Its name with a capital, such as `Lightly encumbered`. */
  label: string;
  /** The greatest load with this status. The last status has none. */
  limit?: number;
  /** A load of exactly `limit` has the next status. */
  exclusive?: boolean;
  /** The status applies only if each of these limits is met too. */
  countLimits?: readonly CountLimit[];
  /** What it does to a character, the main effect first. */
  effects?: readonly string[];
  /**
   * The character's speed in feet with this status.
   * @default the character's own
   */
  speed?: number;
  /**
   * Whether it slows a character more than the previous status. Free room is measured up to the next status that does.
   * @default true
   */
  slows?: boolean;
}

/** The load compared with the statuses. Without a Strength there is only a total. */
export interface Standing {
  total: number;
  /** The total by count, where the system has `counts`. */
  counts?: Readonly<Record<string, number>>;
  capacity: number | undefined;
  statuses: readonly Status[];
  status: Status | undefined;
}

export interface Verdict {
  /** @default the status that the load gives */
  status?: Status;
  /** @default the status's effects */
  effects?: readonly string[];
  /** @default how much is free or over */
  notes?: readonly string[];
  /** @default the status's speed */
  speed?: number;
  /** Notes that `footnotes: none` keeps off the page. */
  reminders?: readonly string[];
  /** A line to copy to a character sheet. It is drawn by itself. */
  sheetLine?: string;
}

export interface System<OwnRuleId extends string = never> {
  /** What a block calls it: lower-case letters, digits and hyphens. */
  id: string;
  name: string;
  /** What it counts in. Authors can state a cost in it: `(2 slots)`. */
  unit: Unit;
  /** A description of each house rule, by its id. */
  houseRules?: Readonly<Record<string, string>>;
  /** The ids of house rules that always apply under this system, whatever a block's `rules` says. */
  rules?: readonly string[];
  /** A description of each word that it lets an author put in an item's brackets. They come as `entry.tags`. */
  tags?: Readonly<Record<string, string>>;
  /** A description of each setting that it adds. Their values come as `context.settings`. */
  settings?: Readonly<Record<string, string>>;
  /** Numbers of the rule by name, which a sentence can quote. */
  values?: Readonly<Record<string, number>>;
  /** The label of each part that the total is split into, by its id. Rows name their `count`, and statuses may limit each. */
  counts?: Readonly<Record<string, string>>;
  /** Its own kinds of thing, by their plural names, for the `costs` of a system that is based on it. */
  kinds?: Readonly<Record<string, (entry: Entry) => boolean>>;
  /** Set if a party's speeds are shown in scale inches, as in first edition. */
  feetPerInch?: number;
  /** The `ruleId`s of its own warnings. */
  ruleIds?: readonly OwnRuleId[];
  /**
   * The scores that `capacity` uses. It is called only when all are given, and the author is told which to add.
   * Without `str` here, its `strength` may be 0.
   * @default ['str']
   */
  needs?: readonly Score[];
  /**
   * Those of `needs` that one character's capacity uses.
   * @default all
   */
  needsOf?(character: Character): readonly Score[];
  /** Counts the entries. An entry that no row mentions is shown as free. */
  rows(context: Context<OwnRuleId>): readonly RowInput[];
  capacity(strength: number, context: Context<OwnRuleId>): number;
  /**
   * The statuses, lightest first.
   * @default `unencumbered` up to the capacity, then `over`
   */
  statuses?(capacity: number, context: Context<OwnRuleId>): readonly Status[];
  /** Overrides the outcome, for a system whose status depends on more than the load, or that adds notes. */
  verdict?(standing: Standing, context: Context<OwnRuleId>): Verdict;
  /**
   * States the rule, for `layout: rules`.
   * @default tables that are worked out by scoring common items
   */
  describe?(context: RuleContext): RuleDescription;
  /**
   * Whether an entry's weight matters. If it does, an unknown item is warned about and an estimate is shown.
   * @default always
   */
  needsWeight?(entry: Entry, rules: ReadonlySet<string>): boolean;
  /**
   * An entry's weight inside an extradimensional container.
   * @default its real weight
   */
  weigh?(entry: Entry): number;
  /** The Strength that an item gives, where this system differs from fifth edition's `usual`. */
  strengthFrom?(entry: Entry, usual: number): { strength: number; percentile?: number };
  /**
   * Whether `rows` is given the entries that have a stated cost. If not, each gets a row of its own.
   * @default false
   */
  placesStatedCosts?: boolean;
}
