import { type Analysis, type Blank, menuAt } from '@encumbrance/editing';
import { type CodeAction, CodeActionKind, type Range, type TextDocumentEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { diagnosticOf } from './features.js';
import { haulActionsAt } from './hauls.js';
import { placeOf, rangeOf } from './places.js';

/** The server's command. Its argument is a document's URI. */
export const UPDATE_TABLES = 'encumbrance.writeTables';

/** The fixes of the problems on some lines, then the ways to overrule the reader there. */
export function actionsAt(
  analysis: Analysis,
  document: TextDocument,
  { start, end }: Range,
  takesSnippets: boolean,
): CodeAction[] {
  const { uri, version } = document;
  const messages = analysis.messages.filter(
    ({ line, endLine = line }) => line <= end.line + 1 && endLine >= start.line + 1,
  );
  const fixes = menuAt(analysis, placeOf(start), messages).map(
    ({ title, edit, message }): CodeAction => ({
      title,
      kind: CodeActionKind.QuickFix,
      edit: { documentChanges: [{ textDocument: { uri, version }, edits: [editOf(edit, takesSnippets)] }] },
      diagnostics: message && [diagnosticOf(message, document)],
    }),
  );
  const title = 'Update the encumbrance tables in this file';
  const update = { title, kind: CodeActionKind.Source, command: { title, command: UPDATE_TABLES, arguments: [uri] } };
  return [
    ...haulActionsAt(analysis, document, { start, end }),
    ...fixes,
    ...(analysis.indexAt(start.line + 1) >= 0 ? [update] : []),
  ];
}

function editOf(fix: Blank, takesSnippets: boolean): TextDocumentEdit['edits'][number] {
  const { text, select } = fix;
  if (!select || !takesSnippets) return { range: rangeOf(fix), newText: text };
  const part = (start: number, end?: number): string => text.slice(start, end).replace(/[$}\\]/g, '\\$&');
  const value = `${part(0, select.start)}\${1:${part(select.start, select.end)}}${part(select.end)}`;
  return { range: rangeOf(fix), snippet: { kind: 'snippet', value } };
}
