import type { Block } from '../model/result.js';
import type { Collection } from './collection.js';
import type { Directory } from './directory.js';
import type { DocumentSource } from './header.js';
import type { Library } from './library.js';

/** Finds a campaign's blocks by name, for figures. A document is worked out once, and again only if it may have changed. */
export class NamedBlocks {
  /** Cached blocks by file. `names` are the keys of the names that the file's figures depend on. */
  readonly #documents = new Map<string, { blocks: Block[]; names: ReadonlySet<string> }>();
  readonly #byName = new Map<string, Block[]>();
  #finder: Directory | undefined;
  #library: Library | undefined;

  constructor(
    private readonly collection: Collection,
    private readonly workOut: (directory: Directory) => Block[],
  ) {}

  find(name: string): Block[] {
    this.#finder ??= this.collection.directoryFor({ file: '', blocks: [] });
    this.#library = this.#finder.library;
    const found =
      this.#byName.get(name) ??
      this.#finder.find(name, this.#finder.home).flatMap(({ page, index }) => this.#blocksOf(page.source)[index] ?? []);
    this.#byName.set(name, found);
    return found;
  }

  /** Drops a changed file from the cache, along with every file that looked up one of its `names`. */
  forget(file: string, names: readonly string[]): void {
    const isSought = (sought: ReadonlySet<string>): boolean => names.some((name) => sought.has(name));
    const haveDefinitionsChanged = this.#library !== this.collection.library;
    const known = this.#documents.size;
    for (const [other, document] of this.#documents)
      if (haveDefinitionsChanged || other === file || isSought(document.names)) this.#documents.delete(other);
    if (!haveDefinitionsChanged && this.#documents.size === known && !isSought(this.#finder?.sought ?? new Set()))
      return;
    this.#byName.clear();
    this.#finder = undefined;
  }

  /** Calculates the whole document, so that a block has the same figures here as in its own table. */
  #blocksOf(source: DocumentSource): Block[] {
    let known = this.#documents.get(source.file);
    if (!known) {
      const directory = this.collection.directoryFor(source);
      known = { blocks: this.workOut(directory), names: directory.sought };
      this.#documents.set(source.file, known);
    }
    return known.blocks;
  }
}
