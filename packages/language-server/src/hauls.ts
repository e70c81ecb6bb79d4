// Offers to apply a haul, and turns that into one edit of every note that it touches.
import { access, constants, readFile } from 'node:fs/promises';
import { type Analysis, APPLY_HAUL, type ChangedNote, difference, haulAt } from '@encumbrance/editing';
import { type CodeAction, CodeActionKind, type Range, type TextDocumentEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Folders } from './folders.js';

/** The server's command. Its arguments are a document's URI, its version, and the index of the haul's block. */
export const APPLY_HAUL_COMMAND = 'encumbrance.applyHaul';

export function haulActionsAt(analysis: Analysis, { uri, version }: TextDocument, { start }: Range): CodeAction[] {
  const index = haulAt(analysis, start.line + 1);
  const command = { title: APPLY_HAUL, command: APPLY_HAUL_COMMAND, arguments: [uri, version, index] };
  return index === undefined ? [] : [{ title: APPLY_HAUL, kind: CodeActionKind.QuickFix, command }];
}

/** The edits that apply a haul, or why it cannot be applied. `open` are the documents that the editor has open. */
export async function haulEdits(
  folders: Folders,
  open: readonly TextDocument[],
  [uri, version, index]: readonly unknown[],
): Promise<TextDocumentEdit[] | string> {
  const document = open.find((each) => each.uri === uri && each.version === version);
  if (!document) return 'The haul has changed since this was offered. Try again.';
  const { workspace, file } = folders.noteAt(document.uri);
  const changes = workspace.applyHaul(file, document.getText(), Number(index));
  if (changes.refusal !== undefined) return changes.refusal;

  const edits: TextDocumentEdit[] = [];
  for (const note of changes.notes) {
    const opened = open.find((each) => {
      const other = folders.noteAt(each.uri);
      return other.workspace === workspace && other.file === note.file;
    });
    const path = '../'.repeat(file.split('/').length - 1) + note.file.split('/').map(encodeURIComponent).join('/');
    const target = opened?.uri ?? new URL(`./${path}`, document.uri).href;
    const problem = await problemWith(note, target, opened);
    if (problem) return `This haul cannot be applied, because ${note.file} ${problem}. No file was changed.`;
    const { start, end, text } = difference(note.before, note.after);
    const lines = opened ?? TextDocument.create(target, 'markdown', 0, note.before);
    edits.push({
      // With its version, the editor refuses the whole edit if the author has typed in that note since.
      textDocument: { uri: target, version: opened?.version ?? null },
      edits: [{ range: { start: lines.positionAt(start), end: lines.positionAt(end) }, newText: text }],
    });
  }
  return edits;
}

async function problemWith(note: ChangedNote, uri: string, opened?: TextDocument): Promise<string | undefined> {
  try {
    if (uri.startsWith('file:')) await access(new URL(uri), constants.W_OK);
    const text = opened?.getText() ?? (await readFile(new URL(uri), 'utf8'));
    return text === note.before ? undefined : 'has just changed';
  } catch (fault) {
    // An open note may not have been saved yet.
    return opened && (fault as NodeJS.ErrnoException).code === 'ENOENT' ? undefined : 'cannot be written';
  }
}
