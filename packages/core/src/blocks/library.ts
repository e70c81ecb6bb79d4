// Resolves headers against each other: which notes a document uses, and what they give it.
import { groupsInOrder } from '../basics/cycles.js';
import { remembering } from '../basics/remembering.js';
import { groupBy } from '../basics/text.js';
import type { Edition } from '../catalogue/item.js';
import type { Shared } from '../define/options.js';
import type { Message } from '../model/messages.js';
import { systemIdsIn } from '../settings/systems.js';
import { type Conflict, conflictsAmong, exportsOf, type NoteExports, withImports } from './exports.js';
import type { Header, Use } from './header.js';
import { type UnusedItems, unusedItemsOf } from './needs-use.js';
import { notesUsedAs, unknownNote } from './notes.js';

/** The other documents that a document can see. */
export interface HeaderIndex {
  /** Returns the documents that have this name, or contain a block of this name. */
  with(name: string): readonly Header[];
  /** Returns the documents that define something. */
  definers(): Iterable<Header>;
  all(): Iterable<Header>;
}

/** A problem with a note that a document uses. Its message has no position yet. */
export interface UseProblem {
  message: Message;
  /** Set if the problem is that this note cannot be found. */
  use?: Use;
  /** The notes that an ambiguous `use` could mean. */
  candidates?: readonly Header[];
}

export interface Imports {
  /** The document's options and front matter, with the definitions of the notes that it uses. */
  shared: Shared;
  /** The notes that it uses. */
  files: readonly string[];
  problems: readonly UseProblem[];
}

interface Needs {
  used: Header[];
  /** The used notes that define something, not counting this document. */
  definers: Header[];
  problems: UseProblem[];
}

/** Notes that use each other are resolved in rounds, and each round can follow one more link between definitions. */
const ROUNDS = 5;

/** Caches what notes export. It is valid until a note is added or removed, or changes its definitions. */
export class Library {
  /** By file. */
  readonly #exports = new Map<string, NoteExports>();
  /** The exports so far, each after its dependencies. */
  readonly #inOrder: NoteExports[] = [];
  readonly #readyIn = new Map<Edition, number>();
  readonly #combined = new Map<string, { conflicts: Conflict[]; added: (shared: Shared) => Shared }>();
  #bySystem: Map<string, Array<{ header: Header }>> | undefined;
  #unused: UnusedItems | undefined;

  /** With no index, a document is read alone. */
  constructor(readonly headers?: HeaderIndex) {}

