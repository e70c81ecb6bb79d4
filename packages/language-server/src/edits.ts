// Turns the new texts of notes, open or closed, into the protocol's edits.
import { access, constants, readFile } from 'node:fs/promises';
import { difference, type NoteChange, type Workspace } from '@encumbrance/editing';
import type { TextDocumentEdit, TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Folders } from './folders.js';

export function textEditOf(document: TextDocument, edit: { start: number; end: number; text: string }): TextEdit {
  return { range: { start: document.positionAt(edit.start), end: document.positionAt(edit.end) }, newText: edit.text };
}

/** The edit of one note, or why it cannot be made. `open` are the documents that the editor has open. */
export async function documentEditOf(
  { file, before, after }: NoteChange,
  workspace: Workspace,
  folders: Folders,
  open: readonly TextDocument[],
): Promise<TextDocumentEdit | string> {
  const opened = open.find(({ uri }) => {
    const other = folders.noteAt(uri);
    return other.workspace === workspace && other.file === file;
  });
  const uri = opened?.uri ?? folders.uriOf({ workspace, file });
  const problem = await problemWith(before, uri, opened);
  if (problem) return `${file} ${problem}`;
  // An editor leaves a file's byte order mark out of its text.
  const asShown = (text: string): string => (opened ? text : text.replace(/^\ufeff/, ''));
  const document = opened ?? TextDocument.create(uri, 'markdown', 0, asShown(before));
  const edits = [textEditOf(document, difference(asShown(before), asShown(after)))];
  return { textDocument: { uri, version: opened?.version ?? null }, edits };
}

async function problemWith(before: string, uri: string, opened?: TextDocument): Promise<string | undefined> {
  try {
    if (uri.startsWith('file:')) await access(new URL(uri), constants.W_OK);
    const text = opened?.getText() ?? (await readFile(new URL(uri), 'utf8'));
    return text === before ? undefined : 'has just changed';
  } catch (fault) {
    // An open note may not have been saved yet.
    return opened && (fault as NodeJS.ErrnoException).code === 'ENOENT' ? undefined : 'cannot be written';
  }
}
