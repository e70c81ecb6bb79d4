// Offers to apply a haul, and turns that into one edit of every note that it touches.
import { type Analysis, APPLY_HAUL, haulAt } from '@encumbrance/editing';
import { type CodeAction, CodeActionKind, type Range, type TextDocumentEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { documentEditOf } from './edits.js';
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
    const edit = await documentEditOf(note, workspace, folders, open);
    if (typeof edit === 'string') return `This haul cannot be applied, because ${edit}. No file was changed.`;
    edits.push(edit);
  }
  return edits;
}
