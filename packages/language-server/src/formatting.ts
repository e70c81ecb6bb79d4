import type { Workspace } from '@encumbrance/editing';
import type { TextEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';

/** Format Document tidies the lists. `tell` is given the reason if a block is left alone. */
export function formatDocument(
  { workspace, file }: { workspace: Workspace; file: string },
  document: TextDocument,
  tell: (message: string) => void,
): TextEdit[] {
  const { edit, refusal } = workspace.tidy(file, document.getText());
  if (refusal) tell(refusal);
  if (!edit) return [];
  return [
    { range: { start: document.positionAt(edit.start), end: document.positionAt(edit.end) }, newText: edit.text },
  ];
}
