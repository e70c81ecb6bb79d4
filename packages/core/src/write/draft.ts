// One attempt to tidy a block. Any item that reads back wrongly is rewritten in a safer style, until none does.
import type { Entry } from '../model/entry.js';
import type { Resolved } from '../settings/resolve.js';
import { checkEdit, differences, isMisreading, newProblems } from './check.js';
import type { NewRow, WrittenItem } from './line.js';
import { hasNote, printsNotes } from './lost-text.js';
import { type Passage, writePassage } from './passages.js';
import { type ItemStyle, STYLES, writeItem } from './styles.js';
import { type Editable, type ListedItem, rowsIn, type Version } from './typed.js';
import { asComment, commentRows, emptiedPassages, isGone, leftInPack, takersIn, whatIsLeft } from './used-up.js';

export interface Aims {
  writesGuesses: boolean;
  /** Whether to subtract what was used, sold or lost from the quantities in the list. */
  settles: boolean;
}

/** A row of the new text. It has a `passage` only if that was rewritten. */
interface DraftRow extends NewRow {
  passage?: Passage;
}

const LAYOUTS = ['plain', 'bulleted'] as const;
const MOST_ROUNDS = 16;

/** Whether a style would turn an item's note into a comment. A table's spare cells may, unless the page prints them. */
function hidesNote(item: ListedItem, style: ItemStyle, settings: Resolved): boolean {
  if (style !== 'commented' && style !== 'entry') return false;
  return item.cells ? printsNotes(settings) : hasNote(item);
}

export class TidyAttempt {
  /**
   * The style that is being tried for each item (an index into `STYLES`), and for each passage (an index into
   * `LAYOUTS`).
   */
  readonly #cautions = new Map<ListedItem | Passage, number>();
  readonly #written = new Map<Passage, NewRow[] | undefined>();
  readonly #rows: string[];
  readonly #top: number;
  readonly #emptied: Set<Passage>;
  /** The items that become comments. */
  readonly #removed: Set<ListedItem>;
  readonly #changes: Set<Entry>;

  constructor(
    private readonly block: Editable,
    private readonly passages: readonly Passage[],
    private readonly aims: Aims,
  ) {
    const settled = aims.settles ? passages : [];
    this.#rows = rowsIn(block.current.source);
    this.#top = (block.current.source.line ?? 0) + 1;
    this.#removed = new Set(settled.flatMap((passage) => [...takersIn(passage), ...passage.items.filter(isGone)]));
    this.#emptied = emptiedPassages(settled, this.#removed);
    this.#changes = new Set([...this.#removed].flatMap(({ entry, parts }) => (entry ? [entry, ...parts] : [])));
  }

  /** The tidied block, which has passed the check. Undefined if no way of writing it does. */
  finish(): Version | undefined {
    const { current, reread } = this.block;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const rows = this.#draftRows();
      const text = rows.map((row) => row.text).join('\n');
      const after = text === current.source.text ? current : reread(text);
      if (checkEdit(current, after, { changes: this.#changes })?.length === 0) return after;
      if (!this.#blameItems(rows, after) && !this.#blameLayouts(rows, after)) return undefined;
    }
    return undefined;
  }

  #draftRows(): DraftRow[] {
    const rows: DraftRow[] = [];
    let at = 0;
    for (const passage of this.passages) {
      if (!this.#written.has(passage)) this.#written.set(passage, this.#write(passage));
      const written = this.#written.get(passage);
      if (!written) continue;
      for (; at < passage.first; at++) rows.push({ text: this.#rows[at] ?? '' });
      for (const row of written) rows.push({ ...row, passage });
      at = passage.last + 1;
    }
    return rows.concat(this.#rows.slice(at).map((text) => ({ text })));
  }

  /** Returns a passage's new rows, or undefined if it stays as it was typed. */
  #write(passage: Passage): NewRow[] | undefined {
    const layout = LAYOUTS[this.#cautions.get(passage) ?? 0];
    const typed = this.#rows.slice(passage.first, passage.last + 1);
    if (passage.mustStay || !layout) return undefined;
    if (this.#emptied.has(passage)) return commentRows(typed);
    if (passage.items.length === 0) return undefined;
    let isWritable = true;
    const write = (item: ListedItem): WrittenItem => {
      const written = this.#writeItem(item);
      isWritable &&= written !== undefined;
      return written ?? { text: '' };
    };
    const rows = writePassage(passage, write, layout);
    return isWritable && rows?.map(({ text }) => text).join('\n') !== typed.join('\n') ? rows : undefined;
  }

  #writeItem(item: ListedItem): WrittenItem | undefined {
    if (this.#removed.has(item)) return asComment(item);
    const { destination } = this.block;
    const { settles, writesGuesses } = this.aims;
    const from = this.#cautions.get(item) ?? (writesGuesses ? 0 : 1);
    for (const style of STYLES.slice(from)) {
      if (hidesNote(item, style, destination.settings)) continue;
      const written = writeItem(settles ? whatIsLeft(item) : item, style, destination);
      if (!written) continue;
      this.#cautions.set(item, STYLES.indexOf(style));
      return settles ? { ...written, contents: leftInPack(item, destination) } : written;
    }
    return undefined;
  }

  /** Finds the items that were read as something else, or that got a warning. */
  #blameItems(rows: readonly DraftRow[], after: Version): boolean {
    const { current } = this.block;
    const { missing, added } = differences(current.inventory, after.inventory, { changes: this.#changes, moves: true });
    const wrong = [...added, ...after.messages.filter(isMisreading)].flatMap(
      ({ line }) => rows[line - this.#top] ?? [],
    );
    const lost = new Set(missing);
    const misread = wrong.filter(({ item }) => item);
    const blamed = misread.length > 0 ? misread : rows.filter(({ item }) => item?.entry && lost.has(item.entry));
    for (const [item, passage] of new Map(blamed.map((row) => [row.item, row.passage])))
      if (item && passage) this.#raise(item, passage);
    return blamed.length > 0;
  }

  /** Finds the passages whose new layout has moved something, or has changed how a line near them is read. */
  #blameLayouts(rows: readonly DraftRow[], after: Version): boolean {
    const { current } = this.block;
    const { added } = differences(current.inventory, after.inventory, { changes: this.#changes });
    const wrong = new Set([...added, ...newProblems(current, after)].map(({ line }) => line - this.#top));
    const blamed = new Set<Passage | undefined>();
    let above: Passage | undefined;
    for (const [index, { passage }] of rows.entries()) {
      const isReshaped = passage && this.#written.get(passage)?.length !== passage.last - passage.first + 1;
      above = isReshaped ? passage : above;
      // A misplaced line also misplaces those after it, so blame only the first of a run.
      if (wrong.has(index) && !wrong.has(index - 1))
        blamed.add(above ?? passage ?? rows[index - 1]?.passage ?? rows[index + 1]?.passage);
    }
    blamed.delete(undefined);
    // If no line is to blame, an entry has vanished, so undo the last layout change above it.
    if (blamed.size === 0) blamed.add(above ?? rows.find(({ passage }) => passage)?.passage);
    for (const passage of blamed) if (passage) this.#raise(passage, passage);
    return !blamed.has(undefined);
  }

  #raise(culprit: ListedItem | Passage, passage: Passage): void {
    this.#cautions.set(culprit, (this.#cautions.get(culprit) ?? 0) + 1);
    this.#written.delete(passage);
  }
}
