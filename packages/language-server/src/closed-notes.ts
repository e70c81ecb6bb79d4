import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Connection, TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { diagnosticOf } from './features.js';
import type { Folders } from './folders.js';

/** Checking every stored table in a folder takes a while, so it waits for a longer pause than the open notes do. */
const PAUSE_MS = 800;

/** Reports the stored tables that are out of date in notes that are not open. */
export class ClosedNotes {
  /** The URIs that have problems in the editor's list. */
  readonly #reported = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  /** Counts the changes, so that a check that is under way stops when there is another. */
  #round = 0;

  constructor(
    private readonly connection: Connection,
    private readonly documents: TextDocuments<TextDocument>,
    private readonly folders: Folders,
  ) {}

  checkSoon(): void {
    this.stop();
    const check = (): Promise<void> => this.#check(this.#round);
    this.#timer = setTimeout(() => check().catch((fault) => this.connection.console.error(String(fault))), PAUSE_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#round++;
  }

  async #check(round: number): Promise<void> {
    const { connection, folders } = this;
    // An editor may spell a file's URI in its own way.
    const open = new Set(this.documents.keys().map((uri) => folders.uriOf(folders.noteAt(uri))));
    const cleared = new Set(this.#reported);
    for (const note of folders.notesWithTables()) {
      const uri = folders.uriOf(note);
      const messages = open.has(uri) ? [] : note.workspace.staleIn(note.file);
      if (messages.length > 0) {
        const document = TextDocument.create(uri, 'markdown', 0, note.workspace.textOf(note.file));
        this.#reported.add(uri);
        cleared.delete(uri);
        await connection.sendDiagnostics({ uri, diagnostics: messages.map((each) => diagnosticOf(each, document)) });
      }
      await nextTurn();
      if (round !== this.#round) return;
    }
    for (const uri of cleared) {
      this.#reported.delete(uri);
      if (!open.has(uri)) void connection.sendDiagnostics({ uri, diagnostics: [] });
    }
  }
}
