import { clip } from '../../basics/text.js';
import { holdsThings, type Item, isTransport, UNKNOWN_POUNDS } from '../../catalogue/item.js';
import type { Doubt } from '../../model/doubt.js';
import type { ItemFacts } from '../english/facts.js';
import { type Line, rangeIn } from '../lines/line.js';
import { spanOf, textOf } from '../tokens/token.js';
import type { Listing, Scope } from './listing.js';

/** What a heading, a label or an item with lines under it gives to those lines. */
export interface Section extends Scope {
  noun?: Item;
  awayDoubt?: Listing['awayDoubt'];
  lists?: Listing['lists'];
  /** What a label such as `Keep:` or `Junk:` says of each item. */
  marks?: Pick<ItemFacts, 'keep' | 'worthless'> & { assignedTo?: string };
  /** Its label is in somebody's own words, and may be another character's name. */
  isOwn?: boolean;
  about?: Item | 'notes';
  /** What its next line is: the `first` option of a choice, one of the `others`, or the `last`, after an `or`. */
  option?: 'first' | 'others' | 'last';
}

interface Opened {
  section: Section;
  line: Line;
  /** A `label` lasts until the next; an `item` covers what is indented under it; a `list` also covers bullets. */
  kind: 'label' | 'item' | 'list';
  /** How the lines under it have been set off so far. */
  under?: 'indented' | 'bulleted';
}

/** Stands for any item that is not known. */
const UNKNOWN: Item = { id: '', baseId: '', name: '', base: '', aliases: [], kind: 'gear', pounds: UNKNOWN_POUNDS };

/** Whether a section's items add no weight: they are left behind, used up, in a magic bag, or on a mount or vehicle. */
export function isUncounted({ place, holder, spent }: Scope): boolean {
  return (
    place === 'dropped' ||
    spent !== undefined ||
    holder?.phrase.item?.holds !== undefined ||
    isTransport(holder?.phrase.item)
  );
}

/** The headings, labels and nestings that are open at a line. */
export class Sections {
  readonly #top: Section = {};
  readonly #headings: Array<{ level: number; section: Section }> = [];
  readonly #opened: Opened[] = [];

  constructor(private readonly doubts: Doubt[]) {}

  /** The section that a line would stand in, were it no label. It closes nothing. */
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

  /** Ends whatever a line is no longer under, and returns the section that it stands in. */
  arriveAt(line: Line, heading: number | undefined, role: 'label' | 'labelled' | 'items' | 'nothing'): Section {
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

  /** Opens what a line of items offers to the lines under it. `last` is the last item on it, unless it has a label. */
  openItems(line: Line, leadsList: boolean, section: Section, last: Listing | undefined): void {
    const inner: Section = holdsThings(last?.phrase.item)
      ? { holder: last, spent: section.spent, marks: section.marks }
      : {
          ...section,
          option: undefined,
          place: last?.place === 'dropped' ? 'dropped' : section.place,
          about: last ? (last.phrase.item ?? UNKNOWN) : section.about,
        };
    if (line.heading) this.#headings.push({ level: line.heading, section: inner });
    else this.#opened.push({ section: inner, line, kind: leadsList ? 'list' : 'item' });
  }

  #covers(opened: Opened, line: Line, role: Parameters<Sections['arriveAt']>[2]): boolean {
    const { kind, under, section } = opened;
    if (line.indent > opened.line.indent) {
      opened.under ??= 'indented';
      return true;
    }
    if (line.indent < opened.line.indent || kind === 'item') return false;
    if (kind === 'list') return line.bulleted;
    if (role === 'label' || (role === 'labelled' && !line.bulleted)) return false;

    // Options are set out alike, so a line that is not comes after the choice.
    if (section.option === 'others' && !line.bulleted && (under || line.afterBlank)) return false;
    const isOutdented = under === 'indented' && !line.bulleted;
    const isSetApart = under === 'bulleted' && !line.bulleted && line.afterBlank;
    if ((isOutdented || isSetApart) && isUncounted(section) && role !== 'nothing') {
      const at = rangeIn(line, spanOf(line.lead));
      const start = rangeIn(line, { start: 0, end: 0 });
      const [text, name] = [line, opened.line].map(({ lead }) => clip(textOf(lead)));
      this.doubts.push({
        code: isOutdented ? 'section-ended' : 'section-goes-on',
        at,
        text,
        name,
        edits: [{ at: start, text: 'Carried:\n' }],
      });
    }
    if (role !== 'nothing') opened.under = line.bulleted ? (under ?? 'bulleted') : undefined;
    return !isOutdented;
  }
}
