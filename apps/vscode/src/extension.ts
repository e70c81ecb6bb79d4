import { PassThrough } from 'node:stream';
import { RESTORE_BLOCKS, startServer, UPDATE_ALL_TABLES, UPDATE_TABLES } from '@encumbrance/language-server';
import { commands, type ExtensionContext, Uri, window, workspace } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';
import { importCharacters } from './import.js';
import { Preview, type PreviewEngine } from './preview.js';

export async function activate({
  subscriptions,
}: ExtensionContext): Promise<{ extendMarkdownIt(md: PreviewEngine): PreviewEngine }> {
  const preview = new Preview(() => commands.executeCommand('markdown.preview.refresh'));
  // The Markdown preview needs its results synchronously, so the server runs in this process and shares its notes with
  // the preview.
  const connect = async () => {
    const [writer, reader] = [new PassThrough(), new PassThrough()];
    preview.follow(startServer(writer, reader));
    return { writer, reader };
  };
  const client = new LanguageClient('encumbrance', 'Encumbrance', connect, {
    // Leave out source control's views of a file's old versions, which cannot be edited.
    documentSelector: ['markdown', 'mdx'].flatMap((language) =>
      ['file', 'untitled', 'vscode-vfs'].map((scheme) => ({ language, scheme })),
    ),
    initializationOptions: () => ({ trusted: workspace.isTrusted }),
  });
  subscriptions.push(
    client,
    workspace.onDidGrantWorkspaceTrust(() => client.restart()),
    commands.registerCommand('encumbrance.updateTables', () => runOnOpenFile(UPDATE_TABLES)),
    commands.registerCommand('encumbrance.restore', () => runOnOpenFile(RESTORE_BLOCKS)),
    commands.registerCommand('encumbrance.updateAllTables', updateAllTables),
    commands.registerCommand('encumbrance.importCharacter', importCharacters),
  );
  await client.start();
  return { extendMarkdownIt: (md) => preview.extend(md) };
}

function runOnOpenFile(command: string): Thenable<unknown> {
  return commands.executeCommand(command, window.activeTextEditor?.document.uri.toString());
}

/** Saves each file that it changes, unless the author has unsaved changes of their own there. */
async function updateAllTables(): Promise<void> {
  const unsaved = new Set(workspace.textDocuments.filter(({ isDirty }) => isDirty));
  for (const uri of await commands.executeCommand<string[]>(UPDATE_ALL_TABLES)) {
    const document = await workspace.openTextDocument(Uri.parse(uri));
    if (!unsaved.has(document)) await document.save();
  }
}
