import { clip } from '../../basics/text.js';
import { holdsThings, type Item, isTransport } from '../../catalogue/item.js';
import type { Doubt } from '../../model/doubt.js';
import type { ItemFacts } from '../english/facts.js';
import { type Line, rangeIn } from '../lines/line.js';
import { subjectOf } from '../resolve/description.js';
import { spanOf, textOf } from '../tokens/token.js';
import type { Listing, ListingScope } from './listing.js';

/** What a heading, a label or a parent item passes on to the lines under it. */
export interface Section extends ListingScope {
  noun?: Item;
  awayDoubt?: Listing['awayDoubt'];
  goneLabel?: Listing['goneLabel'];
  lists?: Listing['lists'];
  /** What a label such as `Keep:` or `Junk:` says of each item. */
  marks?: Pick<ItemFacts, 'keep' | 'worthless' | 'tags'> & { assignedTo?: string };
  /** Set if its label is not in the word lists, and so may be another character's name. */
  isOwn?: boolean;
  about?: Item | 'notes';
  /**
   * In a choice, what the next line is: the `first` option, one of the `others`, or the `last`, which follows an `or`.
   */
  option?: 'first' | 'others' | 'last';
}

/** A line is only a `label`, has a label with items after it, has only `items`, or has `nothing` that counts. */
export type LineRole = 'label' | 'labelled' | 'items' | 'nothing';

interface Opened {
  section: Section;
  line: Line;
  /**
   * What opened the section. A `label` lasts until the next label. An `item` covers the lines indented under it. A
   * `list` also covers bulleted lines.
   */
  kind: 'label' | 'item' | 'list';
  /** How the lines under it have been formatted so far. */
  under?: 'indented' | 'bulleted';
}

/** Whether a section's items add no weight: they are left behind, used up, in a magic bag, or on a mount or vehicle. */
export function isUncounted({ place, holder, spent }: ListingScope): boolean {
  return (
    place === 'dropped' ||
    spent !== undefined ||
    holder?.phrase.item?.holds !== undefined ||
    isTransport(holder?.phrase.item)
  );
}

/** Tracks the headings, labels and parent items that are open at the current line. */
export class Sections {
  readonly #top: Section = {};
  readonly #headings: Array<{ level: number; section: Section }> = [];
  readonly #opened: Opened[] = [];

  constructor(private readonly doubts: Doubt[]) {}

  /** The section that a line is in if it is not a label. Unlike `arriveAt`, this closes no section. */
  around(line: Line): Section {
    const covering = line.heading
      ? undefined
      : this.#opened.findLast(
          (opened) =>
            line.indent > opened.line.indent ||
            (line.indent === opened.line.indent &&
              (opened.kind === 'label' ? opened.under !== 'indented' : opened.kind === 'list' && line.bulleted)),
        );
    return covering?.section ?? (line.heading ? undefined : this.#headings.at(-1)?.section) ?? this.#top;
  }

  /** Closes any section that a line is no longer under, and returns the section that it is in. */
  arriveAt(line: Line, heading: number | undefined, role: LineRole): Section {
    if (heading) {
      this.#opened.length = 0;
      while ((this.#headings.at(-1)?.level ?? 0) >= heading) this.#headings.pop();
    }
    for (let top = this.#opened.at(-1); top && !this.#covers(top, line, role); top = this.#opened.at(-1))
      this.#opened.pop();
    return this.#opened.at(-1)?.section ?? this.#headings.at(-1)?.section ?? this.#top;
  }

  depthOf({ indent }: Line): number {
    return this.#opened.reduce((depth, opened) => depth + (opened.line.indent < indent ? 1 : 0), 0);
  }

  openLabel(line: Line, next: Line | undefined, heading: number | undefined, section: Section): void {
    if (heading) this.#headings.push({ level: heading, section });
    else
      this.#opened.push({
        section,
        line,
        kind: line.bulleted && next !== undefined && next.indent > line.indent ? 'item' : 'label',
      });
  }

  /** Opens a section under a line of items. `last` is the item that the lines below are in, or that they describe. */
  openItems(line: Line, leadsList: boolean, section: Section, last: Listing | undefined): void {
    if (last?.phrase.extras[0] && !line.heading && /\bholds \d/i.test(textOf(line.lead)))
      this.doubts.push({ code: 'limit-or-contents', at: last.locate(last.phrase), name: last.phrase.name });
    const inner: Section = holdsThings(last?.phrase.item)
      ? { holder: last, spent: section.spent, marks: section.marks }
      : {
          ...section,
          option: undefined,
          place: last?.place === 'dropped' ? 'dropped' : section.place,
          about: last ? subjectOf(last.phrase) : section.about,
        };
    if (line.heading) this.#headings.push({ level: line.heading, section: inner });
    else this.#opened.push({ section: inner, line, kind: leadsList ? 'list' : 'item' });
  }

  #covers(opened: Opened, line: Line, role: LineRole): boolean {
    if (line.indent > opened.line.indent) {
      opened.under ??= 'indented';
      return true;
    }
    if (line.indent < opened.line.indent || opened.kind === 'item') return false;
    return opened.kind === 'list' ? line.bulleted : this.#labelCovers(opened, line, role);
  }

  /** Whether a label covers a line with the same indent. It warns if that decides whether the line is counted. */
  #labelCovers(opened: Opened, line: Line, role: LineRole): boolean {
    const { under, section } = opened;
    if (role === 'label') return false;
    if (line.bulleted) {
      if (role !== 'nothing') opened.under ??= 'bulleted';
      return true;
    }
    // All the options of a choice have the same format, so a line in another format ends the choice.
    if (role === 'labelled' || (section.option === 'others' && (under || line.afterBlank))) return false;
    if (role === 'nothing') return under !== 'indented';
    // A member's share of a haul ends at a blank line, unless that comes straight after the name.
    if (section.marks?.assignedTo && line.afterBlank && line.number > opened.line.number + 2) return false;
    if (isUncounted(section) && (under === 'indented' || (under && line.afterBlank)))
      this.doubts.push(doubtSection(opened, line));
    opened.under = undefined;
    return under !== 'indented';
  }
}

function doubtSection(opened: Opened, line: Line): Doubt {
  const [text, name] = [line, opened.line].map(({ lead }) => clip(textOf(lead)));
  const code = opened.under === 'indented' ? 'section-ended' : 'section-goes-on';
  const edits = [{ at: rangeIn(line, { start: 0, end: 0 }), text: 'Carried:\n' }];
  return { code, at: rangeIn(line, spanOf(line.lead)), text, name, edits };
}
