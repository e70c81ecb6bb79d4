import type { OptionsInput } from '../define/options.js';
import { nameKey } from '../settings/block-names.js';
import { carriersAmong } from '../sheets/carrier.js';
import { type DocumentSource, type Header, HeaderReader } from './header.js';
import { Library } from './library.js';
import { isNoteAt, readLink } from './notes.js';
import { type Address, Page } from './page.js';

/** Finds blocks by name, in one document and in the documents that it refers to. */
export class Directory {
  readonly home: Page;
  /**
   * The keys of the names that were looked up in other documents. Only a change to one of these can affect this
   * document.
   */
  readonly sought = new Set<string>();
  readonly #pages = new Map<string, Page>();

  constructor(
    header: Header,
    readonly library: Library,
  ) {
    this.home = new Page(header, library);
    this.#pages.set(header.source.file, this.home);
  }

  /** Creates a directory for a document that is read without any others. */
  static alone(source: DocumentSource, options: OptionsInput): Directory {
    return new Directory(new HeaderReader(options).read(source), new Library());
  }

  /** Returns the home document, read with the systems that `file` names. `file` must have been opened already. */
  homeWithSystemsOf(file: string): Page {
    return new Page(this.home.header, this.library, this.#pages.get(file), this.home.budget);
  }

  get hasOthers(): boolean {
    return this.library.headers !== undefined;
  }

  /**
   * Returns the blocks with this name, or else the characters in the note of this name. For a link with a folder, the
   * note is tried first.
   */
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
    return this.#pagesWith(note).filter(({ source }) => isNoteAt(source.file, path));
  }

  /** Returns the blocks with this name in `from`. If there are none, looks in the other documents. */
  #blocksNamed(name: string, from: Page): Address[] {
    const own = from.named(name);
    return own.length > 0 ? own : this.#pagesWith(name).flatMap((page) => page.named(name));
  }

  #pagesWith(name: string): Page[] {
    this.sought.add(nameKey(name));
    return (this.library.headers?.with(name) ?? [this.home.header]).map((header) => {
      const page = this.#pages.get(header.source.file) ?? new Page(header, this.library, this.home);
      this.#pages.set(header.source.file, page);
      return page;
    });
  }
}

/** Returns a note's characters. If it has no people, its beasts count instead. */
function charactersOf(page: Page): Address[] {
  const blocks = page.source.blocks
    .map((_, index) => ({ index, settings: page.document.settingsOf(index) }))
    .filter(({ settings }) => !(settings.party && page.shared.defaults.has('strength')));
  const carriers = carriersAmong(blocks);
  const people = carriers.filter(({ settings }) => !settings.character.traits.has('quadruped'));
  return (people.length > 0 ? people : carriers).map(({ index }) => ({ page, index }));
}
