import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';

const BIN = fileURLToPath(new URL('../dist/bin.js', import.meta.url));

export const block = (lines) => `\`\`\`encumbrance\n${lines}\n\`\`\`\n`;

export const CAPABLE = {
  workspace: { applyEdit: true, workspaceEdit: { documentChanges: true } },
  textDocument: {
    hover: { contentFormat: ['markdown'] },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } },
  },
};

/** Starts the built server on a folder of these files, and speaks to it as an editor would. */
export async function startEditor(files, initialize = {}) {
  const root = mkdtempSync(join(tmpdir(), 'encumbrance server-'));
  const uriOf = (name) => pathToFileURL(join(root, name)).href;
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);

  const server = spawn(process.execPath, [BIN, '--stdio']);
  const connection = createMessageConnection(server.stdout, server.stdin);
  onTestFinished(() => {
    connection.dispose();
    server.kill();
    rmSync(root, { recursive: true });
  });
  const [documents, problems, shown, edits] = [new Map(), new Map(), [], []];
  const type = (uri, text) => {
    const version = documents.get(uri).version + 1;
    documents.set(uri, TextDocument.create(uri, 'markdown', version, text));
    return connection.sendNotification('textDocument/didChange', {
      textDocument: { uri, version },
      contentChanges: [{ text }],
    });
  };
  const apply = ({ documentChanges: [{ textDocument, edits }] }) =>
    type(textDocument.uri, TextDocument.applyEdits(documents.get(textDocument.uri), edits));
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) =>
    problems.set(uri, diagnostics),
  );
  connection.onNotification('window/showMessage', ({ message }) => shown.push(message));
  connection.onRequest('workspace/applyEdit', async ({ edit }) => {
    edits.push(edit);
    const plain = Object.entries(edit.changes ?? {}).map(([uri, own]) => ({ textDocument: { uri }, edits: own }));
    for (const change of edit.documentChanges ?? plain) {
      const { uri } = change.textDocument;
      if (documents.has(uri)) await apply({ documentChanges: [change] });
      else {
        const closed = TextDocument.create(uri, 'markdown', 0, readFileSync(new URL(uri), 'utf8'));
        writeFileSync(new URL(uri), TextDocument.applyEdits(closed, change.edits));
      }
    }
    return { applied: true };
  });
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: null,
    rootUri: uriOf(''),
    capabilities: CAPABLE,
    ...initialize,
  });
  await connection.sendNotification('initialized', {});

  return {
    shown,
    edits,
    write,
    expectProblemsIn: (name) =>
      expect.poll(() => problems.get(uriOf(name))?.map(({ code }) => code), { timeout: 30_000 }),
    read: (name) => readFileSync(join(root, name), 'utf8'),
    execute: (command) => connection.sendRequest('workspace/executeCommand', command),
    apply,
    /** Changes a file behind the editor's back, or with no text deletes it. */
    save(name, text) {
      if (text === undefined) rmSync(join(root, name), { recursive: true });
      else write(name, text);
      return connection.sendNotification('workspace/didChangeWatchedFiles', {
        changes: [{ uri: uriOf(name), type: 2 }],
      });
    },
    async open(name, text = files[name]) {
      const uri = name.includes(':') ? name : uriOf(name);
      documents.set(uri, TextDocument.create(uri, 'markdown', 1, text));
      await connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri, languageId: 'markdown', version: 1, text },
      });
      const ask = (method, params) =>
        connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params });
      const everything = { start: { line: 0, character: 0 }, end: { line: 1000, character: 0 } };
      return {
        ask,
        text: () => documents.get(uri).getText(),
        type: (fresh) => type(uri, fresh),
        close() {
          documents.delete(uri);
          return connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
        },
        update: () =>
          connection.sendRequest('workspace/executeCommand', { command: 'encumbrance.writeTables', arguments: [uri] }),
        hints: async () => (await ask('inlayHint', { range: everything })).map(({ label }) => label),
        actions: (line, character) =>
          ask('codeAction', {
            range: { start: { line, character }, end: { line, character } },
            context: { diagnostics: [] },
          }),
        expectProblems: () =>
          expect.poll(
            () => problems.get(uri)?.map(({ range, message }) => `${documents.get(uri).getText(range)} | ${message}`),
            { timeout: 30_000 },
          ),
      };
    },
  };
}
