import type { Workspace } from '@encumbrance/editing';
import type { TextEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { textEditOf } from './edits.js';

/** Format Document tidies the lists. `tell` is given the reason if a block is left alone. */
export function formatDocument(
  { workspace, file }: { workspace: Workspace; file: string },
  document: TextDocument,
  tell: (message: string) => void,
): TextEdit[] {
  const { edit, refusal } = workspace.tidy(file, document.getText());
  if (refusal) tell(refusal);
  return edit ? [textEditOf(document, edit)] : [];
}
