import { groupBy } from '../basics/text.js';
import { type OptionsInput, prepare, type Shared, withLent } from '../define/options.js';
import { limits } from '../model/limits.js';
import type { Note } from '../model/note.js';
import { nameKey } from '../settings/block-names.js';
import { Budget } from '../sheets/budget.js';
import type { Sheet } from '../sheets/carrier.js';
import { disputesIn, type Library, type Loan, mayLack } from './library.js';
import { charactersOf, isNoteAt, readLink } from './notes.js';
import { type BlockSource, type OpenDocument, readDocument } from './read-document.js';

/** One of several documents that are worked out together. */
export interface DocumentSource extends Note {
  /** What messages call it. No two documents may have the same. */
  file: string;
  blocks: readonly BlockSource[];
  /** The value of its front matter's `encumbrance` key, or the `Error` that reading it gave. */
  frontMatter?: unknown;
}

/** Whether a block is over the length limit, and so is refused without being read. */
export function isTooLong({ text }: BlockSource): boolean {
  return text.length > limits.characters;
}

/** One Markdown document, with its options, definitions and search budget. Its blocks' names are read on first use. */
export class Page {
  readonly shared: Shared;
  readonly budget = new Budget();
  /** It is read again if it borrows definitions. */
  document: OpenDocument;
  #loan: Loan | undefined;
  #hasAsked = false;
  #names: Array<string | undefined> | undefined;
  #byName: Map<string, number[]> | undefined;

  constructor(
    readonly source: DocumentSource,
    options: OptionsInput,
    private readonly library?: Library,
  ) {
    this.shared = prepare(options, source.frontMatter);
    this.document = this.#open(this.shared);
  }

  #open(shared: Shared): OpenDocument {
    return readDocument(
      this.source.blocks.map((block) => (isTooLong(block) ? { ...block, text: '' } : block)),
      shared,
      this.source,
    );
  }

  /** Reads a block. Other documents are asked for definitions only once some block may lack one. */
  read(index: number, isParty: (names: string) => boolean): Sheet {
    const { document } = this;
    const first = document.read(index, isParty);
    if (this.library && !this.#hasAsked && mayLack(first)) this.borrow();
    const sheet = this.document === document ? first : this.document.read(index, isParty);
    if (this.#loan) sheet.messages.push(...disputesIn(sheet, this.#loan));
    return sheet;
  }

  /** Whether it mentions anything that only other documents define. */
  mayBorrow(): boolean {
    return this.library?.lendTo(this) !== undefined;
  }

  borrow(): void {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    this.#loan = this.library?.lendTo(this);
    if (this.#loan) this.document = this.#open(withLent(this.shared, this.#loan.source));
  }

  get names(): ReadonlyArray<string | undefined> {
    this.#names ??= this.source.blocks.map((_, index) => this.document.settingsOf(index).name);
    return this.#names;
  }

  /** The blocks that have this name. */
  named(name: string): Address[] {
    this.#byName ??= groupBy(this.names.keys(), (index) => nameKey(this.names[index] ?? ''));
    return (name.trim() ? (this.#byName.get(nameKey(name)) ?? []) : []).map((index) => ({ page: this, index }));
  }
}

/** Where a block is. */
export interface Address {
  page: Page;
  index: number;
}

/** The documents that have a name, or a block of that name. */
export type Index = (name: string) => readonly DocumentSource[];

/** Finds blocks by name, for one document and those that it leads to. */
export class Directory {
  readonly home: Page;
  readonly #pages = new Map<string, Page>();

  /** Without an `index`, only the one document is seen. */
  constructor(
    source: DocumentSource,
    private readonly options: OptionsInput,
    readonly index?: Index,
    private readonly library?: Library,
  ) {
    this.home = this.#open(source);
  }

  /** The blocks that a name means. One that no block has may be a note's, and a link with a folder is first that. */
  find(name: string, from: Page): Address[] {
    const named = this.#blocksNamed(name, from);
    if (named.length > 0) return named;
    const { path, note, shown } = readLink(name);
    const inNotes = (): Address[] => this.notesAt(name).flatMap(charactersOf);
    const tries = [() => this.#blocksNamed(shown, from), () => this.#blocksNamed(note, from), inNotes];
    for (const attempt of path === note ? tries : [inNotes, ...tries]) {
      const found = attempt();
      if (found.length > 0) return found;
    }
    return [];
  }

  /** The documents with blocks that a link leads to. */
  notesAt(name: string): Page[] {
    const { path, note } = readLink(name);
    const sources = this.index?.(note) ?? [this.home.source];
    return sources.filter(({ file }) => isNoteAt(file, path)).map((source) => this.#open(source));
  }

  /** The blocks of a name in one document or, if it has none, in the others. */
  #blocksNamed(name: string, from: Page): Address[] {
    const own = from.named(name);
    if (own.length > 0 || !this.index) return own;
    return this.index(name).flatMap((source) => this.#open(source).named(name));
  }

  #open(source: DocumentSource): Page {
    const page = this.#pages.get(source.file) ?? new Page(source, this.options, this.library);
    this.#pages.set(source.file, page);
    return page;
  }
}