  importsOf(header: Header): Imports {
    const { definers, problems } = this.#needsOf(header);
    if (definers.length === 0) return { shared: header.shared, files: [], problems };
    const imported = definers.map((definer) => this.#exportsOf(definer));
    const files = imported.map(({ file }) => file);
    const key = JSON.stringify(files);
    // Documents that use the same notes share one catalogue, and so share the reader's caches too.
    const combined = this.#combined.get(key) ?? {
      conflicts: conflictsAmong(imported),
      added: remembering((shared: Shared) => withImports(shared, imported.map(this.#withoutRecursion))),
    };
    this.#combined.set(key, combined);
    const found = problemsWith(header, imported, combined.conflicts).map((message) => ({ message }));
    return { shared: combined.added(header.shared), files, problems: [...problems, ...found] };
  }

  /** Returns the files that a document uses or may mean to use, directly or through their definitions. */
  filesBehind(header: Header): string[] {
    const notes = groupsInOrder(header, (note) => {
      if (!note.defines && note !== header) return [];
      const { used, problems } = this.#needsOf(note);
      return [...used, ...problems.flatMap(({ candidates = [] }) => candidates)];
    });
    return notes.flat().flatMap((note) => (note === header ? [] : note.source.file));
  }

  /** The new items that the campaign's notes define. */
  get unused(): UnusedItems {
    this.#unused ??= unusedItemsOf([...(this.headers?.definers() ?? [])].map((header) => this.#exportsOf(header)));
    return this.#unused;
  }

  readonly #needsOf = remembering((header: Header): Needs => {
    const { file } = header.source;
    const used = new Set<Header>();
    const problems: UseProblem[] = [];
    for (const use of header.uses) {
      const found = notesUsedAs(use, file, (name) => this.headers?.with(name) ?? [header]);
      if (found.length === 1) used.add(found[0] as Header);
      else problems.push({ use, candidates: found, message: unknownNote(use, found, this.headers !== undefined) });
    }
    const all = new Set([...used, ...this.#definersOfSystems(header, [header, ...used])]);
    return {
      used: [...all],
      definers: [...all].filter((other) => other.defines && other.source.file !== file),
      problems,
    };
  });

  /**
   * Finds the notes that define the systems which a document names, unless `known` or the options already have them.
   */
  #definersOfSystems({ systemsNamed, shared }: Header, known: readonly Header[]): Header[] {
    const isKnown = (id: string): boolean =>
      id === 'all' || shared.systems.some((system) => system.id === id) || known.some((own) => own.systemIds.has(id));
    const definersOf = (id: string): Header[] => {
      this.#bySystem ??= groupBy(
        [...(this.headers?.definers() ?? [])].flatMap((header) =>
          [...header.systemIds].map((own) => ({ own, header })),
        ),
        ({ own }) => own,
      );
      return this.#bySystem.get(id)?.map(({ header }) => header) ?? [];
    };
    return systemsNamed
      .flatMap((text) => systemIdsIn(text, (id) => isKnown(id) || definersOf(id).length > 0))
      .flatMap((id) => (isKnown(id) ? [] : definersOf(id)));
  }

  #exportsOf(header: Header): NoteExports {
    const isUnread = ({ source }: Header): boolean => !this.#exports.has(source.file);
    const unread = (note: Header): Header[] => this.#needsOf(note).definers.filter(isUnread);
    for (const group of isUnread(header) ? groupsInOrder(header, unread) : []) {
      for (let round = 0; round < (group.length > 1 ? ROUNDS : 1); round++) {
        const imported = group.map((note) => this.#resolve(note));
        for (const exported of imported) {
          this.#exports.set(exported.file, exported);
          this.#inOrder.push(exported);
        }
      }
    }
    return this.#exports.get(header.source.file) as NoteExports;
  }

  #resolve(note: Header): NoteExports {
    const { definers, problems } = this.#needsOf(note);
    const imported = definers.flatMap((definer) => this.#exports.get(definer.source.file) ?? []);
    const [own] = [
      ...problems.filter(({ use }) => use?.from !== 'options').map(({ message }) => message),
      ...problemsWith(note, [], conflictsAmong(imported)),
    ];
    const reason = `This document uses ${note.source.file}, which has a problem. ${own?.reason}`;
    // In a cycle, an error in an earlier round may only mean that a definition had not arrived yet.
    const inherited = imported.map(({ problem }) => problem).find(isLasting);
    return exportsOf(note, withImports(note.shared, imported), own ? { ...own, reason } : inherited);
  }

  /**
   * Each edition's items are built lazily. Building them in dependency order stops a long chain from overflowing the
   * stack.
   */
  readonly #withoutRecursion = (exported: NoteExports): NoteExports => ({
    ...exported,
    itemsIn: (edition) => {
      for (const earlier of this.#inOrder.slice(this.#readyIn.get(edition))) earlier.itemsIn(edition);
      this.#readyIn.set(edition, this.#inOrder.length);
      return exported.itemsIn(edition);
    },
  });
}

function isLasting(problem: Message | undefined): boolean {
  return problem?.ruleId === 'unknown-note' || problem?.severity === 'error';
}

function problemsWith(header: Header, imported: readonly NoteExports[], conflicts: readonly Conflict[]): Message[] {
  return [
    ...conflicts.filter(({ isSettledBy }) => !isSettledBy(header)).map(({ message }) => message),
    ...imported.flatMap(({ problem }) => problem ?? []),
  ].slice(0, 5);
}
