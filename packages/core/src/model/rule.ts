// How a system states its own rule, for `layout: rules`.
import type { Edition } from '../catalogue/item.js';
import type { Wording } from './display.js';
import type { Entry } from './entry.js';

/** What `describe` is given. */
export interface RuleContext {
  /** The block's house rules. Describe the rule with these applied, and do not mention the others. */
  readonly rules: ReadonlySet<string>;
  readonly edition: Edition;
  /** For every weight and length, and for the system's own spelling. */
  readonly wording: Wording;
}

/** A sentence, or a row of a table. */
export interface RuleLine {
  /** A sentence, or the row's cells. It is never markup. */
  text: string | readonly string[];
  /**
   * Example items that this line gives the cost of, as an author would list them. They are used to detect whether a
   * house rule has replaced the line.
   */
  samples?: readonly string[];
  /** Narrower lines to print instead when a house rule replaces only some of the `samples`. Each has its own samples. */
  partly?: readonly RuleLine[];
}

/** A paragraph, a table, or a paragraph and then a table. */
export interface RuleSection {
  part: 'capacity' | 'costs' | 'statuses';
  /** A more specific name that `parts` can ask for, such as `armour`. Several sections may share one. */
  id?: string;
  /** The bold words at the start of the paragraph. */
  title?: string;
  sentences?: ReadonlyArray<string | RuleLine>;
  /** The first row is the header. */
  table?: ReadonlyArray<readonly string[] | RuleLine>;
  /** It is a change to the system that this one is based on, and is marked as one. */
  changed?: boolean;
  /** For changed costs: whether they replace the base system's cost for an entry. A surcharge does not. */
  replaces?(entry: Entry): boolean;
}

/**
 * A rule as a player reads it, with every formula in words. Sections are drawn by `part`, and then in order.
 *
 * A system that is based on another starts from the base's description, keeps its `credit`, and adds sections that
 * are `changed`:
 * - A capacity or statuses that take the place of the base's: leave out the base's sections of that part.
 * - A capacity on top of the base's: keep those, and add yours after them.
 * - Costs: put yours first, with `replaces`, and keep the base's unless yours price everything. The layout drops each
 *   later line whose `samples` are all replaced, so that no figure is shown that scoring does not use.
 *
 * A part with no section gets one that is worked out by scoring samples. So where the base has no `describe`, give only
 * the changes.
 */
export interface RuleDescription {
  /** A sentence that names the rule's author. */
  credit?: string;
  sections: readonly RuleSection[];
}

/** A section as it appears in a result, with only the lines that apply. */
export interface StatedSection extends Pick<RuleSection, 'part' | 'id' | 'title' | 'changed'> {
  sentences: string[];
  table: string[][];
}

export interface StatedRule {
  credit?: string;
  sections: StatedSection[];
  /** False if the block asks for only some `parts`. */
  isWhole: boolean;
}
