/** Which documents have each name. A document is read when a name is next asked for, and again only if it changes. */
export class NameIndex<Document extends { file: string }> {
  readonly #unread = new Map<string, Document>();
  readonly #keysOf = new Map<string, readonly string[]>();
  readonly #byKey = new Map<string, Map<string, Document>>();

  constructor(private readonly keysIn: (document: Document) => readonly string[]) {}

  set(document: Document): void {
    this.delete(document.file);
    this.#unread.set(document.file, document);
  }

  delete(file: string): void {
    for (const key of this.#keysOf.get(file) ?? []) {
      this.#byKey.get(key)?.delete(file);
      if (this.#byKey.get(key)?.size === 0) this.#byKey.delete(key);
    }
    this.#keysOf.delete(file);
    this.#unread.delete(file);
  }

  with(key: string): Document[] {
    for (const [file, document] of this.#unread) {
      const keys = this.keysIn(document);
      this.#keysOf.set(file, keys);
      for (const own of keys) this.#byKey.set(own, (this.#byKey.get(own) ?? new Map()).set(file, document));
    }
    this.#unread.clear();
    return [...(this.#byKey.get(key)?.values() ?? [])];
  }
}
