import type { Analysis } from '@encumbrance/editing';
import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  MessageType,
  type ServerCapabilities,
  ShowMessageNotification,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { actionsAt, UPDATE_TABLES } from './actions.js';
import { completionsFor, diagnosticOf, hintsIn, hoverAt } from './features.js';
import { Folders } from './folders.js';
import { formatDocument } from './formatting.js';
import { APPLY_HAUL_COMMAND, haulEdits } from './hauls.js';

/** What an editor that runs the server in its own process can share with it. */
export interface Server {
  /** Works out a text as the document at a URI, among the notes of its folder. */
  analyse(uri: string, text: string): Analysis;
  /** Calls back when the notes have stopped changing. */
  onSettled(listener: () => void): void;
}

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: TextDocumentSyncKind.Incremental,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.Source] },
  completionProvider: {},
  documentFormattingProvider: true,
  hoverProvider: true,
  inlayHintProvider: true,
  executeCommandProvider: { commands: [UPDATE_TABLES, APPLY_HAUL_COMMAND] },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};
/** Problems are published once the typing pauses, so that half a word is not underlined. */
const PAUSE_MS = 200;

export function serve(connection: Connection): Server {
  const documents = new TextDocuments(TextDocument);
  const tell = (message: string, type: MessageType = MessageType.Warning): void =>
    void connection.sendNotification(ShowMessageNotification.type, { type, message: `Encumbrance: ${message}` });
  const folders = new Folders(tell);
  const listeners: Array<() => void> = [];
  let client: ClientCapabilities = {};
  let roots: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  /** Changes are made one after another, and a question waits for those before it. */
  let changes = Promise.resolve();

  const analyse = (uri: string, text: string): Analysis => {
    const { workspace, file } = folders.noteAt(uri);
    return workspace.analyse(file, text);
  };

  function change(work: () => Promise<void> | void): void {
    changes = changes.then(work).catch((fault: Error) => tell(fault.message, MessageType.Error));
    timer ??= setTimeout(() => {
      timer = undefined;
      changes.then(publish).catch((fault) => connection.console.error(String(fault)));
    }, PAUSE_MS);
  }

  /** For every open document, since a party's follows its members'. */
  async function publish(): Promise<void> {
    for (const document of documents.all()) {
      const { uri, version } = document;
      const diagnostics = analyse(uri, document.getText()).messages.map((message) => diagnosticOf(message, document));
      await connection.sendDiagnostics({ uri, version, diagnostics });
    }
    for (const listener of listeners) listener();
    if (client.workspace?.inlayHint?.refreshSupport) await connection.languages.inlayHint.refresh();
  }

  async function answer<Answer>(
    { uri }: { uri: string },
    give: (analysis: Analysis, document: TextDocument) => Answer,
  ): Promise<Answer | null> {
    await changes;
    const document = documents.get(uri);
    return document ? give(analyse(uri, document.getText()), document) : null;
  }

  async function load(): Promise<void> {
    await folders.load(roots);
    for (const document of documents.all()) await folders.edit(document.uri, document.getText());
  }

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri, initializationOptions }) => {
    client = capabilities;
    roots = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    folders.isTrusted = initializationOptions?.trusted === true;
    return { capabilities: CAPABILITIES, serverInfo: { name: 'encumbrance' } };
  });
  connection.onInitialized(() => {
    change(load);
    // Everything is watched, since a folder that is moved or deleted is reported only as itself.
    if (client.workspace?.didChangeWatchedFiles?.dynamicRegistration)
      void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] });
    if (client.workspace?.workspaceFolders)
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        roots = [...roots.filter((root) => !removed.some(({ uri }) => uri === root)), ...added.map(({ uri }) => uri)];
        change(load);
      });
  });
  connection.onShutdown(() => clearTimeout(timer));
  connection.onDidChangeWatchedFiles(({ changes: events }) => {
    for (const { uri } of events) change(() => folders.reread(uri));
  });
  documents.onDidChangeContent(({ document }) => {
    timer?.refresh();
    change(() => folders.edit(document.uri, document.getText()));
  });
  documents.onDidClose(({ document: { uri } }) => {
    change(() => folders.edit(uri));
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });

  connection.onHover(({ textDocument, position }) => answer(textDocument, (analysis) => hoverAt(analysis, position)));
  connection.languages.inlayHint.on(({ textDocument, range }) =>
    answer(textDocument, (analysis, document) => hintsIn(analysis, document, range)),
  );
  connection.onCompletion(({ textDocument, position }) =>
    answer(textDocument, (analysis, document) => completionsFor(analysis, document, position)),
  );
  connection.onCodeAction(({ textDocument, range, context: { only } }) =>
    answer(textDocument, (analysis, document) =>
      actionsAt(analysis, document, range, client.workspace?.workspaceEdit?.snippetEditSupport === true).filter(
        ({ kind = '' }) => only?.includes(kind) ?? true,
      ),
    ),
  );
  connection.onDocumentFormatting(({ textDocument }) =>
    answer(textDocument, (_, document) => formatDocument(folders.noteAt(document.uri), document, tell)),
  );
  connection.onExecuteCommand(async ({ command, arguments: given = [] }) => {
    await changes;
    if (command === APPLY_HAUL_COMMAND) {
      const edits = await haulEdits(folders, documents.all(), given);
      return typeof edits === 'string'
        ? tell(edits)
        : void (await connection.workspace.applyEdit({ documentChanges: edits }));
    }
    const [uri] = given;
    const document = documents.get(uri);
    if (!document) return tell('Open a Markdown file first.');
    const { workspace, file } = folders.noteAt(uri);
    const update = workspace.update(file, document.getText());
    if (update.refusal !== undefined) return tell(update.refusal, MessageType.Info);
    const range = { start: document.positionAt(update.start), end: document.positionAt(update.end) };
    // With its version, the editor refuses the edit if the author has typed since.
    const textDocument = { uri, version: document.version };
    await connection.workspace.applyEdit({
      documentChanges: [{ textDocument, edits: [{ range, newText: update.text }] }],
    });
  });

  documents.listen(connection);
  connection.listen();
  return { analyse, onSettled: (listener) => void listeners.push(listener) };
}
