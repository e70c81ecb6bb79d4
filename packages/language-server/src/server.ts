import type { Analysis } from '@encumbrance/editing';
import {
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  type ExecuteCommandParams,
  type InitializeParams,
  MessageType,
  type ServerCapabilities,
  ShowMessageNotification,
  TextDocumentSyncKind,
  TextDocuments,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { actionsAt } from './actions.js';
import { APPLY_FIX, Client } from './client.js';
import { ClosedNotes } from './closed-notes.js';
import { COMMANDS, type CommandOutcome } from './commands.js';
import { completionsFor, diagnosticOf, hintsIn, hoverAt } from './features.js';
import { Folders } from './folders.js';
import { formatDocument } from './formatting.js';

/** Problems are published once the typing pauses, so that half a word is not underlined. */
const PAUSE_MS = 200;

export class Server {
  readonly #connection: Connection;
  readonly #documents = new TextDocuments(TextDocument);
  readonly #folders = new Folders((message) => this.#tell(message));
  readonly #closed: ClosedNotes;
  readonly #listeners: Array<() => void> = [];
  #client = new Client();
  #roots: string[] = [];
  /** Whether the editor reports the files that change on disk. */
  #isWatching = false;
  #timer: NodeJS.Timeout | undefined;
  /** Changes are queued, and each request waits for the changes before it. */
  #changes = Promise.resolve();

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#closed = new ClosedNotes(connection, this.#documents, this.#folders);
    connection.onInitialize((params) => ({
      capabilities: this.#initialise(params),
      serverInfo: { name: 'encumbrance' },
    }));
    connection.onInitialized(() => this.#start());
    connection.onShutdown(() => {
      clearTimeout(this.#timer);
      this.#closed.stop();
    });
    this.#followChanges();
    this.#answerQuestions();
    this.#documents.listen(connection);
    connection.listen();
  }

  /** Works out a text as the document at a URI, among the notes of its folder. */
  analyse(uri: string, text: string): Analysis {
    const { workspace, file } = this.#folders.noteAt(uri);
    return workspace.analyse(file, text);
  }

  /** Calls back when the notes have stopped changing. */
  onSettled(listener: () => void): void {
    this.#listeners.push(listener);
  }

  #initialise({
    capabilities,
    workspaceFolders,
    rootUri,
    initializationOptions,
  }: InitializeParams): ServerCapabilities {
    this.#client = new Client(capabilities);
    this.#roots = workspaceFolders?.length ? workspaceFolders.map(({ uri }) => uri) : rootUri ? [rootUri] : [];
    this.#folders.isTrusted = initializationOptions?.trusted === true;
    const codeActionKinds = [CodeActionKind.QuickFix, CodeActionKind.Source];
    return {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
      codeActionProvider: this.#client.takesActions ? { codeActionKinds } : true,
      completionProvider: {},
      documentFormattingProvider: true,
      hoverProvider: true,
      inlayHintProvider: true,
      executeCommandProvider: { commands: [...COMMANDS.keys(), APPLY_FIX] },
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    };
  }

  #start(): void {
    const { workspace } = this.#client.declared;
    this.#change(() => this.#load());
    // Watch everything, since moving or deleting a folder is reported only for the folder and not for its files.
    if (workspace?.didChangeWatchedFiles?.dynamicRegistration)
      this.#connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
        .then(
          () => (this.#isWatching = true),
          () =>
            this.#connection.console.info('The editor watches no files, so the folder is read again after each save.'),
        );
    if (workspace?.workspaceFolders)
      this.#connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        const kept = this.#roots.filter((root) => !removed.some(({ uri }) => uri === root));
        this.#roots = [...kept, ...added.map(({ uri }) => uri)];
        this.#change(() => this.#load());
      });
  }

  async #load(): Promise<void> {
    await this.#folders.load(this.#roots);
    for (const document of this.#documents.all()) await this.#folders.edit(document.uri, document.getText());
  }

  #followChanges(): void {
    const folders = this.#folders;
    this.#connection.onDidChangeWatchedFiles(({ changes }) => {
      for (const { uri } of changes) this.#change(() => folders.reread(uri));
    });
    this.#documents.onDidChangeContent(({ document }) => {
      this.#timer?.refresh();
      this.#change(() => folders.edit(document.uri, document.getText()));
    });
    this.#documents.onDidSave(() => this.#catchUp());
    this.#documents.onDidClose(({ document: { uri } }) => {
      this.#change(() => folders.edit(uri));
      void this.#connection.sendDiagnostics({ uri, diagnostics: [] });
    });
  }

  /** Without a watcher, the only way to see what has changed on disk is to read it all again. */
  #catchUp(): void {
    if (!this.#isWatching) this.#change(() => this.#folders.reload());
  }

  #change(work: () => Promise<void>): void {
    this.#closed.stop();
    this.#changes = this.#changes.then(work).catch((fault: Error) => this.#tell(fault.message, MessageType.Error));
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#changes.then(() => this.#publish()).catch((fault) => this.#connection.console.error(String(fault)));
    }, PAUSE_MS);
  }

  /** Publishes diagnostics for every open document, since a change to a member can affect a party in another file. */
  async #publish(): Promise<void> {
    const { workspace, textDocument } = this.#client.declared;
    for (const document of this.#documents.all()) {
      const { uri } = document;
      const version = textDocument?.publishDiagnostics?.versionSupport ? document.version : undefined;
      const diagnostics = this.analyse(uri, document.getText()).messages.map((each) => diagnosticOf(each, document));
      await this.#connection.sendDiagnostics({ uri, version, diagnostics });
    }
    this.#closed.checkSoon();
    for (const listener of this.#listeners) listener();
    if (workspace?.inlayHint?.refreshSupport) await this.#connection.languages.inlayHint.refresh();
  }

  #answerQuestions(): void {
    const connection = this.#connection;
    const answer = async <Answer>(
      { uri }: { uri: string },
      give: (analysis: Analysis, document: TextDocument) => Answer,
    ): Promise<Answer | null> => {
      await this.#changes;
      const document = this.#documents.get(uri);
      return document ? give(this.analyse(uri, document.getText()), document) : null;
    };
    connection.onHover(({ textDocument, position }) =>
      answer(textDocument, (analysis) => hoverAt(analysis, position, this.#client.takesMarkdown)),
    );
    connection.languages.inlayHint.on(({ textDocument, range }) =>
      answer(textDocument, (analysis, document) => hintsIn(analysis, document, range)),
    );
    connection.onCompletion(({ textDocument, position }) =>
      answer(textDocument, (analysis, document) => completionsFor(analysis, document, position)),
    );
    connection.onCodeAction((params) =>
      answer(params.textDocument, (analysis, document) => actionsAt(analysis, document, params, this.#client)),
    );
    connection.onDocumentFormatting(({ textDocument }) =>
      answer(textDocument, (_, document) =>
        formatDocument(this.#folders.noteAt(document.uri), document, (message) => this.#tell(message)),
      ),
    );
    connection.onExecuteCommand((params) => this.#execute(params));
  }

  /** Returns the URIs of the notes that it changed. */
  async #execute({ command, arguments: given = [] }: ExecuteCommandParams): Promise<string[]> {
    if (command === APPLY_FIX) {
      await this.#apply(given[0]);
      return [];
    }
    this.#catchUp();
    await this.#changes;
    const unknown = { edits: [], message: `There is no command “${command}”.` };
    const { edits, message, isWarning }: CommandOutcome =
      (await COMMANDS.get(command)?.(this.#folders, this.#documents.all(), given)) ?? unknown;
    if (edits.length > 0 && !(await this.#apply(this.#client.edit(edits)))) return [];
    if (message) this.#tell(message, isWarning ? MessageType.Warning : MessageType.Info);
    return edits.map(({ textDocument }) => textDocument.uri);
  }

  async #apply(edit: WorkspaceEdit): Promise<boolean> {
    if (!this.#client.appliesEdits) {
      this.#tell('This editor does not accept edits from a language server. Use the “encumbrance” command.');
      return false;
    }
    const send = () => this.#connection.workspace.applyEdit(edit).catch(() => undefined);
    const applied = (await send())?.applied === true;
    if (!applied) this.#tell('The editor did not accept the change. Try again.');
    return applied;
  }

  #tell(message: string, type: MessageType = MessageType.Warning): void {
    void this.#connection.sendNotification(ShowMessageNotification.type, { type, message: `Encumbrance: ${message}` });
  }
}
