import type { OptionsInput } from '../define/options.js';
import { noteName } from '../model/note.js';
import { nameKey } from '../settings/block-names.js';
import { Directory } from './directory.js';
import { type DocumentSource, type Header, HeaderReader } from './header.js';
import { type HeaderIndex, Library } from './library.js';

/** Indexes a campaign's headers by name, and by whether they define anything. The index is built on first use. */
export class Collection implements HeaderIndex {
  /** It is replaced whenever a change to one document may change what another one uses. */
  library: Library = new Library(this);
  readonly #reader: HeaderReader;
  readonly #headers = new Map<string, Header>();
  readonly #byName = new Map<string, Set<Header>>();
  readonly #definers = new Set<Header>();
  #isListed = false;

  constructor(
    private readonly documents: () => Iterable<DocumentSource>,
    options: OptionsInput,
  ) {
    this.#reader = new HeaderReader(options);
  }

  directoryFor(source: DocumentSource): Directory {
    return new Directory(this.#reader.read(source), this.library);
  }

  with(name: string): Header[] {
    return [...(this.#listed().#byName.get(nameKey(name)) ?? [])];
  }

  definers(): Iterable<Header> {
    return this.#listed().#definers;
  }

  all(): Iterable<Header> {
    return this.#listed().#headers.values();
  }

  /** Takes in a new version of a document. Returns the keys of the names that it had or has. */
  update(source: DocumentSource): string[] {
    const before = this.#listed().#headers.get(source.file);
    if (before) this.#remove(before);
    const after = this.#add(source);
    const exportsTheSame = before && after && ((!before.defines && !after.defines) || isSame(before, after));
    if (!exportsTheSame && before !== after) this.library = new Library(this);
    return [before ?? [], after ?? []].flat().flatMap(keysIn);
  }

  #listed(): this {
    if (!this.#isListed) for (const source of this.documents()) this.#add(source);
    this.#isListed = true;
    return this;
  }

  #add(source: DocumentSource): Header | undefined {
    if (source.blocks.length === 0 && source.frontMatter === undefined) {
      this.#reader.forget(source.file);
      return undefined;
    }
    const header = this.#reader.read(source);
    this.#headers.set(source.file, header);
    if (header.defines) this.#definers.add(header);
    for (const key of keysIn(header)) this.#byName.set(key, (this.#byName.get(key) ?? new Set<Header>()).add(header));
    return header;
  }

  #remove(header: Header): void {
    this.#headers.delete(header.source.file);
    this.#definers.delete(header);
    for (const key of keysIn(header)) {
      this.#byName.get(key)?.delete(header);
      if (this.#byName.get(key)?.size === 0) this.#byName.delete(key);
    }
  }
}

function isSame({ fingerprint }: Header, other: Header): boolean {
  return fingerprint !== undefined && fingerprint === other.fingerprint;
}

function keysIn({ source, names }: Header): string[] {
  return [noteName(source.file), ...names].map((name) => nameKey(name ?? '')).filter(Boolean);
}
