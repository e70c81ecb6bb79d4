import { resolve } from 'node:path';
import type { DocumentSource } from '@encumbrance/core';
import { toDocumentSource } from '@encumbrance/document';
import { Failure } from './failure.js';
import type { Input } from './inputs.js';
import { decode, isFile, labelOf, readFile, readText } from './read.js';

/** The texts of a run's inputs. A file is read each time that it is needed. A pipe is read once, at the start. */
export class Sources {
  readonly #piped: Map<Input, string | Failure>;

  private constructor(
    readonly files: readonly Input[],
    piped = new Map<Input, string | Failure>(),
    /** The documents that have been parsed so far, by path. Copies share it, so that no file is parsed again. */
    private readonly parsed = new Map<string, DocumentSource>(),
  ) {
    this.#piped = piped;
  }

  static async of(inputs: readonly Input[]): Promise<Sources> {
    const sources = new Sources(inputs);
    for (const input of inputs) {
      if (!isFile(input.path)) sources.#piped.set(input, await readText(input.path).catch((fault: Failure) => fault));
    }
    return sources;
  }

  /** Returns a copy with extra files, which are read but never written. */
  with(paths: readonly string[]): Sources {
    const known = new Set(this.files.map(({ path }) => resolve(path)));
    const others = [...new Set(paths)].filter((path) => !known.has(resolve(path)) && isFile(path));
    return new Sources([...this.files, ...others.map((path) => ({ path, name: path }))], this.#piped, this.parsed);
  }

  read(input: Input): string {
    const text = this.#piped.get(input) ?? decode(readFile(input.path), input.path);
    if (text instanceof Failure) throw text;
    return text;
  }

  /**
   * The documents to search for riders and party members. An unreadable input is reported later, when it is processed.
   */
  *documents(): Generator<DocumentSource> {
    for (const input of this.files) {
      try {
        const document = this.parsed.get(input.path) ?? toDocumentSource(labelOf(input.path), this.read(input));
        this.parsed.set(input.path, document);
        yield document;
      } catch (fault) {
        if (!(fault instanceof Failure)) throw fault;
      }
    }
  }
}
