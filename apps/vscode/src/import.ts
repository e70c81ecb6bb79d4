import { importCharacter } from '@encumbrance/core/import';
import { window, workspace } from 'vscode';

/** Asks for character files, and adds their blocks to the end of the open Markdown file, or else opens a new one. */
export async function importCharacters(): Promise<void> {
  const editor = window.activeTextEditor;
  const files = await window.showOpenDialog({
    title: 'Import a character from Foundry or D&D Beyond',
    canSelectMany: true,
    filters: { 'Character files': ['json'] },
  });
  const blocks: string[] = [];
  for (const file of files ?? []) {
    const name = workspace.asRelativePath(file);
    const outcome = importCharacter(new TextDecoder().decode(await workspace.fs.readFile(file)));
    // Stop at the first failure, or an incomplete party could be mistaken for the whole one.
    if (!outcome.ok) return void window.showErrorMessage(`${name}: ${outcome.reason}`);
    if (outcome.notes.length > 0) void window.showInformationMessage(`${name}: ${outcome.notes.join(' ')}`);
    blocks.push(outcome.block);
  }
  if (blocks.length === 0) return;
  const content = blocks.join('\n');
  if (editor?.document.languageId !== 'markdown')
    return void (await window.showTextDocument(await workspace.openTextDocument({ language: 'markdown', content })));

  // Add the blocks at the end of the file, since the cursor may be inside another block.
  const { range, text } = editor.document.lineAt(editor.document.lineCount - 1);
  await editor.edit((edit) => edit.insert(range.end, (text === '' ? '\n' : '\n\n') + content));
  editor.revealRange(editor.document.lineAt(editor.document.lineCount - 1).range);
}
