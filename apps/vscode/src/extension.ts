import { PassThrough } from 'node:stream';
import { startServer, UPDATE_TABLES } from '@encumbrance/language-server';
import { commands, type ExtensionContext, window, workspace } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';
import { importCharacters } from './import.js';
import { type MarkdownIt, Preview } from './preview.js';

export async function activate({
  subscriptions,
}: ExtensionContext): Promise<{ extendMarkdownIt(md: MarkdownIt): MarkdownIt }> {
  const preview = new Preview(() => commands.executeCommand('markdown.preview.refresh'));
  // The preview cannot wait for an answer, so the server runs in this process, where the two can share its notes.
  const connect = async () => {
    const [writer, reader] = [new PassThrough(), new PassThrough()];
    preview.follow(startServer(writer, reader));
    return { writer, reader };
  };
  const client = new LanguageClient('encumbrance', 'Encumbrance', connect, {
    // Not the old versions of a file that source control shows, which have nothing to mend.
    documentSelector: ['markdown', 'mdx'].flatMap((language) =>
      ['file', 'untitled', 'vscode-vfs'].map((scheme) => ({ language, scheme })),
    ),
    initializationOptions: () => ({ trusted: workspace.isTrusted }),
  });
  subscriptions.push(
    client,
    workspace.onDidGrantWorkspaceTrust(() => client.restart()),
    commands.registerCommand('encumbrance.updateTables', () => {
      const uri = window.activeTextEditor?.document.uri;
      return commands.executeCommand(UPDATE_TABLES, uri?.toString());
    }),
    commands.registerCommand('encumbrance.importCharacter', importCharacters),
  );
  await client.start();
  return { extendMarkdownIt: (md) => preview.extend(md) };
}
