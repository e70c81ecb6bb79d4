import type { Block } from '../model/result.js';
import { nameKey } from '../settings/block-names.js';
import type { Collection } from './collection.js';
import type { Directory } from './directory.js';
import type { Library } from './library.js';

/** Finds a campaign's blocks by name, for figures. A document is worked out once, and again only if it may have changed. */
export class NamedBlocks {
  /** By file. `names` are the keys of the names that its figures rest on. */
  readonly #documents = new Map<string, { blocks: Block[]; names: string[] }>();
  #library: Library | undefined;
  #finder: Directory | undefined;

  constructor(
    private readonly collection: Collection,
    private readonly workOut: (directory: Directory) => Block[],
  ) {}

  find(name: string): Block[] {
    if (this.#library !== this.collection.library) this.#documents.clear();
    this.#library = this.collection.library;
    this.#finder ??= this.collection.directoryFor({ file: '', blocks: [] });
    return this.#finder.find(name, this.#finder.home).flatMap(({ page: { source }, index }) => {
      let known = this.#documents.get(source.file);
      if (!known) {
        // With the rest of its document, so that a block has the same figures here as in its own table.
        const directory = this.collection.directoryFor(source);
        const blocks = this.workOut(directory);
        known = { blocks, names: [...directory.sought].map(nameKey) };
        this.#documents.set(source.file, known);
      }
      return known.blocks[index] ?? [];
    });
  }

  /** Forgets a file that has changed, and those that looked for one of its names. */
  forget(file: string, names: ReadonlySet<string>): void {
    this.#finder = undefined;
    this.#documents.delete(file);
    for (const [other, known] of this.#documents)
      if (known.names.some((name) => names.has(name))) this.#documents.delete(other);
  }
}
