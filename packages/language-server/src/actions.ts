import { type Analysis, type Blank, menuAt } from '@encumbrance/editing';
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Command,
  type TextDocumentEdit,
} from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Client } from './client.js';
import { RESTORE_BLOCKS, UPDATE_ALL_TABLES, UPDATE_TABLES } from './commands.js';
import { diagnosticOf } from './features.js';
import { haulActionsAt } from './hauls.js';
import { placeOf, rangeOf } from './places.js';

/** Returns the code actions for some lines: fixes, corrections for an item, and the commands for tables. */
export function actionsAt(
  analysis: Analysis,
  document: TextDocument,
  { range, context: { only } }: CodeActionParams,
  client: Client,
): Array<CodeAction | Command> {
  const { uri, version } = document;
  const { start, end } = range;
  const messages = analysis.messages.filter(
    ({ line, endLine = line }) => line <= end.line + 1 && endLine >= start.line + 1,
  );
  const isWanted = (kind: string): boolean => !only || only.includes(kind) || only.includes(CodeActionKind.Empty);
  const fixes = (): CodeAction[] =>
    menuAt(analysis, placeOf(start), messages).map(({ title, edit, message }) => ({
      title,
      kind: CodeActionKind.QuickFix,
      edit: client.edit([{ textDocument: { uri, version }, edits: [editOf(edit, client.takesSnippets)] }]),
      diagnostics: message && [diagnosticOf(message, document)],
    }));
  return client.actions([
    ...(isWanted(CodeActionKind.QuickFix) ? [...haulActionsAt(analysis, document, range), ...fixes()] : []),
    ...(isWanted(CodeActionKind.Source) ? tableActions(analysis, uri, start.line + 1) : []),
  ]);
}

function tableActions(analysis: Analysis, uri: string, line: number): CodeAction[] {
  const source = analysis.sources[analysis.indexAt(line)];
  const action = (title: string, command: string): CodeAction => ({
    title,
    kind: CodeActionKind.Source,
    command: { title, command, arguments: [uri] },
  });
  const update = action('Update the encumbrance tables in this file', UPDATE_TABLES);
  if (!source?.kept) return source ? [update] : [];
  return [
    update,
    action('Update the encumbrance tables in all files', UPDATE_ALL_TABLES),
    action('Restore the plain encumbrance blocks in this file', RESTORE_BLOCKS),
  ];
}

function editOf(fix: Blank, takesSnippets: boolean): TextDocumentEdit['edits'][number] {
  const { text, select } = fix;
  if (!select || !takesSnippets) return { range: rangeOf(fix), newText: text };
  const part = (start: number, end?: number): string => text.slice(start, end).replace(/[$}\\]/g, '\\$&');
  const value = `${part(0, select.start)}\${1:${part(select.start, select.end)}}${part(select.end)}`;
  return { range: rangeOf(fix), snippet: { kind: 'snippet', value } };
}
