import type { OptionsInput } from '../define/options.js';
import { noteName } from '../model/note.js';
import { nameKey } from '../settings/block-names.js';
import { Directory, type DocumentSource, Page } from './directory.js';
import { Library, mayDefine } from './library.js';
import { NameIndex } from './name-index.js';

/** A campaign's documents, by their names and by what they define. They are listed when one is first wanted. */
export class Collection {
  readonly #names = new NameIndex((source: DocumentSource) => this.#keysIn(source));
  readonly #definers = new Map<string, DocumentSource>();
  #library = this.#newLibrary();
  #isListed = false;

  constructor(
    private readonly documents: () => Iterable<DocumentSource>,
    private readonly options: OptionsInput,
  ) {}

  directoryFor(source: DocumentSource): Directory {
    return new Directory(source, this.options, (name) => this.#listed().#names.with(nameKey(name)), this.#library);
  }

  /** Takes in a new version of a document. That costs the same however many others there are. */
  update(source: DocumentSource): void {
    const didDefine = this.#listed().#definers.has(source.file);
    this.#put(source);
    if (didDefine || this.#definers.has(source.file)) this.#library = this.#newLibrary();
  }

  #listed(): this {
    if (!this.#isListed) for (const source of this.documents()) this.#put(source);
    this.#isListed = true;
    return this;
  }

  #put(source: DocumentSource): void {
    const hasBlocks = source.blocks.length > 0;
    if (hasBlocks) this.#names.set(source);
    else this.#names.delete(source.file);
    if (hasBlocks && mayDefine(source)) this.#definers.set(source.file, source);
    else this.#definers.delete(source.file);
  }

  #keysIn(source: DocumentSource): string[] {
    const names = [noteName(source.file), ...new Page(source, this.options).names];
    return names.map((name) => nameKey(name ?? '')).filter(Boolean);
  }

  #newLibrary(): Library {
    const library: Library = new Library(
      () => this.#listed().#definers.values(),
      (source) => new Page(source, this.options, library),
    );
    return library;
  }
}
